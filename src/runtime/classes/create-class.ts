import type { Keywords } from '../calls/parameters.js';
import { unsupported } from '../halt.js';
import type { Thread } from '../thread.js';
import type { Namespace } from '../values/namespace.js';
import { isObject, type Cell, type Value } from '../values/value.js';
import { callWithKeywords } from '../calls/call.js';
import { ProgramFunction } from '../calls/function.js';
import { getAttribute } from '../operations/attributes.js';
import { addNote } from '../operations/raise.js';
import { exceptionTypes } from '../values/exception-types.js';
import type { EmlException } from '../values/exception.js';
import { isStr, makeStr, textOf } from '../values/text.js';
import { objectType } from '../values/type.js';
import { refuseUnsupported, UserClass } from './user-class.js';
import { checkBase, principalBase } from './bases.js';
import { DeclaredSlot, layoutFor } from './declared-slots.js';
import { linearize } from './linearize.js';
import { metaclassFor } from './metaclass.js';
import { ClassMethod, StaticMethod } from './method-kinds.js';
import { superOf } from './super.js';

export interface ClassDefinition {
  readonly name: string;
  readonly qualifiedName: string;
  readonly moduleName: string;
  readonly bases: readonly Value[];
  /** What the body bound, after `__module__`. The class takes it over. */
  readonly members: Namespace;
  readonly keywords?: Keywords | undefined;
  /** The `__class__` of its methods. It is filled before any of the program's code runs. */
  readonly classCell?: Cell | undefined;
}

/** Functions of these names need no decorator. */
const IMPLIED_KINDS = {
  __new__: StaticMethod,
  __init_subclass__: ClassMethod,
  __class_getitem__: ClassMethod,
};

/** What a `class` statement does once its body has run. */
export function createClass(thread: Thread, definition: ClassDefinition): UserClass {
  const { name, qualifiedName, moduleName, members, classCell } = definition;
  const keywords = new Map(definition.keywords);
  const bases = definition.bases.length === 0 ? [objectType] : definition.bases.map(checkBase);
  const metaclass = metaclassFor(keywords.get('metaclass'), bases);
  keywords.delete('metaclass');
  const base = principalBase(bases);
  const bodyNames = members.names();
  checkBody(members, moduleName);
  const layout = layoutFor(thread, name, members, [base, ...bases]);
  const ancestors = linearize(thread, bases);
  // The slots' descriptors need the class, and come before the implied members.
  layout.slots.forEach((slot) => members.cellOf(slot));
  addImpliedMembers(members);
  const blueprint = {
    name,
    qualifiedName,
    moduleName,
    members,
    base,
    bases,
    ancestors,
    layout,
    bodyNames,
    metaclass,
  };
  const created = metaclass?.make(thread, blueprint) ?? new UserClass(thread, blueprint);
  for (const slot of layout.slots) created.changeAttribute(thread, slot, new DeclaredSlot(created, slot));
  if (classCell) classCell.value = created;
  announceNames(thread, created);
  const hook = getAttribute(thread, superOf(thread, created, created), '__init_subclass__');
  callWithKeywords(thread, hook, [], keywords);
  metaclass?.complete?.(thread, created);
  return created;
}

function checkBody(members: Namespace, moduleName: string): void {
  members.names().forEach(refuseUnsupported);
  const module = members.get('__module__');
  if (!isStr(module) || textOf(module) !== moduleName) throw unsupported("changing a class's '__module__'");
}

function addImpliedMembers(members: Namespace): void {
  for (const [name, Kind] of Object.entries(IMPLIED_KINDS)) {
    const member = members.get(name);
    if (member instanceof ProgramFunction) members.set(name, new Kind(member));
  }
  if (members.get('__doc__') === undefined) members.set('__doc__', null);
  if (members.get('__eq__') !== undefined && members.get('__hash__') === undefined)
    members.set('__hash__', null);
}

/** Calls each member's `__set_name__`. */
function announceNames(thread: Thread, created: UserClass): void {
  const { members } = created;
  for (const [name, member] of members.names().map((each) => [each, members.get(each)] as const)) {
    if (!isObject(member) || !member.callSpecial) continue;
    const explain = (error: EmlException): never => {
      const note = `Error calling __set_name__ on '${member.type.name}' instance '${name}' in '${created.name}'`;
      addNote(thread, error, makeStr(note));
      throw thread.resume(error);
    };
    const announce = (): Value | undefined =>
      member.callSpecial?.(thread, '__set_name__', created, makeStr(name));
    thread.attempt(announce, exceptionTypes.BaseException, explain);
  }
}
