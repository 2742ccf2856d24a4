/**
 * The interface for extending EML. New syntax expands into standard nodes as it is parsed, so running, tracing,
 * checking and the Python projection all follow from the expansion. docs/extending.md is the guide.
 */
import type { Block, Expression, Statement, Target } from '../syntax/ast.js';
import type { Associativity, Decoratable } from '../syntax/rules.js';
import type { Argument, Builder } from './builder.js';
import type { Precedence, Reader } from './reader.js';

export type { Block, Builder, Expression, Precedence, Reader, Statement, Target };

export interface Extension {
  readonly name: string;
  readonly infix?: readonly InfixOperator[];
  readonly prefix?: readonly PrefixOperator[];
  readonly statements?: readonly StatementForm[];
  readonly expressions?: readonly ExpressionForm[];
  readonly decorators?: readonly DecoratorForm[];
  readonly literals?: readonly LiteralForm[];
  /** Symbols that are no operators, such as `->`, for `read` to find. */
  readonly symbols?: readonly string[];
  /** Reads what follows `=>` or `for`, in place of the standard grammar. */
  readonly target?: (read: Reader, build: Builder) => Target;
  readonly builtins?: Readonly<Record<string, BuiltinDefinition>>;
  readonly modules?: Readonly<Record<string, ModuleDefinition>>;
}

export interface InfixOperator {
  /** A symbol or a word, or several with spaces between: `//`, `mod`, `not in`. */
  readonly operator: string;
  readonly precedence: Precedence;
  /** `'left'` by default. With `'none'`, a chain is a syntax error. */
  readonly associativity?: Associativity;
  readonly expand: (left: Expression, right: Expression, build: Builder) => Expression;
}

export interface PrefixOperator {
  /** One symbol or word. */
  readonly operator: string;
  /** Its operand takes in the operators of this precedence and above. */
  readonly precedence: Precedence;
  readonly expand: (operand: Expression, build: Builder) => Expression;
}

export interface StatementForm {
  /** The word that starts the statement. Where a line does not fit the statement, it is still a name. */
  readonly keyword: string;
  /** Reads what follows the keyword. */
  readonly expand: (read: Reader, build: Builder) => Statement | Block;
}

export interface ExpressionForm {
  /** The word or symbol that starts the expression. Where what follows does not fit, a word is still a name. */
  readonly keyword: string;
  /** Reads what follows the keyword. */
  readonly expand: (read: Reader, build: Builder) => Expression;
}

export interface DecoratorForm {
  /** What follows the `@`. */
  readonly name: string;
  /** Gives what takes the place of the definition, which has the decorators that stand below this one. */
  readonly expand: (definition: Decoratable, args: readonly Argument[], build: Builder) => Statement | Block;
}

export interface LiteralForm {
  /** Matches the whole literal. It is tried wherever a token starts, before the standard ones. */
  readonly pattern: RegExp;
  readonly expand: (literal: Literal, build: Builder) => Expression;
}

/** A matched literal. Offsets count from its start. */
export interface Literal {
  readonly text: string;
  /** Parses a part of the text, with its true position in the file. */
  expression(start: number, end: number): Expression;
  /** A part of the text, with the escapes of EML's strings read. */
  unescape(start: number, end: number): string;
  /** Reports a syntax error at an offset. */
  fail(message: string, offset?: number): never;
}

export type BuiltinDefinition =
  | HostBuiltin
  | {
      /** EML that defines the name. It runs once, in a module of its own, and needs no Python. */
      readonly source: string;
    };

export interface HostBuiltin {
  /** A JavaScript function or value, converted as a host global is. */
  readonly value: unknown;
  /**
   * A function's parameters as Python writes them, with a bare `=` for one that may be left out:
   * `['text', 'times=', '*', 'loud=']`. Calls are then checked, and may use keywords.
   */
  readonly parameters?: readonly string[];
  /** With `true`, a function is given the script's own containers and instances, as handles, in place of copies. */
  readonly live?: boolean;
  /** Python statements that define the same name, for the projection. */
  readonly python?: string;
}

export type ModuleDefinition =
  | {
      /** Written in EML, so it needs no Python of its own. */
      readonly source: string;
    }
  | {
      /** JavaScript functions and values, converted as host globals are. */
      readonly members: Readonly<Record<string, unknown>>;
      /** The same module in Python, for the projection. */
      readonly python?: string;
    };
