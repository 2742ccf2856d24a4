/** The format specification: `[[fill]align][sign][z][#][0][width][grouping][.[precision][grouping]][type]`. */
import { valueError } from '../../../runtime/errors.js';
import type { EmlException } from '../../../runtime/values/exception.js';
import { typeName } from '../../../runtime/values/type.js';
import type { Value } from '../../../runtime/values/value.js';
import { characterAt, pointAt } from '../code-points.js';
import type { FloatStyle } from './float-text.js';
import { radixOf } from './int-text.js';
import type { Alignment, Field } from './layout.js';
import { ParseCache } from './parse-cache.js';
import { Scanner } from './scanner.js';

function isAlignment(character: string): character is Alignment {
  return character === '<' || character === '>' || character === '^' || character === '=';
}

type DefaultType = 's' | 'd' | '';

const strSpecs = new ParseCache<Spec>();
const intSpecs = new ParseCache<Spec>();
const floatSpecs = new ParseCache<Spec>();

/** The default type is `s` for a str, `d` for an int and empty for a float. Errors name `subject`'s type. */
export function specOf(text: string, defaultType: DefaultType, subject: Value): Spec {
  const cache = defaultType === 's' ? strSpecs : defaultType === 'd' ? intSpecs : floatSpecs;
  return cache.get(text) ?? addSpec(cache, text, defaultType, subject);
}

function addSpec(cache: ParseCache<Spec>, text: string, defaultType: DefaultType, subject: Value): Spec {
  return cache.add(text, (own) => new Spec(own, defaultType, subject));
}

/** It is shared, and never changed once it is read. */
export class Spec implements Field, FloatStyle {
  fill = ' ';
  align: Alignment;
  sign = '';
  /** The flag `z`. */
  dropsSignOfZero = false;
  alternate = false;
  width = 0;
  /** Between groups of digits before the point; empty for none. */
  separator = '';
  precision: number | undefined = undefined;
  fractionSeparator = '';
  type: string;

  constructor(text: string, defaultType: DefaultType, subject: Value) {
    this.align = defaultType === 's' ? '<' : '>';
    const scanner = new Scanner(text);
    this.readFlags(scanner);
    this.width = scanner.takeNumber() ?? 0;
    this.separator = readSeparator(scanner);
    if (scanner.accept('.')) this.readFraction(scanner);
    this.type = scanner.take() || defaultType;
    if (!scanner.isAtEnd) {
      throw valueError(`Invalid format specifier '${text}' for object of type '${typeName(subject)}'`);
    }
    this.checkSeparators();
  }

  private readFlags(scanner: Scanner): void {
    const first = characterAt(scanner.text, 0);
    const hasFill = isAlignment(scanner.text.charAt(first.length));
    if (hasFill) this.fill = scanner.take();
    const hasAlignment = isAlignment(scanner.peek());
    if (hasAlignment) this.align = scanner.take() as Alignment;
    const sign = scanner.peek();
    if (sign === '+' || sign === '-' || sign === ' ') this.sign = scanner.take();
    this.dropsSignOfZero = scanner.accept('z');
    this.alternate = scanner.accept('#');
    if (hasFill || !scanner.accept('0')) return;
    this.fill = '0';
    if (!hasAlignment && this.align === '>') this.align = '=';
  }

  private readFraction(scanner: Scanner): void {
    this.precision = scanner.takeNumber();
    this.fractionSeparator = readSeparator(scanner);
    if (this.precision === undefined && this.fractionSeparator === '') {
      throw valueError('Format specifier missing precision');
    }
  }

  private checkSeparators(): void {
    const { separator, fractionSeparator, type } = this;
    if (separator !== '' && !'deEfFgG%'.includes(type) && (separator === ',' || radixOf(type) === 10)) {
      throw cannotSeparate(separator, type);
    }
    if (fractionSeparator !== '' && type === 'n') throw cannotSeparate(fractionSeparator, type);
  }
}

function readSeparator(scanner: Scanner): string {
  const separator = scanner.peek();
  if (separator !== ',' && separator !== '_') return '';
  scanner.take();
  if (scanner.accept(separator === ',' ? '_' : ',')) throw valueError("Cannot specify both ',' and '_'.");
  return separator;
}

function cannotSeparate(separator: string, type: string): EmlException {
  return valueError(`Cannot specify '${separator}' with '${showCode(type)}'.`);
}

/** A one-letter code as an error message shows it. */
export function showCode(code: string): string {
  const point = pointAt(code, 0);
  return point > 0x20 && point < 0x80 ? code : `\\x${point.toString(16)}`;
}
