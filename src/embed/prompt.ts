/** What a prompt needs of an interpreter. Listing names looks only at what is stored, and never runs a script's code. */
import type { Executable } from '../resolve/executable.js';
import { isCallable } from '../runtime/calls/callable.js';
import { findAttribute } from '../runtime/operations/attributes.js';
import { perform } from '../runtime/calls/procedure.js';
import { repr } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { Type, typeOf } from '../runtime/values/type.js';
import { isObject, type Value } from '../runtime/values/value.js';
import type { Interpreter } from './interpreter.js';

/** Runs a program, prints the value of a last expression, and keeps it as `_`. Any `sys.exit` is thrown. */
export function runAndShow({ execution, topLevel }: Interpreter, program: Executable): void {
  const { thread, main } = execution;
  execution.guard(() => {
    const value = perform(execution.thread, topLevel.declaring(program, execution.executing(program)));
    if (value === null) return;
    thread.write(`${repr(thread, value)}\n`);
    if (!topLevel.declared.has('_')) main.globals.set('_', value);
  });
}

/** The variables that hold something to call. */
export function callableNames({ topLevel }: Interpreter): string[] {
  return topLevel.names().filter((name) => isCallable(topLevel.get(name) ?? null));
}

export function builtinNames({ execution, extensions }: Interpreter): string[] {
  return [...execution.thread.library.builtins.keys(), ...extensions.builtins.keys()];
}

/** Those that need no file. */
export function suppliedModuleNames({ execution, extensions }: Interpreter): string[] {
  return [...execution.thread.library.modules.keys(), ...extensions.modules.keys()];
}

/** The attributes of `a.b.c`, given as its names. A quote in place of `a` stands for any string. */
export function attributeNamesAt(interpreter: Interpreter, path: readonly string[]): string[] {
  const owner = valueAt(interpreter, path);
  return owner === undefined ? [] : attributeNames(interpreter.execution.thread, owner);
}

/** Follows `a.b.c` without asking `__getattr__`. */
function valueAt(
  { execution, topLevel }: Interpreter,
  [root, ...attributes]: readonly string[],
): Value | undefined {
  let value = /^["']$/.test(root) ? '' : topLevel.get(root);
  try {
    if (value === undefined) value = execution.builtin(root);
    for (const name of attributes) {
      if (value !== undefined) value = findAttribute(execution.thread, value, name);
    }
    return value;
  } catch {
    // An attribute that is unsupported has nothing to offer.
    return undefined;
  }
}

function attributeNames(thread: Thread, value: Value): string[] {
  const own = (isObject(value) && value.ownAttributeNames?.()) || [];
  return own.concat(
    memberNames(thread, typeOf(value)),
    value instanceof Type ? memberNames(thread, value) : [],
  );
}

function memberNames(thread: Thread, type: Type | undefined): string[] {
  if (!type) return [];
  const members = thread.library.tables.get(type)?.members.keys() ?? [];
  return [...(type.ownAttributeNames?.() ?? []), ...members, ...memberNames(thread, type.base)];
}
