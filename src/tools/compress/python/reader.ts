import type { Source, Span } from '../../../syntax/source.js';
import type { Expression, Label, Name } from '../tree.js';
import { invalid, type Syntax } from './syntax.js';

/** Reports valid Python that cannot be converted. The work goes on, so that every such place is listed. */
export type Refuse = (node: { readonly span: Span }, reason: string) => void;

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global
  if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

/** What all the parts of reading a file share. */
export class Reader {
  /** They are kept apart from the tree, as Python does not evaluate them. */
  readonly annotations: Expression[] = [];

  constructor(
    readonly source: Source,
    readonly refuse: Refuse,
  ) {}

  text({ span }: { span: Span }): string {
    return this.source.text.slice(span.start, span.end);
  }

  name(node: Syntax): Name {
    return { kind: 'Name', span: node.span, name: this.identifier(node) };
  }

  label(node: Syntax): Label {
    return { kind: 'Label', span: node.span, name: this.identifier(node) };
  }

  /** Lezer takes any character beyond ASCII for a letter. */
  identifier(node: Syntax): string {
    const text = this.text(node);
    if (KEYWORDS.has(text)) invalid(node);
    const stray = /^[^\p{XID_Start}_]|\P{XID_Continue}/u.exec(text);
    if (!stray) return text.normalize('NFKC');
    const start = node.span.start + stray.index;
    return invalid({ span: { start, end: start + stray[0].length } }, `invalid character '${stray[0]}'`);
  }
}
