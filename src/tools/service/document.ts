/** One version of a file's text, and what has been worked out about it. */
import type { Grammar } from '../../syntax/grammar.js';
import { Source, type Span } from '../../syntax/source.js';
import { AnalyzedModule } from '../analysis/module.js';
import { mend, type Mended } from './mend.js';

export class Document {
  /** Without the BOM and the CR of each CRLF. Inside the service, every offset is into this. */
  readonly source: Source;
  /** The offsets in the host's text of what the source leaves out. */
  private readonly dropped: readonly number[];
  private analyzed: AnalyzedModule | undefined;
  private mendedModule: Mended | undefined;

  constructor(
    readonly path: string,
    readonly hostText: string,
    readonly grammar: Grammar,
  ) {
    this.source = new Source(path, hostText);
    this.dropped = Array.from(hostText.matchAll(/^\uFEFF|(?<=\r)\n/g), ({ index }) => index);
  }

  get asWritten(): AnalyzedModule {
    return (this.analyzed ??= AnalyzedModule.of(this.source, this.grammar));
  }

  get mended(): Mended {
    return (this.mendedModule ??= mend(this.asWritten, this.grammar));
  }

  /** The module that questions about names are put to. */
  get module(): AnalyzedModule {
    return this.mended.module;
  }

  standInAt(offset: number): Span | undefined {
    const line = this.source.lineAt(offset);
    return this.mended.standIns.find(({ start, end }) => start <= offset && line <= this.source.lineAt(end));
  }

  textOf({ start, end }: Span): string {
    return this.source.text.slice(start, end);
  }

  lineAround(offset: number): Span {
    const line = this.source.lineAt(offset);
    const start = this.source.offsetAt({ line, column: 1 });
    return { start, end: start + this.source.lineText(line).length };
  }

  fromHost(offset: number): number {
    const inside = offset - this.dropped.filter((at) => at < offset).length;
    return Math.max(0, Math.min(inside, this.source.text.length));
  }

  withHostLineEnds(text: string): string {
    return this.hostText.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  }

  toHost({ start, end }: Span): Span {
    const outside = (offset: number): number =>
      this.dropped.reduce((sum, at) => (at <= sum ? sum + 1 : sum), offset);
    return { start: outside(start), end: outside(end) };
  }
}
