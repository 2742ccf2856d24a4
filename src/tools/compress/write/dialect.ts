import type { Span } from '../../../syntax/source.js';

/** The extensions that a text turns out to need, and those that it may count on. */
export class Dialect {
  readonly needs: { readonly extension: string; readonly what: string; readonly span: Span }[] = [];

  constructor(
    /** Where one of these is on anyway, its spelling is used even if standard EML has another. */
    private readonly on: ReadonlySet<string>,
    readonly isStandard: boolean,
  ) {}

  /** `what` names the form for a refusal. */
  need(extension: string, { span }: { span: Span }, what: string): void {
    this.needs.push({ extension, what, span });
  }

  has(extension: string): boolean {
    return this.on.has(extension);
  }
}
