/** `str.format` and `str.format_map` */
import { getAttribute } from '../../../runtime/operations/attributes.js';
import { indexError, keyError, valueError } from '../../../runtime/errors.js';
import { isInt, isSafe } from '../../../runtime/numbers/int.js';
import { getItem } from '../../../runtime/operations/items.js';
import { makeStr, plainStr, textOf, type Str } from '../../../runtime/values/text.js';
import type { Thread } from '../../../runtime/thread.js';
import type { Int, Value } from '../../../runtime/values/value.js';
import { decimalValue } from '../../numbers/unicode-digits.js';
import { pointAt } from '../code-points.js';
import type { Keywords } from '../../../runtime/calls/parameters.js';
import { formatValue } from './format-value.js';
import { convert, isConversion, showsPlainly } from './conversion.js';
import { ParseCache, unparsed, type Piece, type Template } from './parse-cache.js';
import { readField, readPathPart, readPathStep, type ReplacementField } from './replacement-field.js';
import { Scanner } from './scanner.js';
import { showCode } from './spec.js';

/** A field's specification may hold fields, but theirs may not. */
const MAX_NESTING = 1;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

const templates = new ParseCache<Template<ReplacementField>>();

export function format(this: Thread, template: Str, ...args: Value[]): Str {
  return new TemplateFormatter(this, args, undefined).format(template);
}

export function formatWith(this: Thread, template: Str, args: Value[], fields: Keywords): Str {
  return new TemplateFormatter(this, args, (name) => fields.get(textOf(name))).format(template);
}

export function formatMap(this: Thread, template: Str, mapping: Value): Str {
  return new TemplateFormatter(this, undefined, (name) => getItem(this, mapping, name)).format(template);
}

function readPiece(text: string, offset: number): Piece<ReplacementField> {
  const scanner = new Scanner(text, offset);
  const literal = readLiteral(scanner);
  if (scanner.isAtEnd) return { literal, field: undefined, end: scanner.offset };
  const brace = text[scanner.offset++];
  if (scanner.accept(brace)) return { literal: literal + brace, field: undefined, end: scanner.offset };
  if (brace === '}' || scanner.isAtEnd) throw valueError(`Single '${brace}' encountered in format string`);
  return { literal, field: readField(scanner), end: scanner.offset };
}

/** Reads up to the next brace, or the end. */
function readLiteral(scanner: Scanner): string {
  const { text, offset } = scanner;
  let end = offset;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === OPEN_BRACE || code === CLOSE_BRACE) break;
  }
  scanner.offset = end;
  return text.slice(offset, end);
}

class TemplateFormatter {
  private automaticCount = 0;
  private isNumberedManually = false;
  /** Whether no field so far can have brought in a surrogate. */
  private isPlain = true;

  constructor(
    private readonly thread: Thread,
    private readonly args: readonly Value[] | undefined,
    private readonly lookUp: ((name: Str) => Value | undefined) | undefined,
  ) {}

  format(template: Str): Str {
    const text = this.expand(textOf(template), 0);
    return this.isPlain && typeof template === 'string' ? plainStr(text) : makeStr(text);
  }

  private expand(template: string, nesting: number): string {
    if (nesting > MAX_NESTING) throw valueError('Max string recursion exceeded');
    const { thread } = this;
    const { text, pieces } = templates.get(template) ?? templates.add(template, unparsed);
    thread.charge(text.length);
    let result = '';
    for (let offset = 0, index = 0; offset < text.length; index++) {
      thread.step();
      const { literal, field, end } = pieces
        ? (pieces[index] ??= readPiece(text, offset))
        : readPiece(text, offset);
      result += field ? literal + this.expandField(field, nesting) : literal;
      thread.checkSize(result.length);
      offset = end;
    }
    thread.charge(result.length);
    return result;
  }

  private expandField({ name, conversion, spec, hasFields }: ReplacementField, nesting: number): string {
    const found = name === '' ? this.nextArgument() : this.follow(new Scanner(name));
    const value = conversion === '' ? found : this.converted(found, conversion);
    this.isPlain &&= !hasFields && showsPlainly(value, spec === '' ? '' : spec[spec.length - 1]);
    return formatValue(this.thread, value, hasFields ? this.expand(spec, nesting + 1) : spec);
  }

  private converted(value: Value, conversion: string): Str {
    if (!isConversion(conversion)) throw valueError(`Unknown conversion specifier ${showCode(conversion)}`);
    return makeStr(convert(this.thread, conversion, value));
  }

  /** The value that a name such as `0.items[2]` leads to. */
  private follow(path: Scanner): Value {
    const { thread } = this;
    let value = this.argumentFor(readPathPart(path));
    while (!path.isAtEnd) {
      thread.step();
      const { isAttribute, name } = readPathStep(path);
      value = isAttribute ? getAttribute(thread, value, name) : getItem(thread, value, keyOf(name));
    }
    return value;
  }

  private argumentFor(name: string): Value {
    if (name === '') return this.nextArgument();
    const key = keyOf(name);
    if (isInt(key)) return this.numberedArgument(key);
    const value = this.lookUp?.(key);
    if (value === undefined) throw keyError(key);
    return value;
  }

  private nextArgument(): Value {
    if (this.isNumberedManually) {
      throw valueError('cannot switch from manual field specification to automatic field numbering');
    }
    return this.argumentAt(this.automaticCount++);
  }

  private numberedArgument(index: Int): Value {
    if (this.automaticCount > 0) {
      throw valueError('cannot switch from automatic field numbering to manual field specification');
    }
    this.isNumberedManually = true;
    return this.argumentAt(index);
  }

  private argumentAt(index: Int): Value {
    if (!this.args) throw valueError('Format string contains positional fields');
    if (index >= this.args.length) {
      throw indexError(`Replacement index ${index} out of range for positional args tuple`);
    }
    return this.args[Number(index)];
  }
}

/** A name that is all digits stands for a number. */
function keyOf(name: string): Int | Str {
  const scanner = new Scanner(name);
  const number = scanner.takeNumber();
  if (number === undefined || !scanner.isAtEnd) return makeStr(name);
  return isSafe(number)
    ? number
    : BigInt(Array.from(name, (digit) => decimalValue(pointAt(digit, 0))).join(''));
}
