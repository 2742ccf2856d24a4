import { createClass } from '../../runtime/classes/create-class.js';
import type { UserClass } from '../../runtime/classes/user-class.js';
import { unsupported } from '../../runtime/halt.js';
import { toArray } from '../../runtime/operations/iterate.js';
import { unpacked } from '../../runtime/operations/unpack.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { isStr, textOf } from '../../runtime/values/text.js';
import type { Value } from '../../runtime/values/value.js';
import { callMethod } from '../general.js';
import { membersOf } from '../library-function.js';

/** `Enum("Suit", "CLUB HEART")`. The names may also be a list, a list of pairs or a dict. */
export function enumByCall(thread: Thread, base: UserClass, [title, names]: Value[]): UserClass {
  const name = textIn(title);
  const members = membersOf('__main__', name, {});
  listed(thread, names).forEach((entry, index) => {
    const [key, value] = isStr(entry) ? [entry, index + 1] : unpacked(thread, entry, 2);
    if (members.get(textIn(key)) !== undefined) throw unsupported('a name that an enum has twice');
    members.set(textIn(key), value);
  });
  return createClass(thread, { name, qualifiedName: name, moduleName: '__main__', bases: [base], members });
}

function listed(thread: Thread, names: Value): Value[] {
  if (isStr(names))
    return toArray(thread, callMethod(thread, callMethod(thread, names, 'replace', ',', ' '), 'split'));
  return toArray(thread, names instanceof Dict ? callMethod(thread, names, 'items') : names);
}

function textIn(name: Value): string {
  if (!isStr(name)) throw unsupported('a name in an enum that is not a str');
  return textOf(name);
}
