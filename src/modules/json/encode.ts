import { call } from '../../runtime/calls/call.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { floatRepr } from '../../runtime/numbers/float.js';
import { intToDecimal } from '../../runtime/numbers/int.js';
import { toFloat, toIndex } from '../../runtime/operations/convert.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { exceptionTypes } from '../../runtime/values/exception-types.js';
import type { EmlException } from '../../runtime/values/exception.js';
import { replaceCharacters } from '../../runtime/values/replace.js';
import { Sequence } from '../../runtime/values/sequence.js';
import { isStr, makeStr, textOf, type Str } from '../../runtime/values/text.js';
import type { Tuple } from '../../runtime/values/tuple.js';
import { floatType, intType, typeName, typeOf } from '../../runtime/values/type.js';
import type { Value } from '../../runtime/values/value.js';
import { viewOf } from '../../library/containers/dict-views.js';
import { sortValues } from '../../library/containers/sort/sort.js';
import { callMethod } from '../general.js';

export interface JsonStyle {
  readonly skipsKeys: boolean;
  readonly isAscii: boolean;
  readonly checksCycles: boolean;
  readonly allowsNan: boolean;
  readonly sortsKeys: boolean;
  /** Without one, there are no line breaks. */
  readonly indent: string | undefined;
  readonly itemSeparator: string;
  readonly keySeparator: string;
  /** The program's function for what JSON has no form for, or `None`. */
  readonly fallback: Value;
}

const MAX_ESCAPE_LENGTH = '\\u0000'.length;

/** Writes one document, in the pieces that `json.dump` hands to its file. */
export class JsonWriter {
  private readonly enclosing = new Set<Value>();
  /** The way to the value being written, from the outside in. An object that was replaced has no key. */
  private readonly trail: [owner: Value, key?: Value][] = [];

  constructor(
    private readonly thread: Thread,
    private readonly style: JsonStyle,
    private readonly emit: (piece: string) => void,
  ) {}

  write(root: Value): void {
    const { thread } = this;
    const start = (): void => this.value(root, this.style.indent === undefined ? '' : '\n');
    thread.attempt(start, exceptionTypes.BaseException, (error) => {
      for (const [owner, key] of this.trail.reverse()) {
        const name = typeOf(owner).fullName.replace(/^__main__\./, '');
        const place = key === undefined ? 'object' : `item ${repr(thread, key)}`;
        callMethod(thread, error, 'add_note', makeStr(`when serializing ${name} ${place}`));
      }
      throw thread.resume(error);
    });
  }

  /** `margin` starts a line at this depth. `lead` comes before the value, and is one piece with a scalar. */
  private value(value: Value, margin: string, lead = ''): void {
    this.thread.step();
    const scalar = isStr(value) ? this.string(value) : this.scalar(value);
    if (scalar !== undefined) return this.emit(lead + scalar);
    if (lead !== '') this.emit(lead);
    if (this.enclosing.has(value)) throw valueError('Circular reference detected');
    if (this.style.checksCycles) this.enclosing.add(value);
    if (value instanceof Sequence) this.array(value, margin);
    else if (value instanceof Dict) this.object(value, margin);
    else this.within([value], this.replacement(value), margin);
    this.enclosing.delete(value);
  }

  private within(place: [Value, Value?], value: Value, margin: string, lead?: string): void {
    this.trail.push(place);
    this.thread.descend();
    this.value(value, margin, lead);
    this.thread.ascend();
    this.trail.pop();
  }

  private replacement(value: Value): Value {
    if (this.style.fallback === null) throw notSerializable(value);
    return call(this.thread, this.style.fallback, [value]);
  }

  private array(sequence: Sequence, margin: string): void {
    if (sequence.items.length === 0) return this.emit('[]');
    const inner = margin + (this.style.indent ?? '');
    for (let index = 0; index < sequence.items.length; index++) {
      const lead = (index === 0 ? '[' : this.style.itemSeparator) + inner;
      this.within([sequence, index], sequence.items[index], inner, lead);
    }
    if (margin !== '') this.emit(margin);
    this.emit(']');
  }

  private object(dict: Dict, margin: string): void {
    if (dict.count === 0) return this.emit('{}');
    const { thread, style } = this;
    const inner = margin + (style.indent ?? '');
    this.emit('{');
    const entries = toArray(thread, viewOf(dict, 'item')) as Tuple[];
    if (style.sortsKeys) sortValues(thread, entries);
    let isFirst = true;
    for (const entry of entries) {
      const key = this.key(entry.at(0));
      if (key === undefined) continue;
      if (!isFirst || inner !== '') this.emit(isFirst ? inner : style.itemSeparator + inner);
      isFirst = false;
      this.emit(key);
      this.emit(style.keySeparator);
      this.within([dict, entry.at(0)], entry.at(1), inner);
    }
    if (!isFirst && margin !== '') this.emit(margin);
    this.emit('}');
  }

  /** Gives `undefined` for one that is to be skipped. */
  private key(key: Value): string | undefined {
    if (isStr(key)) return this.string(key);
    const scalar = this.scalar(key);
    if (scalar === undefined && !this.style.skipsKeys)
      throw typeError(`keys must be str, int, float, bool or None, not ${typeName(key)}`);
    return scalar && `"${scalar}"`;
  }

  /** Python spells infinities and NaN as JavaScript does. */
  private scalar(value: Value): string | undefined {
    if (value === null || typeof value === 'boolean') return String(value);
    if (typeof value === 'number') return intToDecimal(value);
    if (value instanceof Sequence || value instanceof Dict) return undefined;
    if (typeOf(value).isSubtypeOf(intType)) return intToDecimal(toIndex(this.thread, value));
    if (!typeOf(value).isSubtypeOf(floatType)) return undefined;
    const float = toFloat(this.thread, value);
    if (Number.isFinite(float)) return floatRepr(float);
    if (this.style.allowsNan) return String(float);
    throw valueError(`Out of range float values are not JSON compliant: ${repr(this.thread, value)}`);
  }

  /** Python's escapes are JavaScript's, and for ASCII, one more for each other UTF-16 unit. */
  private string(str: Str): string {
    const { thread } = this;
    if (typeof str === 'string' && needsNoEscape(str)) return `"${str}"`;
    const { isAscii } = this.style;
    thread.reserve(str.length, MAX_ESCAPE_LENGTH);
    let size = str.length;
    const escaped = replaceCharacters(
      thread,
      textOf(str),
      isAscii ? /[^ !#-[\]-~]/g : /[^ !#-[\]-\uffff]/g,
      (unit) => {
        thread.step();
        const escape =
          unit <= '\\'
            ? JSON.stringify(unit).slice(1, -1)
            : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
        thread.checkSize((size += escape.length - 1));
        return escape;
      },
    );
    return `"${escaped}"`;
  }
}

function needsNoEscape(text: string): boolean {
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code < 0x20 || code > 0x7e || code === 0x22 || code === 0x5c) return false;
  }
  return true;
}

export function notSerializable(value: Value): EmlException {
  return typeError(`Object of type ${typeOf(value).shortName} is not JSON serializable`);
}
