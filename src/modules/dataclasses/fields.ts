/** The fields of a data class: the names in its `__annotations__`, after those of its bases. */
import { call } from '../../runtime/calls/call.js';
import type { UserClass } from '../../runtime/classes/user-class.js';
import { typeError, valueError } from '../../runtime/errors.js';
import { unsupported } from '../../runtime/halt.js';
import { optionalAttribute } from '../../runtime/operations/attributes.js';
import { isTruthy } from '../../runtime/operations/convert.js';
import { quote, repr, str } from '../../runtime/operations/repr.js';
import type { Thread } from '../../runtime/thread.js';
import { Dict } from '../../runtime/values/dict.js';
import { makeStr } from '../../runtime/values/text.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import { EmlObject, type Value } from '../../runtime/values/value.js';

const fieldType = new Type('Field', { moduleName: 'dataclasses' });

interface FieldOptions {
  readonly fallback?: Value | undefined;
  readonly factory?: Value | undefined;
  readonly isParameter: boolean;
  readonly isShown: boolean;
  readonly isCompared: boolean;
  readonly isHashed: boolean;
  /** Undefined leaves it to the class. */
  readonly isKeywordOnly?: boolean | undefined;
}

const PLAIN: FieldOptions = { isParameter: true, isShown: true, isCompared: true, isHashed: true };

export class Field extends EmlObject {
  constructor(
    readonly options: FieldOptions,
    readonly name = '',
  ) {
    super();
  }

  get type(): Type {
    return fieldType;
  }

  get hasDefault(): boolean {
    return this.options.fallback !== undefined || this.options.factory !== undefined;
  }

  makeDefault(thread: Thread): Value | undefined {
    const { factory, fallback } = this.options;
    return factory === undefined ? fallback : call(thread, factory, []);
  }

  override repr(): never {
    throw unsupported('printing a field of a data class');
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    if (name === 'name') return this.name ? makeStr(this.name) : null;
    if (name.startsWith('__')) return undefined;
    throw unsupported(`the attribute '${name}' of a field`);
  }
}

export function field(
  this: Thread,
  fallback?: Value,
  factory?: Value,
  init: Value = true,
  shown: Value = true,
  hashed: Value = null,
  compared: Value = true,
  _metadata?: Value,
  keywordOnly?: Value,
): Field {
  if (fallback !== undefined && factory !== undefined)
    throw valueError('cannot specify both default and default_factory');
  return new Field({
    fallback,
    factory,
    isParameter: isTruthy(this, init),
    isShown: isTruthy(this, shown),
    isCompared: isTruthy(this, compared),
    isHashed: isTruthy(this, hashed ?? compared),
    isKeywordOnly: keywordOnly === undefined ? undefined : isTruthy(this, keywordOnly),
  });
}

/** What a data class holds as `__dataclass_fields__`, where its subclasses and the module's functions find it. */
export class Description extends EmlObject {
  constructor(
    readonly fields: readonly Field[],
    readonly isFrozen: boolean,
  ) {
    super();
  }

  get type(): Type {
    throw unsupported("'__dataclass_fields__'");
  }
}

export const DESCRIPTION = '__dataclass_fields__';

/** Takes the `field(...)`s out of the class, and leaves their defaults. */
export function collectFields(
  thread: Thread,
  owner: UserClass,
  inherited: readonly Description[],
  isKeywordOnly: boolean,
): Field[] {
  const fields = new Map(inherited.flatMap((base) => base.fields).map((each) => [each.name, each]));
  for (const name of annotatedNames(thread, owner)) {
    const written = optionalAttribute(thread, owner, name);
    const options = written instanceof Field ? written.options : { ...PLAIN, fallback: written };
    if (written instanceof Field) owner.changeAttribute(thread, name, options.fallback);
    if (options.fallback !== undefined) checkDefault(thread, name, options.fallback);
    fields.set(name, new Field({ ...options, isKeywordOnly: options.isKeywordOnly ?? isKeywordOnly }, name));
  }
  const stray = owner.members.names().find((name) => owner.members.get(name) instanceof Field);
  if (stray) throw typeError(`${quote(stray)} is a field but has no type annotation`);
  return [...fields.values()];
}

function annotatedNames(thread: Thread, owner: UserClass): string[] {
  const annotations = owner.members.get('__annotations__') ?? new Dict();
  if (!(annotations instanceof Dict)) throw unsupported("'__annotations__' that is not a dict");
  return [...annotations.entries()].map(([key, type]) => {
    const name = str(thread, key);
    if (!/^(?!self$)[^\W\d]\w*$/.test(name) || /^[\w.]*(ClassVar|InitVar|KW_ONLY)\b/.test(str(thread, type)))
      throw unsupported(`the field ${quote(name)} of a data class`);
    return name;
  });
}

function checkDefault(thread: Thread, name: string, value: Value): void {
  const type = typeOf(value);
  if (optionalAttribute(thread, type, '__hash__') === null)
    throw valueError(
      `mutable default ${repr(thread, type)} for field ${name} is not allowed: use default_factory`,
    );
}
