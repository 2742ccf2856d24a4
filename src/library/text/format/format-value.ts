/** `format(value, spec)` */
import { fitsMachineWord } from '../../../runtime/operations/convert.js';
import { overflowError, typeError, valueError } from '../../../runtime/errors.js';
import type { EmlException } from '../../../runtime/values/exception.js';
import { Float } from '../../../runtime/numbers/float.js';
import { intToFloat } from '../../../runtime/numbers/int.js';
import { str } from '../../../runtime/operations/repr.js';
import { isStr, textOf } from '../../../runtime/values/text.js';
import type { Thread } from '../../../runtime/thread.js';
import { typeName } from '../../../runtime/values/type.js';
import { isObject, type Int, type Value } from '../../../runtime/values/value.js';
import { isInteger, plainInt, type Integer } from '../../numbers/int.js';
import { MAX_C_INT } from '../arguments.js';
import { isDigitCode } from '../code-points.js';
import { floatText, isNegative } from './float-text.js';
import { intCharacter, intDigits, radixOf, radixPrefix } from './int-text.js';
import { groupFraction, groupWhole, layOutText, pad, signText } from './layout.js';
import { showCode, specOf, type Spec } from './spec.js';

export function formatValue(thread: Thread, value: Value, specText: string): string {
  const own = isObject(value) ? value.format?.(thread, specText) : undefined;
  if (own !== undefined) return own;
  if (specText === '') return str(thread, value);
  thread.charge(specText.length);
  if (value instanceof Float) return formatFloat(thread, value, specOf(specText, '', value));
  if (isStr(value)) return formatStr(thread, textOf(value), specOf(specText, 's', value));
  if (isInteger(value)) return formatInt(thread, value, specOf(specText, 'd', value));
  throw typeError(`unsupported format string passed to ${typeName(value)}.__format__`);
}

function unknownCode(spec: Spec, value: Value): EmlException {
  return valueError(`Unknown format code '${showCode(spec.type)}' for object of type '${typeName(value)}'`);
}

function notAllowed(what: string, where: 'string' | 'integer'): EmlException {
  return valueError(`${what} not allowed in ${where} format specifier`);
}

function formatStr(thread: Thread, text: string, spec: Spec): string {
  if (spec.type !== 's') throw unknownCode(spec, '');
  if (spec.sign !== '') throw notAllowed(spec.sign === ' ' ? 'Space' : 'Sign', 'string');
  if (spec.dropsSignOfZero) throw notAllowed('Negative zero coercion (z)', 'string');
  if (spec.alternate) throw notAllowed('Alternate form (#)', 'string');
  if (spec.align === '=') throw notAllowed("'=' alignment", 'string');
  thread.charge(text.length);
  return layOutText(thread, spec, text);
}

function formatInt(thread: Thread, value: Integer, spec: Spec): string {
  const { type } = spec;
  const int = plainInt(value);
  if (type !== 'd' && !'xXbocn'.includes(type)) {
    if (!'feEFgG%'.includes(type)) throw unknownCode(spec, value);
    return layOutFloat(thread, intToFloat(int), spec);
  }
  if (spec.precision !== undefined) throw notAllowed('Precision', 'integer');
  if (spec.dropsSignOfZero) throw notAllowed('Negative zero coercion (z)', 'integer');
  if (type === 'c') return formatCharacter(thread, int, spec);
  const lead = signText(spec, int < 0) + (spec.alternate ? radixPrefix(type) : '');
  return layOutNumber(thread, spec, lead, intDigits(thread, int, type), '');
}

function formatCharacter(thread: Thread, value: Int, spec: Spec): string {
  if (spec.sign !== '') throw valueError("Sign not allowed with integer format specifier 'c'");
  if (spec.alternate) throw valueError("Alternate form (#) not allowed with integer format specifier 'c'");
  if (!fitsMachineWord(value)) throw overflowError('Python int too large to convert to C long');
  return pad(thread, spec, '', intCharacter(value), 1);
}

function formatFloat(thread: Thread, float: Float, spec: Spec): string {
  if (spec.type !== 'f' && !'eEFgG%n'.includes(spec.type)) throw unknownCode(spec, float);
  return layOutFloat(thread, float.value, spec);
}

function layOutFloat(thread: Thread, value: number, spec: Spec): string {
  const { precision, alternate } = spec;
  if (precision !== undefined && precision > MAX_C_INT) throw valueError('precision too big');
  const text =
    spec.type === '%'
      ? `${floatText(thread, Math.abs(value * 100), { type: 'f', precision, alternate })}%`
      : floatText(thread, Math.abs(value), spec);
  const lead = signText(spec, isNegative(value) && !(spec.dropsSignOfZero && parseFloat(text) === 0));
  if (spec.separator === '' && spec.fractionSeparator === '') return pad(thread, spec, lead, text);
  const wholeEnd = endOfDigits(text, 0);
  const rest = separateFraction(thread, text.slice(wholeEnd), spec.fractionSeparator);
  return layOutNumber(thread, spec, lead, text.slice(0, wholeEnd), rest);
}

function endOfDigits(text: string, start: number): number {
  let end = start;
  while (end < text.length && isDigitCode(text.charCodeAt(end))) end++;
  return end;
}

/** `rest` is all that follows a number's whole part. */
function separateFraction(thread: Thread, rest: string, separator: string): string {
  if (separator === '' || !rest.startsWith('.')) return rest;
  const end = endOfDigits(rest, 1);
  return `.${groupFraction(thread, rest.slice(1, end), separator)}${rest.slice(end)}`;
}

/** Zeros that pad a number are grouped with its digits. An infinity or a NaN has an empty `whole`. */
function layOutNumber(thread: Thread, spec: Spec, lead: string, whole: string, rest: string): string {
  if (spec.separator === '' || whole === '') return pad(thread, spec, lead, whole + rest);
  const width = spec.fill === '0' && spec.align === '=' ? spec.width - lead.length - rest.length : 0;
  const groupSize = radixOf(spec.type) === 10 ? 3 : 4;
  return pad(thread, spec, lead, groupWhole(thread, whole, spec.separator, groupSize, width) + rest);
}
