import type { Span } from '../../../syntax/source.js';
import { BREAK, INDENT, type Page } from './page.js';

/** Writes what stands in brackets, and breaks its lines where the source does. */
export class Brackets {
  private depth = 0;
  /** How many f-strings are open. A field stays on one line. */
  fields = 0;

  constructor(private readonly page: Page) {}

  around(open: string, write: () => string, close: string): string {
    this.depth++;
    const text = write();
    this.depth--;
    return open + text + close;
  }

  /** `span` reaches from the opening bracket to the closing one. */
  list<Item extends { span: Span }>(
    marks: string,
    items: readonly Item[],
    write: (item: Item) => string,
    span: Span,
    separator = ',',
  ): string {
    return this.around(
      marks[0],
      () => {
        let end = span.start;
        let isBroken = false;
        const written = items.map((item, index) => {
          const gap = this.gap(end, item.span.start);
          isBroken ||= gap !== undefined;
          end = item.span.end;
          return (gap ?? (index > 0 ? ' ' : '')) + write(item);
        });
        const closing = isBroken ? this.gap(end, span.end) : undefined;
        // A tuple of one item needs its comma, which its marks end in.
        const last = marks.length > 2 || (closing && items.length > 1) ? separator : '';
        const text = written.join(separator) + last + (closing?.slice(0, -1) ?? '');
        return (isBroken ? text.replaceAll(BREAK, BREAK + INDENT) : text) + (closing ? BREAK : '');
      },
      marks[1],
    );
  }

  /** What to write after an operator. */
  space(before: { span: Span }, after: { span: Span }): string {
    const gap = this.depth > 0 ? this.gap(before.span.end, after.span.start) : undefined;
    return gap?.replaceAll(BREAK, BREAK + INDENT) ?? ' ';
  }

  /** Whether it takes brackets to keep a line break between the two. */
  areNeeded(before: { span: Span }, after: { span: Span }): boolean {
    return this.depth === 0 && this.fields === 0 && this.page.breaks(before.span.end, after.span.start);
  }

  private gap(from: number, to: number): string | undefined {
    return this.fields > 0 ? undefined : this.page.gap(from, to);
  }
}
