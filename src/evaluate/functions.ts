/** `def` and `lambda`. */
import type { Decoration } from '../resolve/resolved.js';
import type { Parameters } from '../runtime/calls/parameters.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import { signatureOf } from '../syntax/forms.js';
import type { NodeBuilder, Steps } from './builder.js';
import { buildCode, type Watch } from './code.js';
import { AsyncFunction } from './coroutines.js';
import { buildDecorators, decorate } from './decorators.js';
import { docstringOf } from './docstring.js';
import { captureCells } from './frames.js';
import type { Evaluate, Node } from './nodes.js';
import type { ObservedFunction } from './observer.js';
import { PlainFunction, type FunctionCode } from './plain-function.js';
import { buildVariable } from './variables.js';

const UNDECORATED: Decoration = { temperature: 'neutral', cached: false, wrappers: [] };

export function buildLambda(builder: NodeBuilder, node: ast.Lambda): Evaluate {
  const code = builder.once(node, () =>
    buildCode(builder.nested('<lambda>'), {
      node,
      statements: [{ kind: 'Return', span: node.body.span, value: node.body }],
      parameters: parametersOf(builder, node),
      watch: watchCalls(builder, { node, className: undefined, decoration: UNDECORATED }),
    }),
  );
  return buildClosure(builder, node, code);
}

export function buildFunctionDefinition(builder: NodeBuilder, node: ast.FunctionDefinition): Steps {
  const { resolved, run, thread } = builder;
  const className = builder.classMembers && builder.scopeName;
  const definition: ObservedFunction = { node, className, decoration: resolved.decorationOf(node) };
  const code = builder.once(node, () =>
    buildCode(builder.nested(node.name.name), {
      node,
      statements: node.body,
      parameters: parametersOf(builder, node),
      doc: docstringOf(node.body),
      watch: watchCalls(builder, definition),
    }),
  );
  const decorators = buildDecorators(builder, node, definition);
  const closure = buildClosure(builder, node, code);
  const variable = buildVariable(builder, node.name);
  const site = builder.site(node);
  return function* (frame) {
    const wrappers = decorators(frame);
    const plain = closure(frame);
    const defined = node.isAsync ? new AsyncFunction(plain) : plain;
    variable.write(frame, wrappers.length === 0 ? defined : yield* decorate(thread, wrappers, defined));
    if (className === undefined) run.observer?.defineFunction?.(site, node, definition.decoration);
  };
}

function buildClosure(
  builder: NodeBuilder,
  node: ast.FunctionDefinition | ast.Lambda,
  code: FunctionCode,
): Node<PlainFunction> {
  const scope = builder.resolved.scopeOf(node);
  const defaults = signatureOf(node).defaults.map(({ parameter, value }) => ({
    parameter,
    operand: builder.expression(value),
  }));
  if (defaults.length === 0) return (frame) => new PlainFunction(code, captureCells(scope, frame));
  return (frame) => {
    const values = code.parameters.names.map((): Value | undefined => undefined);
    for (const { parameter, operand } of defaults) values[parameter] = operand.read(frame);
    return new PlainFunction(code, captureCells(scope, frame), values);
  };
}

function parametersOf({ resolved }: NodeBuilder, node: ast.FunctionDefinition | ast.Lambda): Parameters {
  const { positionalOnly, positional, keywordOnly, restPositional, restKeywords, defaults } =
    signatureOf(node);
  const names = node.parameters
    .slice(0, positional + keywordOnly)
    .map((each) => resolved.bindingOf(each).name);
  const withDefault = new Set(defaults.map(({ parameter }) => parameter));
  return {
    names,
    optional: names.map((_, index) => withDefault.has(index)),
    positionalOnlyCount: positionalOnly,
    positionalCount: positional,
    hasRest: restPositional,
    hasKeywordRest: restKeywords,
  };
}

function watchCalls(builder: NodeBuilder, definition: ObservedFunction): Watch | undefined {
  const { observer } = builder.run;
  if (!observer?.call && !observer?.return) return undefined;
  const site = builder.site(definition.node);
  return (frame) => {
    const args = frame.slice(0, definition.node.parameters.length) as Value[];
    observer.call?.(site, definition, args);
    return (result) => observer.return?.(site, definition, args, result);
  };
}
