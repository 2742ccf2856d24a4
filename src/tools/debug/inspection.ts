/** A stopped program as its user looks at it: frames, scopes, and values that expand. */
import type { Thread } from '../../runtime/thread.js';
import { typeOf } from '../../runtime/values/type.js';
import type { Cell, Value } from '../../runtime/values/value.js';
import type { StackFrame } from './call-stack.js';
import { attributesOf, isContainer, isSpecialName, itemsOf, type Container } from './contents.js';
import type { Evaluation } from './evaluation.js';
import { cellsIn, localsOf, writtenName } from './frame-variables.js';
import { LONG, Previewer, SHORT } from './preview.js';
import {
  Refusal,
  type FrameView,
  type Page,
  type ScopeView,
  type ValueView,
  type VariableView,
} from './types.js';

/** No answer holds more items of a container. */
const MAX_PAGE = 10_000;
/** A client that asks for no page gets this many. */
const DEFAULT_PAGE = 1000;

export class Inspection {
  /** By id, from the innermost outward. */
  private readonly frames = new Map<number, StackFrame>();
  private readonly expanders = new Map<number, (page: Page) => VariableView[]>();
  private readonly previewer: Previewer;
  private lastId = 0;

  constructor(
    thread: Thread,
    private readonly evaluation: Evaluation,
  ) {
    this.previewer = new Previewer(thread);
  }

  /** Takes the frames from the outermost inward, and forgets those of the last stop. */
  show(frames: readonly StackFrame[]): void {
    this.frames.clear();
    this.expanders.clear();
    for (const frame of frames.toReversed()) this.frames.set(++this.lastId, frame);
  }

  stack(start = 0, count = Infinity): { frames: FrameView[]; total: number } {
    const frames = [...this.frames].slice(start, start + count).map(([id, { site }]) => {
      const { source, span, scopeName } = site;
      const line = source.lineAt(span.start);
      const column = span.start - source.offsetAt({ line, column: 1 }) + 1;
      return { id, name: scopeName, path: source.path, line, column };
    });
    return { frames, total: this.frames.size };
  }

  /** At the top level of a module, the locals are the globals. */
  scopes(frameId: number): ScopeView[] {
    const frame = this.frame(frameId);
    const { node, module, resolved } = frame.scope;
    const globals = (): [string, Cell][] => [...cellsIn(module.globals)];
    const locals = (): [string, Cell][] => [
      ...(node.kind === 'Program' ? globals() : []),
      ...localsOf(frame),
    ];
    const referenceTo = (cells: () => [string, Cell][]): number =>
      this.register(({ filter }) =>
        [...new Map(filter === 'indexed' ? [] : cells())].flatMap(([name, { value }]) =>
          value === undefined || isSpecialName(name) ? [] : this.variable(writtenName(resolved, name), value),
        ),
      );
    return [
      { name: 'Locals', reference: referenceTo(locals) },
      { name: 'Globals', reference: referenceTo(globals) },
    ];
  }

  variables(reference: number, page: Page = {}): VariableView[] {
    const expand = this.expanders.get(reference);
    if (!expand) throw new Refusal(`there are no variables with the reference ${reference}`);
    return expand(page);
  }

  /** Without a frame, in the innermost. */
  evaluate(text: string, frameId?: number): ValueView {
    return this.view(this.evaluation.evaluate(text, this.frame(frameId)), LONG);
  }

  peek(text: string, frameId?: number): ValueView {
    return this.view(this.evaluation.peek(text, this.frame(frameId)), SHORT);
  }

  private frame(id: number | undefined): StackFrame {
    if (this.frames.size === 0) throw new Refusal('the program is not stopped');
    const frame = id === undefined ? [...this.frames.values()][0] : this.frames.get(id);
    if (!frame) throw new Refusal(`there is no frame with the id ${id}`);
    return frame;
  }

  private register(expand: (page: Page) => VariableView[]): number {
    this.expanders.set(++this.lastId, expand);
    return this.lastId;
  }

  private variable(name: string, value: Value): VariableView {
    return { name, ...this.view(value, SHORT) };
  }

  private view(value: Value, length: number): ValueView {
    const size = isContainer(value) ? value.size() : undefined;
    const expands = Boolean(size) || this.attributes(value).length > 0;
    return {
      text: this.previewer.preview(value, length),
      type: typeOf(value).shortName,
      reference: expands ? this.register((page) => this.contents(value, page)) : undefined,
      size,
    };
  }

  private contents(value: Value, page: Page): VariableView[] {
    const attributes = page.filter === 'indexed' ? [] : this.attributes(value);
    return [
      ...attributes.map(([name, attribute]) => this.variable(name, attribute)),
      ...(page.filter !== 'named' && isContainer(value) ? this.items(value, page) : []),
    ];
  }

  private attributes(value: Value): [string, Value][] {
    return [...(this.previewer.within(Infinity, () => attributesOf(this.previewer, value)) ?? [])];
  }

  private items(container: Container, { start = 0, count }: Page): VariableView[] {
    const { previewer } = this;
    const most = count ? Math.min(count, MAX_PAGE) : DEFAULT_PAGE;
    const items = previewer.within(Infinity, () => itemsOf(previewer, container, start, most)) ?? [];
    const views = items.map(({ key, value }, index) =>
      this.variable(key === undefined ? String(start + index) : previewer.preview(key), value),
    );
    const left = Math.min(container.size() - start, count || Infinity) - views.length;
    return left > 0 ? [...views, { name: '…', text: `${left} more`, type: '' }] : views;
  }
}
