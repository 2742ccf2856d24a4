import type * as ast from '../syntax/ast.js';
import { parseFailure } from '../syntax/problem.js';
import { ParameterReader, type Parameter } from '../syntax/python/parameters.js';
import { PRECEDENCE } from '../syntax/rules.js';
import type { TokenReader } from '../syntax/token-reader.js';
import type { SpanMaker } from './part-builder.js';

/** A standard level, or a whole number from 0 to 99. The levels are 10 to 90, and a higher one binds tighter. */
export type Precedence = keyof typeof PRECEDENCE | number;

/** Reads the parts of a form from left to right. A part that isn't there is a syntax error at its place. */
export interface Reader {
  /** It ends before any operator that is looser than `precedence`. */
  expression(precedence?: Precedence): ast.Expression;
  name(): ast.Name;
  /** What can follow `=>`. Inside an extension's own `target`, what standard EML can bind there. */
  target(): ast.Target;
  /** Parameters between commas, as a `def` has them, up to and with the closer. */
  parameters(closer: string): Parameter[];
  /** A colon and the indented statements under it. */
  block(): ast.Block;
  /** A colon and the indented lines under it. `clause` reads one, with any block that it has. */
  clauses<Clause>(clause: () => Clause): Clause[];
  /** Whether this word or symbol comes next. `'\n'` is the end of the line. */
  at(text: string): boolean;
  /** Takes this word or symbol if it comes next, and says whether it did. */
  accept(text: string): boolean;
  expect(text: string): void;
  /** Reports a syntax error at the next token. */
  fail(message: string, hint?: string): never;
}

/** A form that has looked at one token so often is in a loop that will never end. */
const MAX_LOOKS = 100_000;

export function levelOf(precedence: Precedence): number {
  return typeof precedence === 'number' ? precedence : PRECEDENCE[precedence];
}

/** The reading of one form, which begins at `start`. */
export class FormReading {
  /** Where each of the form's own lines starts. */
  private readonly lineStarts: number[];
  private looks = 0;
  private lastLook = -1;

  constructor(
    private readonly tokens: TokenReader,
    private readonly start: number,
  ) {
    this.lineStarts = [start];
  }

  /** A node starts at the last of the form's lines that one of its parts is on, so a clause's test has its line. */
  readonly place: SpanMaker = (...parts) => {
    const latest = parts.reduce((offset, { span }) => Math.max(offset, span.start), this.start);
    return this.tokens.spanFrom(this.lineStarts.findLast((each) => each <= latest) ?? this.start);
  };

  reader(target: () => ast.Target): Reader {
    const next = (): TokenReader => this.look();
    return {
      expression: (precedence = 0) => next().expression(levelOf(precedence)),
      name: () => next().name(),
      target: () => {
        this.look();
        return target();
      },
      parameters: (closer) => {
        const parameters = new ParameterReader(next()).readUpTo(closer);
        next().expect(closer);
        return parameters;
      },
      block: () => next().block(),
      clauses: (clause) => next().clauses(clause),
      at: (text) => next().at(text),
      accept: (text) => next().accept(text),
      expect: (text) => next().expect(text),
      fail: (message, hint) => {
        throw parseFailure(this.tokens.next(), message, hint);
      },
    };
  }

  private look(): TokenReader {
    const { tokens } = this;
    const { start } = tokens.next();
    if (start !== this.lastLook) {
      if (tokens.atLineStart()) this.lineStarts.push(start);
      this.lastLook = start;
      this.looks = 0;
    } else if (++this.looks > MAX_LOOKS) {
      throw new Error('it goes on looking at the same token');
    }
    return tokens;
  }
}
