/** `template % operand`: finds the directives and hands each its arguments. */
import { toSize } from '../../../runtime/convert.js';
import { typeError, valueError } from '../../../runtime/errors.js';
import type { EmlException } from '../../../runtime/exception.js';
import { Instance } from '../../../runtime/instance.js';
import { getItem } from '../../../runtime/items.js';
import { countCodePoints, makeStr, textOf, type Str } from '../../../runtime/text.js';
import type { Thread } from '../../../runtime/thread.js';
import { Tuple } from '../../../runtime/tuple.js';
import { isObject, type Value } from '../../../runtime/value.js';
import { isInteger } from '../../numbers/int.js';
import { MAX_C_INT, toCInt } from '../arguments.js';
import { pointAt } from '../code-points.js';
import { Directive, formatDirective } from './directive.js';
import { Scanner, SIZE_LIMIT } from './scanner.js';

const LETTER_D = 0x64;
const LETTER_S = 0x73;
const PERCENT = 0x25;

export function percentFormat(this: Thread, template: Str, operand: Value): Str {
  this.charge(template.length);
  return makeStr(new PercentFormatter(this, textOf(template), operand).format());
}

/** Anything that takes a subscript counts, but for a tuple, a str and a deque. */
function isMapping(value: Value): boolean {
  if (value instanceof Instance) return value.special('__getitem__') !== undefined;
  if (!isObject(value) || value instanceof Tuple) return false;
  return value.getItem !== undefined && value.type.name !== 'collections.deque';
}

class PercentFormatter {
  private readonly scanner: Scanner;
  private args: readonly Value[];
  private usedCount = 0;

  constructor(
    private readonly thread: Thread,
    template: string,
    private readonly operand: Value,
  ) {
    this.scanner = new Scanner(template);
    this.args = operand instanceof Tuple ? operand.items : [operand];
  }

  format(): string {
    const { scanner, thread } = this;
    const { text } = scanner;
    let result = '';
    while (!scanner.isAtEnd) {
      const start = scanner.offset;
      let mark = start;
      while (mark < text.length && text.charCodeAt(mark) !== PERCENT) mark++;
      scanner.offset = Math.min(mark + 1, text.length);
      if (mark > start) result += text.slice(start, mark);
      if (mark < text.length) result += scanner.accept('%') ? '%' : this.formatNext();
      thread.checkSize(result.length);
    }
    if (this.usedCount < this.args.length && !isMapping(this.operand)) {
      throw typeError('not all arguments converted during string formatting');
    }
    thread.charge(result.length);
    return result;
  }

  private formatNext(): string {
    this.thread.step();
    const plain = this.formatPlain();
    if (plain !== undefined) return plain;
    const directive = this.readDirective();
    const text = formatDirective(this.thread, directive, this.nextArgument());
    if (text === undefined) throw this.unsupportedType(directive.type);
    return text;
  }

  /** A bare `%s` of a short str, or a bare `%s` or `%d` of a small int, which is what most directives are. */
  private formatPlain(): string | undefined {
    const { scanner, args, usedCount } = this;
    if (usedCount >= args.length || scanner.isAtEnd) return undefined;
    const type = scanner.text.charCodeAt(scanner.offset);
    const argument = args[usedCount];
    const isPlain =
      typeof argument === 'number'
        ? type === LETTER_D || type === LETTER_S
        : typeof argument === 'string' && type === LETTER_S;
    if (!isPlain) return undefined;
    scanner.offset++;
    this.usedCount++;
    return `${argument as number | string}`;
  }

  private nextArgument(): Value {
    if (this.usedCount >= this.args.length) throw typeError('not enough arguments for format string');
    return this.args[this.usedCount++];
  }

  /** `[(key)][flags][width][.precision][length]type` */
  private readDirective(): Directive {
    const { scanner } = this;
    const directive = new Directive();
    if (scanner.accept('(')) this.selectByKey();
    while (directive.setFlag(scanner.peek())) scanner.offset++;
    this.readWidth(directive);
    if (scanner.accept('.')) directive.precision = this.readPrecision();
    const length = scanner.peek();
    if (length === 'h' || length === 'l' || length === 'L') scanner.offset++;
    if (scanner.isAtEnd) throw valueError('incomplete format');
    directive.type = scanner.take();
    return directive;
  }

  /** The value of the key becomes the only argument that is left. */
  private selectByKey(): void {
    if (!isMapping(this.operand)) throw typeError('format requires a mapping');
    const key = this.scanner.takeEnclosed('(', ')');
    if (key === undefined) throw valueError('incomplete format key');
    this.args = [getItem(this.thread, this.operand, makeStr(key))];
    this.usedCount = 0;
  }

  private readWidth(directive: Directive): void {
    if (this.scanner.accept('*')) {
      const width = toSize(this.thread, this.starArgument());
      if (width < 0) directive.setFlag('-');
      directive.width = Math.abs(width);
    } else {
      directive.width = this.scanner.takeAsciiNumber() ?? 0;
      if (directive.width >= SIZE_LIMIT) throw valueError('width too big');
    }
  }

  private readPrecision(): number {
    if (this.scanner.accept('*')) return Math.max(0, toCInt(this.thread, this.starArgument()));
    const precision = this.scanner.takeAsciiNumber() ?? 0;
    if (precision > MAX_C_INT) throw valueError('precision too big');
    return precision;
  }

  private starArgument(): Value {
    const argument = this.nextArgument();
    if (!isInteger(argument)) throw typeError('* wants int');
    return argument;
  }

  private unsupportedType(type: string): EmlException {
    const point = pointAt(type, 0);
    const shown = point >= 0x1f && point <= 0x7e ? type : '?';
    const index = countCodePoints(this.scanner.text.slice(0, this.scanner.offset)) - 1;
    return valueError(`unsupported format character '${shown}' (0x${point.toString(16)}) at index ${index}`);
  }
}
