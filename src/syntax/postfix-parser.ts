import type * as ast from './ast.js';
import { plain } from './display-forms.js';
import { PrimaryParser } from './primary-parser.js';
import { readArguments } from './python/arguments.js';
import { readNamedExpression } from './python/expressions.js';
import { readSubscript } from './python/subscripts.js';
import type { TokenReader } from './token-reader.js';
import * as t from './tokens.js';

/** Calls, subscripts and attributes. */
export abstract class PostfixParser extends PrimaryParser {
  /** A primary expression with its calls, subscripts and attributes. */
  protected readonly postfixed = this.RULE('postfixed', (): ast.Expression => {
    const start = this.offset();
    let object = this.OR(this.primaries);
    this.MANY({
      GATE: () => !this.at(t.Caret) || (object.kind === 'Name' && this.atOverlayCall(1)),
      DEF: () =>
        (object = this.OR1<ast.Expression>([
          { ALT: () => this.call(object, start) },
          { ALT: () => this.subscript(object, start) },
          { ALT: () => this.attribute(object, start) },
        ])),
    });
    return object;
  });

  /** Whether `^+(` starts at this distance. */
  protected atOverlayCall(distance: number): boolean {
    return (
      this.at(t.Caret, distance) &&
      this.spellingAt(distance + 1) === '+' &&
      this.at(t.LeftParen, distance + 2)
    );
  }

  private call(callee: ast.Expression, start: number): ast.Call {
    const overlay = this.OPTION(() => [this.CONSUME(t.Caret), this.CONSUME(t.OverlayOperator)]);
    const opening = this.CONSUME(t.LeftParen).startOffset;
    const { args, keywords } = this.ifOn('keywords', readArguments) ?? { args: this.items(this.named) };
    const generator = keywords ? undefined : this.generatorOf(args, opening);
    if (!generator) this.closeItems(t.RightParen);
    const span = this.spanFrom(start);
    const plainCall: ast.Call = { kind: 'Call', span, callee, args: generator ? [generator] : args };
    const call = keywords ? { ...plainCall, keywords } : plainCall;
    return overlay ? { ...call, overlay: true } : call;
  }

  private subscript(object: ast.Expression, from: number): ast.Index | ast.Slice {
    this.CONSUME(t.LeftBracket);
    const readWider = (read: TokenReader): ast.Index | ast.Slice => readSubscript(read, object, from);
    const wider = this.ifOn('slices', readWider) ?? this.ifOn('unpacking', readWider);
    if (wider) return wider;
    const start = this.OPTION1(
      () => this.ifOn('operators', readNamedExpression) ?? this.SUBRULE1(this.expression),
    );
    let stop: ast.Expression | undefined;
    const colon = this.OPTION2(() => {
      const token = this.CONSUME(t.Colon);
      stop = this.OPTION3(() => this.SUBRULE2(this.expression));
      return token;
    });
    this.ACTION(() => start ?? colon ?? this.expected('an index'));
    this.CONSUME(t.RightBracket);
    const span = this.spanFrom(from);
    if (start && !colon) return { kind: 'Index', span, object, index: start };
    return { kind: 'Slice', span, object, start, stop };
  }

  private attribute(object: ast.Expression, start: number): ast.Attribute {
    this.CONSUME(t.Dot);
    const name = plain(this.CONSUME(t.Name).image);
    return { kind: 'Attribute', span: this.spanFrom(start), object, name };
  }
}
