import type { Site } from '../../runtime/site.js';
import type { Thread } from '../../runtime/thread.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { StackFrame } from './call-stack.js';
import type { Evaluation } from './evaluation.js';
import { Previewer } from './preview.js';
import { Refusal, type Breakpoint } from './types.js';

export interface BreakpointHost {
  /** One name for a file, however a path reaches it. */
  identify(path: string): string;
  /** Shows a line of the debugger's own. */
  log(text: string): void;
}

/** The breakpoints of a run, and whether each stops it now. */
export class Breakpoints {
  private readonly byFile = new Map<string, readonly Breakpoint[]>();
  /** Asked at every statement. */
  private bySite = new WeakMap<Site, readonly Breakpoint[]>();
  private readonly hits = new Map<number, number>();
  private readonly previewer: Previewer;

  constructor(
    thread: Thread,
    private readonly evaluation: Evaluation,
    private readonly host: BreakpointHost,
  ) {
    this.previewer = new Previewer(thread);
  }

  /** Replaces those of the file. */
  set(path: string, breakpoints: readonly Breakpoint[]): void {
    this.byFile.set(this.host.identify(path), breakpoints);
    this.bySite = new WeakMap();
  }

  at(site: Site): readonly Breakpoint[] {
    let found = this.bySite.get(site);
    if (!found) {
      const { source, span } = site;
      const inFile = this.byFile.get(this.host.identify(source.path)) ?? [];
      this.bySite.set(site, (found = inFile.filter(({ line }) => line === source.lineAt(span.start))));
    }
    return found;
  }

  /** Counts a hit, and writes a logpoint's message. A condition that fails stops the program, to be looked into. */
  stops({ id, condition, ignoredHits = 0, logMessage }: Breakpoint, frame: StackFrame): boolean {
    try {
      if (condition && !this.evaluation.holds(condition, frame)) return false;
    } catch (error) {
      this.host.log(`The breakpoint's condition ${condition} failed: ${reasonOf(error)}`);
      return true;
    }
    const hits = (this.hits.get(id) ?? 0) + 1;
    this.hits.set(id, hits);
    if (hits <= ignoredHits) return false;
    if (logMessage)
      this.host.log(logMessage.replace(/\{([^{}]+)\}/g, (_, text: string) => this.fill(text, frame)));
    return !logMessage;
  }

  private fill(text: string, frame: StackFrame): string {
    try {
      const value = this.evaluation.evaluate(text, frame);
      return isStr(value) ? textOf(value) : this.previewer.preview(value);
    } catch (error) {
      return `<${reasonOf(error)}>`;
    }
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}
