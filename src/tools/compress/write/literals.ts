/** Numbers and strings, written so that they mean the same with the `literals` extension and without it. */
import type { Expression, Of, Text, TextPart } from '../tree.js';
import type { Dialect } from './dialect.js';

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\t': '\\t', '\r': '\\r', '\\': '\\\\' };
/** What cannot be seen, or would change how the text around it is shown. */
const SPECIAL = /[\\"'{}\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;
const SPECIAL_IN_BYTES = /[\\"']|[^ -~]/g;

export function writeNumber({ text }: Of<'Number'>, dialect: Dialect): string {
  if (dialect.has('literals') && !/\.(?!\d)/.test(text)) return text;
  const digits = text.replaceAll('_', '');
  if (/^0[xob]|^0+$/i.test(digits)) return String(BigInt(digits));
  return digits.replace(/\.(?!\d)/, '.0').replace(/^0+(?=\d)/, '');
}

export class TextWriter {
  private readonly quote: string;
  private readonly hasFields: boolean;

  constructor(
    private readonly node: Text,
    private readonly dialect: Dialect,
    private readonly writeField: (value: Expression) => string,
    /** How many f-strings it stands in. */
    nesting: number,
  ) {
    const text = node.parts.filter((part) => typeof part === 'string').join('');
    const [usual, other] = nesting % 2 === 0 ? ['"', "'"] : ["'", '"'];
    this.hasFields = node.parts.some((part) => typeof part !== 'string');
    if (node.isLong && nesting === 0) this.quote = '"""';
    else
      this.quote =
        text.includes(usual) && !text.includes(other) && !this.hasFields && nesting === 0 ? other : usual;
  }

  write(): string {
    const { node, quote, hasFields } = this;
    if (hasFields) this.dialect.need('f-strings', node, 'this f-string');
    if (node.isBytes) this.dialect.need('literals', node, 'a bytes literal');
    return `${node.isBytes ? 'b' : hasFields ? 'f' : ''}${quote}${this.parts(node.parts, false)}${quote}`;
  }

  private parts(parts: readonly TextPart[], isSpec: boolean): string {
    let written = '';
    let text = '';
    for (const part of parts) {
      if (typeof part === 'string') {
        text += part;
        continue;
      }
      const value = this.writeField(part.value);
      const conversion = part.conversion ? `!${part.conversion}` : '';
      const spec = part.spec ? `:${this.parts(part.spec, true)}` : '';
      written += `${this.escaped(text, isSpec)}{${value.startsWith('{') ? `(${value})` : value}${conversion}${spec}}`;
      text = '';
    }
    return written + this.escaped(text, isSpec);
  }

  private escaped(text: string, isSpec: boolean): string {
    const { quote } = this;
    const isLong = quote.length > 1;
    return text.replace(this.node.isBytes ? SPECIAL_IN_BYTES : SPECIAL, (character, at: number) => {
      const next = text.at(at + 1);
      if (character === quote[0])
        return !isLong || next === undefined || next === character ? `\\${character}` : character;
      if (character === '"' || character === "'" || (character === '\n' && isLong && !isSpec))
        return character;
      if (character === '{' || character === '}')
        return isSpec ? this.byCode(character) : character.repeat(this.hasFields ? 2 : 1);
      // With the extension, a digit after `\0` would make it octal.
      if (character === '\0' && (this.dialect.isStandard || !/\d/.test(next ?? ''))) return '\\0';
      if (character in ESCAPES) return ESCAPES[character];
      return this.dialect.isStandard && !/\p{Cs}/u.test(character) ? character : this.byCode(character);
    });
  }

  private byCode(character: string): string {
    this.dialect.need('literals', this.node, 'a character of this string');
    const code = character.charCodeAt(0);
    return code < 0x100
      ? `\\x${code.toString(16).padStart(2, '0')}`
      : `\\u${code.toString(16).padStart(4, '0')}`;
  }
}
