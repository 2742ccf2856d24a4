/** What the library has. The answers come from the library itself, on a thread that runs no program. */
import { CallbackHost } from '../../embed/callback-host.js';
import { DEFAULT_LIMITS } from '../../embed/limits.js';
import { library } from '../../modules/index.js';
import { BoundBuiltin, findMember, Method, NativeCallable } from '../../runtime/calls/builtin.js';
import { call, constructorOf } from '../../runtime/calls/call.js';
import { Halt } from '../../runtime/halt.js';
import { getAttribute } from '../../runtime/operations/attributes.js';
import { Thread } from '../../runtime/thread.js';
import { EmlException } from '../../runtime/values/exception.js';
import { Type, typeOf } from '../../runtime/values/type.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import type { Native, NativeInstance } from './meaning.js';

/** The types whose values all have the same attributes, so that an empty one can stand for any. */
const UNIFORM_TYPES = ['str', 'bytes', 'int', 'float', 'list', 'tuple', 'dict', 'set', 'frozenset'];

const modules = new Map<string, ReadonlyMap<string, Value>>();
const samples = new Map<string, Native>();
let idleThread: Thread | undefined;

/** Its limits start afresh, however long an editor has been open. */
function thread(): Thread {
  idleThread ??= new Thread(new CallbackHost('', { seed: 0 }), library, DEFAULT_LIMITS);
  idleThread.restart();
  return idleThread;
}

export function libraryModule(name: string): ReadonlyMap<string, Value> | undefined {
  const setUp = library.modules.get(name);
  if (setUp && !modules.has(name)) modules.set(name, new Map(Object.entries(setUp(thread()))));
  return modules.get(name);
}

/** Takes one of the uniform types. */
export function sampleOf(typeName: string): Native {
  let sample = samples.get(typeName);
  sample ??= { kind: 'native', value: call(thread(), library.builtins.get(typeName) as Type, []) };
  samples.set(typeName, sample);
  return sample;
}

/** What calling a value of the library gives. */
export function nativeResult(callee: Value): Native | NativeInstance | undefined {
  if (callee === library.builtins.get('input')) return sampleOf('str');
  if (callee === library.builtins.get('sorted')) return sampleOf('list');
  if (!(callee instanceof Type) || ['type', 'super'].includes(callee.name)) return undefined;
  return UNIFORM_TYPES.includes(callee.name)
    ? sampleOf(callee.name)
    : { kind: 'native instance', type: callee };
}

/** What reading the attribute would do. */
export function nativeAttribute(value: Value, name: string): Native | 'missing' | 'unsupported' {
  try {
    return { kind: 'native', value: getAttribute(thread(), value, name) };
  } catch (error) {
    if (error instanceof Halt) return 'unsupported';
    if (error instanceof EmlException) return 'missing';
    throw error;
  }
}

export function nativeMethod(type: Type, name: string): Native | undefined {
  const member = findMember(thread(), type, name);
  if (!(member instanceof NativeCallable)) return undefined;
  return { kind: 'native', value: member instanceof Method ? new BoundBuiltin(member, null) : member };
}

export function nativeMemberNames(owner: Native | NativeInstance): string[] {
  if (owner.kind === 'native instance') return namesInTables(owner.type);
  const { value } = owner;
  const own = (isObject(value) && value.ownAttributeNames?.()) || [];
  return [...own, ...namesInTables(value instanceof Type ? value : typeOf(value))];
}

function namesInTables(type: Type | undefined): string[] {
  return type ? [...(library.tables.get(type)?.members.keys() ?? []), ...namesInTables(type.base)] : [];
}

/** Whether the values of any type of the library have this attribute. */
export function isNativeMemberName(name: string): boolean {
  return [...library.tables.values()].some(({ members }) => members.has(name));
}

/** The function that a call of this value reaches, and whether the call must pass its `self`. */
export function nativeCallee(value: Value): { callee: NativeCallable; passesSelf: boolean } | undefined {
  if (value instanceof BoundBuiltin) return { callee: value.method, passesSelf: false };
  const callee = constructorOf(library, value) ?? value;
  return callee instanceof NativeCallable ? { callee, passesSelf: callee instanceof Method } : undefined;
}
