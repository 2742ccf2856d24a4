import type * as ast from '../ast.js';
import { parseFailure } from '../problem.js';
import type { TokenReader } from '../token-reader.js';

/** In the order in which they are written. */
export const PARAMETER_KINDS = ['positional-only', 'positional', '*', 'keyword-only', '**'] as const;

export interface Parameter {
  readonly name: ast.Name;
  readonly kind: (typeof PARAMETER_KINDS)[number];
  readonly default?: ast.Expression;
}

export type ParameterList = Pick<ast.Lambda, 'parameters' | 'signature'>;

/** Up to the closer. Without `keywords` they are plain names. */
export function readParameters(read: TokenReader, closer: string): ParameterList {
  return parameterList(new ParameterReader(read).readUpTo(closer));
}

/** Lays parameters out in the order of their slots. Plain ones get no signature. */
export function parameterList(written: readonly Parameter[]): ParameterList {
  if (written.every((each) => each.kind === 'positional' && !each.default)) {
    return { parameters: written.map(({ name }) => name) };
  }
  const [only, positional, rest, keywordOnly, restKeywords] = PARAMETER_KINDS.map((kind) =>
    written.filter((each) => each.kind === kind),
  );
  checkDefaults([...only, ...positional]);
  const slots = [...only, ...positional, ...keywordOnly, ...rest, ...restKeywords];
  const signature: ast.Signature = {
    positionalOnly: only.length,
    positional: only.length + positional.length,
    keywordOnly: keywordOnly.length,
    restPositional: rest.length > 0,
    restKeywords: restKeywords.length > 0,
    defaults: slots.flatMap(({ default: value }, parameter) => (value ? [{ parameter, value }] : [])),
  };
  return { parameters: slots.map(({ name }) => name), signature };
}

function checkDefaults(positional: readonly Parameter[]): void {
  const lacking = positional.find((each, index) => !each.default && positional[index - 1]?.default);
  if (!lacking) return;
  const message = 'a parameter without a default cannot follow one with a default';
  throw parseFailure(lacking.name.span, message, 'Give it a default, or move it forward.');
}

export class ParameterReader {
  private parameters: Parameter[] = [];
  private kind: Parameter['kind'] = 'positional';
  private readonly hasKeywords: boolean;

  constructor(private readonly read: TokenReader) {
    this.hasKeywords = read.context.dialect.has('keywords');
  }

  readUpTo(closer: string): Parameter[] {
    const { read } = this;
    while (!read.at(closer)) {
      if (this.parameters.at(-1)?.kind === '**') this.fail("no parameter can follow the one with '**'");
      this.item();
      if (!read.accept(',') && !read.at(closer)) read.expected(`',' or '${closer}'`);
    }
    return this.parameters;
  }

  private item(): void {
    const { read, hasKeywords } = this;
    if (hasKeywords && read.at('/')) return this.slash();
    if (hasKeywords && read.at('*')) return this.star();
    if (hasKeywords && read.accept('**')) return this.rest('**');
    const name = read.name();
    const value = hasKeywords && read.accept('=') ? read.expression() : undefined;
    this.parameters.push({ name, kind: this.kind, default: value });
  }

  private slash(): void {
    if (this.kind !== 'positional' || this.parameters.at(-1)?.kind !== 'positional') {
      this.fail("'/' must follow a parameter, and come before any '*'");
    }
    if (this.parameters[0].kind === 'positional-only') this.fail("'/' can appear only once");
    this.read.expect('/');
    this.parameters = this.parameters.map((each) => ({ ...each, kind: 'positional-only' }));
  }

  private star(): void {
    const { read } = this;
    if (this.kind === 'keyword-only') this.fail("'*' can appear only once");
    this.kind = 'keyword-only';
    const span = read.next();
    read.expect('*');
    if (read.atName()) return this.rest('*');
    if (!read.at(',') || ['**', ')', ':'].some((text) => read.at(text, 2))) {
      throw parseFailure(span, "a named parameter must follow a bare '*'");
    }
  }

  private rest(kind: '*' | '**'): void {
    this.parameters.push({ name: this.read.name(), kind });
    if (this.read.at('=')) this.fail(`a parameter with '${kind}' cannot have a default`);
  }

  private fail(message: string): never {
    throw parseFailure(this.read.next(), message);
  }
}
