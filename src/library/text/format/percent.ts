/** `template % operand`: finds the directives and hands each its arguments. */
import { toSize } from '../../../runtime/operations/convert.js';
import { typeError, valueError } from '../../../runtime/errors.js';
import { Instance } from '../../../runtime/classes/instance.js';
import { intToDecimal } from '../../../runtime/numbers/int.js';
import { getItem } from '../../../runtime/operations/items.js';
import { countCodePoints, makeStr, plainStr, textOf, type Str } from '../../../runtime/values/text.js';
import type { Thread } from '../../../runtime/thread.js';
import { Tuple } from '../../../runtime/values/tuple.js';
import { isObject, type Value } from '../../../runtime/values/value.js';
import { isInteger } from '../../numbers/int.js';
import { MAX_C_INT, toCInt } from '../arguments.js';
import { pointAt } from '../code-points.js';
import { showsPlainly } from './conversion.js';
import { Directive, formatDirective } from './directive.js';
import { ParseCache, unparsed, type Piece, type Template } from './parse-cache.js';
import { Scanner, SIZE_LIMIT } from './scanner.js';

const templates = new ParseCache<Template<Directive>>();

export function percentFormat(this: Thread, template: Str, operand: Value): Str {
  this.charge(template.length);
  return new PercentFormatter(this, operand).format(template);
}

/** Anything that takes a subscript counts, but for a tuple, a str and a deque. */
function isMapping(value: Value): boolean {
  if (value instanceof Instance) return value.special('__getitem__') !== undefined;
  if (!isObject(value) || value instanceof Tuple) return false;
  return value.getItem !== undefined && value.type.name !== 'collections.deque';
}

class PercentFormatter {
  private args: Tuple;
  private usedCount = 0;
  /** Whether the directive last read took anything from the arguments, and so cannot be kept. */
  private wasDynamic = false;

  constructor(
    private readonly thread: Thread,
    private readonly operand: Value,
  ) {
    this.args = operand instanceof Tuple ? operand : new Tuple([operand]);
  }

  format(source: Str): Str {
    const { thread } = this;
    const template = templates.get(textOf(source)) ?? templates.add(textOf(source), unparsed);
    const { text, pieces } = template;
    let result = '';
    let isPlain = typeof source === 'string';
    for (let offset = 0, index = 0; offset < text.length; index++) {
      thread.step();
      const { literal, field, end } = pieces?.[index] ?? this.readPiece(template, index, offset);
      if (literal !== '') result += literal;
      if (field) {
        const value = this.nextArgument();
        isPlain &&= showsPlainly(value, field.type);
        result +=
          bareText(field, value) ??
          formatDirective(thread, field, value) ??
          refuseType(text, field.type, end);
      }
      thread.checkSize(result.length);
      offset = end;
    }
    if (this.usedCount < this.args.length && !isMapping(this.operand)) {
      throw typeError('not all arguments converted during string formatting');
    }
    thread.charge(result.length);
    return isPlain ? plainStr(result) : makeStr(result);
  }

  private nextArgument(): Value {
    if (this.usedCount >= this.args.length) throw typeError('not enough arguments for format string');
    return this.args.at(this.usedCount++);
  }

  private readPiece({ text, pieces }: Template<Directive>, index: number, offset: number): Piece<Directive> {
    const mark = text.indexOf('%', offset);
    const scanner = new Scanner(text, mark < 0 ? text.length : mark + 1);
    const isEscape = scanner.accept('%');
    const literal = text.slice(offset, mark < 0 ? text.length : mark + Number(isEscape));
    this.wasDynamic = false;
    const field = mark < 0 || isEscape ? undefined : this.readDirective(scanner);
    const piece = { literal, field, end: scanner.offset };
    if (pieces) pieces[index] = this.wasDynamic ? undefined : piece;
    return piece;
  }

  /** `[(key)][flags][width][.precision][length]type` */
  private readDirective(scanner: Scanner): Directive {
    const directive = new Directive();
    if (scanner.accept('(')) this.selectByKey(scanner);
    while (directive.setFlag(scanner.peek())) scanner.offset++;
    this.readWidth(scanner, directive);
    if (scanner.accept('.')) directive.precision = this.readPrecision(scanner);
    const length = scanner.peek();
    if (length === 'h' || length === 'l' || length === 'L') scanner.offset++;
    if (scanner.isAtEnd) throw valueError('incomplete format');
    directive.setType(scanner.take());
    return directive;
  }

  /** The value of the key becomes the only argument that is left. */
  private selectByKey(scanner: Scanner): void {
    if (!isMapping(this.operand)) throw typeError('format requires a mapping');
    const key = scanner.takeEnclosed('(', ')');
    if (key === undefined) throw valueError('incomplete format key');
    this.args = new Tuple([getItem(this.thread, this.operand, makeStr(key))]);
    this.usedCount = 0;
    this.wasDynamic = true;
  }

  private readWidth(scanner: Scanner, directive: Directive): void {
    if (scanner.accept('*')) {
      const width = toSize(this.thread, this.starArgument());
      if (width < 0) directive.setFlag('-');
      directive.width = Math.abs(width);
    } else {
      directive.width = scanner.takeAsciiNumber() ?? 0;
      if (directive.width >= SIZE_LIMIT) throw valueError('width too big');
    }
  }

  private readPrecision(scanner: Scanner): number {
    if (scanner.accept('*')) return Math.max(0, toCInt(this.thread, this.starArgument()));
    const precision = scanner.takeAsciiNumber() ?? 0;
    if (precision > MAX_C_INT) throw valueError('precision too big');
    return precision;
  }

  private starArgument(): Value {
    const argument = this.nextArgument();
    if (!isInteger(argument)) throw typeError('* wants int');
    this.wasDynamic = true;
    return argument;
  }
}

/** A bare `%s` of a short str, or a bare `%s` or `%d` of a small int, which is what most directives are. */
function bareText({ isBare, type }: Directive, value: Value): string | undefined {
  if (!isBare) return undefined;
  if (typeof value === 'number') return type === 'd' || type === 's' ? intToDecimal(value) : undefined;
  return typeof value === 'string' && type === 's' ? value : undefined;
}

/** `end` is the offset after the type. */
function refuseType(template: string, type: string, end: number): never {
  const point = pointAt(type, 0);
  const shown = point >= 0x1f && point <= 0x7e ? type : '?';
  const index = countCodePoints(template.slice(0, end)) - 1;
  throw valueError(`unsupported format character '${shown}' (0x${point.toString(16)}) at index ${index}`);
}
