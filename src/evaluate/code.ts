/** The code of anything that runs in a frame of its own: a module, a class body, a function or a lambda. */
import type { ScopeNode } from '../resolve/resolved.js';
import { parseParameters, type Parameters } from '../runtime/calls/parameters.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { withCells } from './frames.js';
import type { Execute, Frame } from './nodes.js';
import { reportingFrame } from './observed-frames.js';
import type { FunctionCode } from './plain-function.js';
import { buildGeneratorStart, buildWaitingBody } from './resumable/bodies.js';

/** Is told when a body starts, and gives what to tell when it ends with a result. */
export type Watch = (frame: Frame) => (result: Value) => void;

export interface CodeSource {
  readonly node: ScopeNode;
  readonly statements: ast.Block;
  readonly parameters?: Parameters;
  readonly doc?: string;
  readonly watch?: Watch;
}

const NO_PARAMETERS = parseParameters([]);

/** `builder` is that of the body. */
export function buildCode(builder: NodeBuilder, source: CodeSource): FunctionCode {
  const { node, statements, parameters = NO_PARAMETERS, doc, watch } = source;
  const scope = builder.resolved.scopeOf(node);
  const info = {
    name: builder.scopeName,
    qualifiedName: scope.qualifiedName,
    moduleName: builder.module.name,
    doc,
  };
  const buildBody = (inner: NodeBuilder): Execute =>
    scope.isGenerator ? buildGeneratorStart(inner, node, statements, info) : inner.block(statements);
  return {
    ...info,
    parameters,
    frameSize: scope.slotCount,
    body: builder.body((inner) =>
      watched(watch, withCells(scope, reportingFrame(inner, node, buildBody(inner)))),
    ),
    waitingBody: lazily(() =>
      scope.isGenerator ? undefined : buildWaitingBody(builder, scope, statements, watch),
    ),
    captureSlots: scope.captures.map(({ to }) => to),
  };
}

function watched(watch: Watch | undefined, body: Execute): Execute {
  if (!watch) return body;
  return (frame) => {
    const finish = watch(frame);
    const result = (body(frame) as Value | undefined) ?? null;
    finish(result);
    return result;
  };
}

function lazily<Made>(make: () => Made): () => Made {
  let made: { readonly value: Made } | undefined;
  return () => (made ??= { value: make() }).value;
}
