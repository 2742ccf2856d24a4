/** The module `enum`, as far as `Enum` and `IntEnum` go. */
import { functions, typeTable } from '../../runtime/calls/builtin.js';
import { inPython } from '../../runtime/calls/declared.js';
import { createClass } from '../../runtime/classes/create-class.js';
import { Instance } from '../../runtime/classes/instance.js';
import { Metaclass } from '../../runtime/classes/metaclass.js';
import { ClassMethod } from '../../runtime/classes/method-kinds.js';
import type { Blueprint, UserClass } from '../../runtime/classes/user-class.js';
import { attributeError, typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import type { ModuleFactory } from '../../runtime/library.js';
import { addInts, isInt } from '../../runtime/numbers/int.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { repr, str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import type { Namespace } from '../../runtime/values/namespace.js';
import { makeStr } from '../../runtime/values/text.js';
import { Tuple } from '../../runtime/values/tuple.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import { EmlObject, isObject, type Int, type Value } from '../../runtime/values/value.js';
import { callBuiltin } from '../general.js';
import { LibraryFunction, membersOf, type Methods } from '../library-function.js';
import type { LibraryModule } from '../library-module.js';
import { EnumClass } from './enum-class.js';
import { intMethods } from './int-enum.js';

const autoType = new Type('auto', { moduleName: 'enum' });
const propertyType = new Type('property', { moduleName: 'enum' });

/** What would change how members are made, or hide the attributes that each has. */
const UNSUPPORTED_NAMES = /^(__new__|name|value|mro|_(?!missing_$)[^_](\w*[^_])?_)$/;

/** It stands for a number until the class is made, so the class's body cannot compute with it. */
class Auto extends EmlObject {
  get type(): Type {
    return autoType;
  }

  override binary(): never {
    throw unsupported("an operation on 'auto()'");
  }
}

/** A member's `name` or `value`. */
class MemberField extends EmlObject {
  constructor(private readonly name: string) {
    super();
  }

  get type(): Type {
    return propertyType;
  }

  override governsWrites(): true {
    return true;
  }

  override readFor(thread: Thread, member: Value | undefined, owner: Type): Value {
    if (member === undefined) throw attributeError(`${repr(thread, owner)} has no attribute '${this.name}'`);
    return getAttribute(thread, member, this.name === 'name' ? '_name_' : '_value_');
  }

  override writeFor(_thread: Thread, _member: Value, value: Value | undefined): never {
    throw attributeError(
      `<enum 'Enum'> cannot ${value === undefined ? 'delete' : 'set'} attribute '${this.name}'`,
    );
  }
}

class EnumType extends Metaclass {
  override make(thread: Thread, blueprint: Blueprint): UserClass {
    const created = new EnumClass(thread, blueprint);
    const closed = blueprint.ancestors.find((type) => type instanceof EnumClass && type.size() > 0);
    if (closed) throw typeError(`${created.repr()} cannot extend ${closed.repr()}`);
    if (blueprint.ancestors.some((type) => type instanceof EnumClass)) addMembers(thread, created);
    return created;
  }
}

function addMembers(thread: Thread, created: EnumClass): void {
  const { bodyNames } = created.blueprint;
  const refused = bodyNames.find((name) => UNSUPPORTED_NAMES.test(name));
  if (refused) throw unsupported(`'${refused}' in an enum`);
  const earlier: Value[] = [];
  for (const name of bodyNames) {
    const written = created.members.get(name) ?? null;
    if (/^__\w+__$|^_missing_$/.test(name) || name.startsWith(`_${created.name}__`) || isDescriptor(written))
      continue;
    if (
      written instanceof Type ||
      (written instanceof Tuple && written.items.some((item) => item instanceof Auto))
    )
      throw unsupported(`the value of '${name}' in an enum`);
    const value = written instanceof Auto ? nextNumber(thread, earlier) : written;
    earlier.push(value);
    created.addMember(thread, name, value);
  }
}

function isDescriptor(value: Value): boolean {
  if (value instanceof Instance) return value.special('__get__') !== undefined || value.governsWrites();
  return isObject(value) && value.readFor !== undefined;
}

function nextNumber(thread: Thread, earlier: readonly Value[]): Int {
  thread.charge(earlier.length);
  if (!earlier.every(isInt)) throw unsupported("'auto()' after a value that is not an int");
  return earlier.length === 0
    ? 1
    : addInts(
        earlier.reduce((a, b) => (b > a ? b : a)),
        1,
      );
}

function unique(this: Thread, enumeration: Value): Value {
  if (!(enumeration instanceof EnumClass)) throw unsupported("'unique' of what is not an enum");
  const aliases = [...enumeration.byName.entries()]
    .map(([name, member]) => [str(this, name), str(this, getAttribute(this, member, 'name'))])
    .filter(([name, first]) => name !== first);
  if (aliases.length === 0) return enumeration;
  throw valueError(
    `duplicate values found in ${enumeration.repr()}: ${aliases.map((names) => names.join(' -> ')).join(', ')}`,
  );
}

function label(thread: Thread, member: Value): string {
  return `${typeOf(member).shortName}.${str(thread, getAttribute(thread, member, '_name_'))}`;
}

const itself = (_: Thread, [self]: Value[]): Value => self;

const METHODS: Methods = {
  __repr__: [
    'self',
    (thread, [self]: Value[]) =>
      makeStr(`<${label(thread, self)}: ${repr(thread, getAttribute(thread, self, '_value_'))}>`),
  ],
  __str__: ['self', (thread, [self]: Value[]) => makeStr(label(thread, self))],
  __format__: [
    'self, format_spec',
    (thread, [self, spec]: Value[]) => callBuiltin(thread, 'format', [makeStr(str(thread, self)), spec]),
  ],
  __copy__: ['self', itself],
  __deepcopy__: ['self, memo', itself],
};

const enumType = new EnumType('EnumType', 'enum');

const setUp: ModuleFactory = (thread) => {
  const members = membersOf('enum', 'Enum', METHODS, {
    name: new MemberField('name'),
    value: new MemberField('value'),
    _missing_: new ClassMethod(new LibraryFunction('enum', 'Enum._missing_', 'cls, value', () => null)),
  });
  const keywords = new Map([['metaclass', enumType]]);
  const define = (name: string, bases: Value[], own: Namespace): UserClass =>
    createClass(thread, { name, qualifiedName: name, moduleName: 'enum', bases, members: own, keywords });
  const plain = define('Enum', [], members);
  return {
    Enum: plain,
    IntEnum: define('IntEnum', [plain], membersOf('enum', 'IntEnum', intMethods())),
    auto: autoType,
    ...functions({ unique: inPython(unique, 'enumeration') }),
  };
};

export const enumModule: LibraryModule = {
  setUp,
  tables: [typeTable(autoType, { construct: [() => new Auto(), 0] })],
};
