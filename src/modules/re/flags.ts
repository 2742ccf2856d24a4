/** The flags of a pattern, and `RegexFlag`, the int that names them. */
import { findMember, typeTable } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { given } from '../../runtime/calls/function.js';
import { keyError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { Float } from '../../runtime/numbers/float.js';
import { isInt } from '../../runtime/numbers/int.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { compare } from '../../runtime/operations/compare.js';
import { binary, unary } from '../../runtime/operations/operators.js';
import { repr } from '../../runtime/operations/repr.js';
import { hash } from '../../runtime/tables/hash.js';
import type { Thread } from '../../runtime/thread.js';
import { intType, Type, typeName, typeOf } from '../../runtime/values/type.js';
import {
  EmlObject,
  type BinaryOperator,
  type ComparisonOperator,
  type UnaryOperator,
  type Value,
  type ValueIterator,
} from '../../runtime/values/value.js';
import { formatValue } from '../../library/text/format/format-value.js';
import { LibraryGenerator } from '../library-generator.js';
import { callMethod } from '../general.js';

/** In the order in which a `RegexFlag` lists them. */
export const FLAGS = {
  ASCII: 256,
  IGNORECASE: 2,
  LOCALE: 4,
  UNICODE: 32,
  MULTILINE: 8,
  DOTALL: 16,
  VERBOSE: 64,
  DEBUG: 128,
} as const;
export const { ASCII, IGNORECASE, LOCALE, UNICODE, MULTILINE, DOTALL, VERBOSE, DEBUG } = FLAGS;

/** As they are written in `(?i)`. */
export const FLAG_LETTERS: Readonly<Partial<Record<string, number>>> = {
  a: ASCII,
  i: IGNORECASE,
  L: LOCALE,
  u: UNICODE,
  m: MULTILINE,
  s: DOTALL,
  x: VERBOSE,
};

const NAMED_BITS = 0x1fe;
const ALL_BITS = 0x1ff;

/** As `re.I|re.M|0x400`. */
export function spellFlags(bits: number, prefix: string, order = Object.entries<number>(FLAGS)): string {
  const names = order.filter(([, bit]) => bits & bit).map(([name]) => prefix + name);
  if (bits & ~NAMED_BITS) names.push(`0x${(bits & ~NAMED_BITS).toString(16)}`);
  return names.join('|');
}

function eachFlag(bits: number): RegexFlag[] {
  return Object.values(FLAGS)
    .filter((bit) => bits & bit)
    .map(flagOf);
}

function iterateFlags(thread: Thread, bits: number): ValueIterator {
  const flags = eachFlag(bits);
  return new LibraryGenerator(thread, '_iter_member_by_def_', () => flags.shift());
}

/** An enumeration: its members are its attributes, and it can be iterated and indexed by name. */
class FlagType extends Type {
  override repr(): string {
    return "<flag 'RegexFlag'>";
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return namedFlags().get(name);
  }

  override getItem(_thread: Thread, name: Value): Value {
    const flag = typeof name === 'string' ? namedFlags().get(name) : undefined;
    if (!flag) throw keyError(name);
    return flag;
  }

  override size(): number {
    return eachFlag(ALL_BITS).length;
  }

  override iterate(thread: Thread): ValueIterator {
    return iterateFlags(thread, ALL_BITS);
  }
}

const flagType = new FlagType('RegexFlag', { base: intType, moduleName: 're' });

export class RegexFlag extends EmlObject {
  constructor(readonly bits: number) {
    super();
  }

  get type(): Type {
    return flagType;
  }

  /** Bits that have no name are spelled only beside some that have. */
  spell(prefix: string): string | null {
    if (this.bits === 0) return `${prefix}NOFLAG`;
    return this.bits & NAMED_BITS ? spellFlags(this.bits, prefix) : null;
  }

  override repr(): string {
    return this.spell('re.') ?? `re.RegexFlag(${this.bits})`;
  }

  override format(thread: Thread, spec: string): string {
    return spec === '' ? this.repr() : formatValue(thread, this.bits, spec);
  }

  override asIndex(): number {
    return this.bits;
  }

  override callSpecial(thread: Thread, name: string, ...args: (Value | undefined)[]): Value | undefined {
    return name === '__round__' ? callMethod(thread, this.bits, name, ...given(...args)) : undefined;
  }

  override size(): number {
    return this.bits.toString(2).replaceAll('0', '').length;
  }

  override hash(thread: Thread): number {
    return hash(thread, this.bits);
  }

  override compare(thread: Thread, operator: ComparisonOperator, other: Value): Value | undefined {
    return isNumber(other) ? compare(thread, operator, this.bits, plain(other)) : undefined;
  }

  override binary(
    thread: Thread,
    operator: BinaryOperator,
    other: Value,
    reflected: boolean,
  ): Value | undefined {
    if (!isNumber(other)) return undefined;
    const [left, right] = reflected ? [other, this.bits] : [this.bits, plain(other)];
    const result = binary(thread, operator, left, right);
    return '&|^'.includes(operator) && left !== true && left !== false
      ? construct.call(thread, result)
      : result;
  }

  override unary(thread: Thread, operator: UnaryOperator | 'abs'): Value {
    const result = unary(thread, operator, this.bits);
    return operator === '~' ? construct.call(thread, result) : result;
  }

  override contains(_thread: Thread, other: Value): boolean {
    if (other instanceof RegexFlag) return (this.bits & other.bits) === other.bits;
    throw typeError(`unsupported operand type(s) for 'in': '${typeName(other)}' and 'RegexFlag'`);
  }

  override iterate(thread: Thread): ValueIterator {
    return iterateFlags(thread, this.bits);
  }

  /** The methods of int expect an int's own representation. */
  override ownAttribute(thread: Thread, name: string): Value | undefined {
    const isOfInt = !name.startsWith('_') && findMember(thread, intType, name) !== undefined;
    return isOfInt ? getAttribute(thread, this.bits, name) : namedFlags().get(name);
  }
}

function isNumber(value: Value): boolean {
  return value instanceof Float || typeOf(value).isSubtypeOf(intType);
}

function plain(value: Value): Value {
  return value instanceof RegexFlag ? value.bits : value;
}

const interned: (RegexFlag | undefined)[] = [];

function flagOf(bits: number): RegexFlag {
  return bits <= ALL_BITS ? (interned[bits] ??= new RegexFlag(bits)) : new RegexFlag(bits);
}

function construct(this: Thread, value: Value): RegexFlag {
  const bits = typeof value === 'boolean' ? Number(value) : plain(value);
  if (!isInt(bits)) throw valueError(`${repr(this, value)} is not a valid RegexFlag`);
  if (bits < ~ALL_BITS || bits >= 2 ** 31) throw unsupported(`the RegexFlag ${bits}`);
  return flagOf(bits < 0 ? Number(bits) & ALL_BITS : Number(bits));
}

/** By their long names and their short ones. */
export function namedFlags(): Map<string, RegexFlag> {
  const names = Object.entries({ NOFLAG: 0, ...FLAGS, ...FLAG_LETTERS });
  return new Map(names.map(([name, bits]) => [name.toUpperCase(), flagOf(bits)]));
}

export const flagTable = typeTable<RegexFlag>(flagType, {
  construct: inPython(construct, 'value', { name: 'EnumType.__call__' }),
  properties: { name: (self) => self.spell(''), value: (self) => self.bits },
});
