/** One directive of `%` formatting, and the text that it makes of a value. */
import { asIndex, toFloat } from '../../../runtime/operations/convert.js';
import { typeError } from '../../../runtime/errors.js';
import { exceptionTypes } from '../../../runtime/values/exception-types.js';
import { Instance } from '../../../runtime/classes/instance.js';
import { isInt, truncate } from '../../../runtime/numbers/int.js';
import { isStr, textOf } from '../../../runtime/values/text.js';
import type { Thread } from '../../../runtime/thread.js';
import { typeName, typeOf } from '../../../runtime/values/type.js';
import { isObject, type Int, type Value } from '../../../runtime/values/value.js';
import { isInteger, plainInt } from '../../numbers/int.js';
import { convert } from './conversion.js';
import { floatText, isNegative, type FloatStyle } from './float-text.js';
import { intCharacter, intDigits, radixOf, radixPrefix } from './int-text.js';
import { layOutText, pad, signText, type Alignment, type Field } from './layout.js';

export class Directive implements Field, FloatStyle {
  fill = ' ';
  align: Alignment = '>';
  sign = '';
  alternate = false;
  width = 0;
  precision: number | undefined = undefined;
  type = '';
  private wantsZeros = false;

  /** Gives false for a character that is not a flag. */
  setFlag(flag: string): boolean {
    if (flag === '-') this.align = '<';
    else if (flag === '+') this.sign = flag;
    else if (flag === ' ') this.sign ||= flag;
    else if (flag === '#') this.alternate = true;
    else if (flag === '0') this.wantsZeros = true;
    else return false;
    return true;
  }

  /** The flag `0` applies to numbers alone, and yields to the flag `-`. */
  setType(type: string): void {
    this.type = type;
    if (!this.wantsZeros || this.align !== '>' || 'srac'.includes(type)) return;
    this.fill = '0';
    this.align = '=';
  }

  /** Whether it has nothing but its type. */
  get isBare(): boolean {
    return this.width === 0 && this.precision === undefined && this.sign === '';
  }
}

/** Gives `undefined` if there is no such type of directive. */
export function formatDirective(thread: Thread, directive: Directive, value: Value): string | undefined {
  const { type } = directive;
  switch (type) {
    case 's':
    case 'r':
    case 'a':
      return layOutText(thread, directive, convert(thread, type, value));
    case 'd':
    case 'i':
    case 'u':
    case 'o':
    case 'x':
    case 'X':
      return formatInt(thread, directive, isInt(value) ? value : toInteger(thread, value, type));
    case 'f':
    case 'F':
    case 'e':
    case 'E':
    case 'g':
    case 'G':
      return formatFloat(thread, directive, toFloat(thread, value));
    case 'c':
      return pad(thread, directive, '', toCharacter(thread, value), 1);
    default:
      return undefined;
  }
}

function formatInt(thread: Thread, directive: Directive, value: Int): string {
  const { type, precision } = directive;
  const lead = signText(directive, value < 0) + (directive.alternate ? radixPrefix(type) : '');
  const digits = intDigits(thread, value, type);
  if (precision === undefined) return pad(thread, directive, lead, digits);
  thread.reserveText(precision);
  return pad(thread, directive, lead, digits.padStart(precision, '0'));
}

function formatFloat(thread: Thread, directive: Directive, value: number): string {
  const text = floatText(thread, Math.abs(value), directive);
  return pad(thread, directive, signText(directive, isNegative(value)), text);
}

/** A `TypeError` from the conversion gives way to the directive's own. */
function tryConverting(thread: Thread, conversion: () => Int | undefined): Int | undefined {
  return thread.attempt(conversion, exceptionTypes.TypeError, () => undefined);
}

/** A decimal directive truncates any real number, while the others want an integer. */
function toInteger(thread: Thread, value: Value, type: string): Int {
  const isDecimal = radixOf(type) === 10;
  const int = tryConverting(thread, () => (isDecimal ? truncated(thread, value) : asIndex(thread, value)));
  if (int !== undefined) return int;
  const wanted = isDecimal ? 'a real number' : 'an integer';
  throw typeError(`%${type} format: ${wanted} is required, not ${typeName(value)}`);
}

function truncated(thread: Thread, value: Value): Int | undefined {
  if (value instanceof Instance) {
    const result = value.callSpecial(thread, '__int__');
    if (result === undefined) return asIndex(thread, value);
    return isInteger(result) ? plainInt(result) : undefined;
  }
  const index = asIndex(thread, value);
  const float = index === undefined && isObject(value) ? value.asFloat?.(thread) : undefined;
  return float === undefined ? index : truncate(float);
}

function toCharacter(thread: Thread, value: Value): string {
  if (isStr(value) && value.length === 1) return textOf(value);
  const point = asIndex(thread, value);
  if (point !== undefined) return intCharacter(point);
  const given = isStr(value) ? `a string of length ${value.length}` : typeOf(value).fullName;
  throw typeError(`%c requires an int or a unicode character, not ${given.replace(/^__main__\./, '')}`);
}
