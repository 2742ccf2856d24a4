/** The module `string`. */
import { getAttribute } from '../runtime/operations/attributes.js';
import { functions } from '../runtime/calls/builtin.js';
import { call } from '../runtime/calls/call.js';
import { inPython } from '../runtime/calls/declared.js';
import { isTruthy } from '../runtime/operations/convert.js';
import { toArray } from '../runtime/operations/iterate.js';
import type { ModuleFactory } from '../runtime/library.js';
import { List } from '../runtime/values/list.js';
import type { Thread } from '../runtime/thread.js';
import { strType } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import type { LibraryModule } from './library-module.js';

const LOWERCASE = 'abcdefghijklmnopqrstuvwxyz';
const UPPERCASE = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '0123456789';
const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';
const WHITESPACE = ' \t\n\r\v\f';

/** It goes through the methods of its arguments, so a wrong type fails as it does in Python. */
function capwords(this: Thread, text: Value, separator: Value = null): Value {
  const join = getAttribute(this, isTruthy(this, separator) ? separator : ' ', 'join');
  const words = toArray(this, call(this, getAttribute(this, text, 'split'), [separator]));
  const capitalize = getAttribute(this, strType, 'capitalize');
  const capitalized = words.map((word) => {
    this.step();
    return call(this, capitalize, [word]);
  });
  return call(this, join, [new List(capitalized)]);
}

const setUp: ModuleFactory = () => ({
  ascii_letters: LOWERCASE + UPPERCASE,
  ascii_lowercase: LOWERCASE,
  ascii_uppercase: UPPERCASE,
  digits: DIGITS,
  hexdigits: `${DIGITS}abcdefABCDEF`,
  octdigits: '01234567',
  printable: DIGITS + LOWERCASE + UPPERCASE + PUNCTUATION + WHITESPACE,
  punctuation: PUNCTUATION,
  whitespace: WHITESPACE,
  ...functions({ capwords: inPython(capwords, 's, sep=') }),
});

export const stringModule: LibraryModule = { setUp };
