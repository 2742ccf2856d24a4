/** The functions and handles through which a host uses the values that stay in a run. */
import { Coroutine } from '../../evaluate/coroutines.js';
import { CallRequest, perform, type Procedure } from '../../runtime/calls/procedure.js';
import { changeAttribute, getAttribute } from '../../runtime/operations/attributes.js';
import { toArray } from '../../runtime/operations/iterate.js';
import type { EmlObject, Value } from '../../runtime/values/value.js';
import type { Execution } from '../execution.js';
import type { ScriptFunction } from '../host-values.js';
import { handleWith, type EmlHandle, type HandleOperation } from './handle.js';

/** An `async def` is run to its result, as the host could do nothing with its coroutine. */
export function* calling(
  { bridge, thread }: Execution,
  callee: Value,
  args: readonly unknown[],
  isLive = false,
): Procedure<unknown> {
  const result = yield new CallRequest(callee, bridge.allToScript(args));
  return bridge.toHost(result instanceof Coroutine ? yield* result.finish(thread) : result, isLive);
}

export function functionFor(execution: Execution, callee: EmlObject, isLive: boolean): ScriptFunction {
  const procedure = (args: unknown[]): Procedure<unknown> => calling(execution, callee, args, isLive);
  return Object.assign(
    (...args: unknown[]) => execution.guard(() => perform(execution.thread, procedure(args))),
    { callAsync: (...args: unknown[]) => execution.guardAsync(procedure(args)) },
  );
}

export function handleFor(execution: Execution, value: EmlObject, isLive: boolean): EmlHandle {
  const { bridge, thread } = execution;
  function* callingMethod(name: string, args: readonly unknown[]): Procedure<unknown> {
    return yield* calling(execution, getAttribute(thread, value, name), args, isLive);
  }
  function carryOut(operation: HandleOperation, name: string, args: readonly unknown[]): unknown {
    switch (operation) {
      case 'get':
        return bridge.toHost(getAttribute(thread, value, name), isLive);
      case 'set':
        return changeAttribute(thread, value, name, bridge.toScript(args[0], name));
      case 'items':
        return bridge.allToHost(toArray(thread, value), isLive);
      case 'copy':
        return bridge.toHost(value);
      default:
        return perform(thread, callingMethod(name, args));
    }
  }
  return handleWith(value.type.name, (operation, name, args) => {
    if (typeof name !== 'string') throw new TypeError('the name of an attribute must be a string');
    return operation === 'callAsync'
      ? execution.guardAsync(callingMethod(name, args))
      : execution.guard(() => carryOut(operation, name, args));
  });
}
