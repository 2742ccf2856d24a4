import type { ImplicitCall } from '../../resolve/resolved.js';
import { BoundBuiltin } from '../../runtime/calls/builtin.js';
import { BoundMethod } from '../../runtime/calls/function.js';
import { CallRequest } from '../../runtime/calls/procedure.js';
import { typeOf, type Type } from '../../runtime/values/type.js';
import { isObject, type Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { buildArguments, isSimpleCall } from '../arguments.js';
import { gatherFrame, takesFrame } from '../calls.js';
import { readAll, type Evaluate, type Frame } from '../nodes.js';
import { buildRead } from '../variables.js';
import type { ResumableBuilder } from './builder.js';
import { callResumably, enterResumably, mayWaitIn } from './calling.js';
import { consumeResumably, mayConsume } from './consumers.js';
import { argumentOperands } from './operands.js';
import type { Pausing, Resumable, Scheduler } from './scheduler.js';
import { spilling, withOperands } from './spilling.js';

export function resumableCall(builder: ResumableBuilder, node: ast.Call): Resumable<Value> {
  const { plain } = builder;
  const { callee } = node;
  if (callee.kind === 'Attribute')
    return spilling(builder, [callee.object], (inner) => callMethod(inner, node, callee));
  return spilling(builder, [callee], (inner) =>
    withOperands(inner, argumentOperands(plain, node, plain.expression(callee).evaluate), (last) =>
      callFunction(last, node),
    ),
  );
}

/** Most targets cannot wait, and the plain node calls those. */
function callFunction(builder: ResumableBuilder, node: ast.Call): Resumable<Value> {
  const { scheduler, plain } = builder;
  const callee = plain.expression(node.callee);
  const plainCall = plain.compute(node).evaluate;
  const invoke = buildInvocation(builder, node);
  const consumes = mayConsume(node);
  return (frame) => {
    const target = callee.read(frame);
    return scheduler.mayWait && (consumes || mayWaitIn(target)) ? invoke(frame, target) : plainCall(frame);
  };
}

/**
 * The method is looked up before the arguments are evaluated. But that of a built-in value is left to the plain
 * node, once it is known to be there, since nothing can change it or see it looked up.
 */
function callMethod(builder: ResumableBuilder, node: ast.Call, callee: ast.Attribute): Resumable<Value> {
  const { plain, spareSlot: methodSlot } = builder;
  const object = plain.expression(callee.object);
  const attribute = plain.attribute(callee);
  const found: Evaluate = (frame) =>
    (frame[methodSlot] as Value | undefined) ?? attribute.read(object.read(frame));
  const rest = withOperands(
    builder.reserving(1),
    argumentOperands(plain, node, found),
    (inner): Resumable<Value> => {
      const plainCall = plain.compute(node).evaluate;
      const invoke = buildInvocation(inner, node);
      return (frame) => {
        const method = frame[methodSlot] as Value | undefined;
        return method === undefined ? plainCall(frame) : invoke(frame, method);
      };
    },
  );
  const consumes = mayConsume(node);
  let knownType: Type | undefined;
  return (frame) => {
    const owner = object.read(frame);
    const method = typeOf(owner) === knownType ? undefined : attribute.read(owner);
    if (!consumes && method instanceof BoundBuiltin && !(isObject(owner) && owner.ownAttribute))
      knownType = typeOf(owner);
    frame[methodSlot] = method;
    return rest(frame);
  };
}

/** Evaluates the arguments that are left, and calls the target with them. */
function buildInvocation(
  { scheduler, plain }: ResumableBuilder,
  node: ast.Call,
): (frame: Frame, callee: Value) => Pausing<Value> {
  if (!isSimpleCall(node)) {
    const request = buildArguments(plain, node);
    return (frame, callee) => callOrConsume(scheduler, request(frame, callee));
  }
  const args = node.args.map((arg) => plain.expression(arg));
  const site = plain.site(node);
  return (frame, callee) => {
    const self = callee instanceof BoundMethod ? callee.self : undefined;
    const target = callee instanceof BoundMethod ? callee.method : callee;
    if (scheduler.mayWait && takesFrame(target, self, args)) {
      const size = target.code.waitingBody()?.plan.frameSize ?? target.frameSize;
      return enterResumably(scheduler, target, gatherFrame(size, self, args, frame), site);
    }
    const values = readAll(args, frame);
    plain.thread.site = site;
    return callOrConsume(scheduler, new CallRequest(callee, values));
  };
}

function callOrConsume(scheduler: Scheduler, request: CallRequest): Pausing<Value> {
  const result = scheduler.mayWait ? consumeResumably(scheduler, request) : undefined;
  return result === undefined ? callResumably(scheduler, request) : result;
}

/** For syntax that calls a function by name. Python looks that up first, which shows if it is unbound. */
export function afterLookUp<Result>(
  builder: ResumableBuilder,
  node: ImplicitCall,
  rest: Resumable<Result>,
): Resumable<Result> {
  const callee = buildRead(builder.plain, node);
  return (frame) => {
    callee.read(frame);
    return rest(frame);
  };
}
