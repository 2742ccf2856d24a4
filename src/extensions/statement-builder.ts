import type * as ast from '../syntax/ast.js';
import { withDecorator } from '../syntax/decorated.js';
import { KNOWN_DECORATORS } from '../syntax/forms.js';
import { ARITHMETIC_LEVEL } from '../syntax/operators.js';
import type { Body, StatementBuilder, NameOrText } from './builder.js';
import { checkedName, listOf, oneOf } from './node-intake.js';
import type { PartBuilder } from './part-builder.js';

export function statementBuilder(parts: PartBuilder): StatementBuilder {
  return { ...simpleBuilder(parts), ...compoundBuilder(parts), ...definitionBuilder(parts) };
}

function simpleBuilder(parts: PartBuilder) {
  const { node, take } = parts;
  return {
    evaluate: (expression) => node({ kind: 'ExpressionStatement', expression: take.expression(expression) }),
    assign: (value, target) =>
      node({ kind: 'Assign', value: take.expression(value), target: take.target(target) }),
    augment: (target, operator, value) =>
      node({
        kind: 'Augment',
        target: take.singleTarget(target),
        operator: oneOf(operator, [...Object.keys(ARITHMETIC_LEVEL), '**'], 'an operator that updates'),
        value: take.expression(value),
      }),
    overlay: (target, operator, value) =>
      node({
        kind: 'Overlay',
        target: parts.variable(target),
        operator: oneOf(operator, ['+', '-', '*', '/', '%'], "an overlay's operator"),
        value: take.expression(value),
      }),
    output: (value, end) => node({ kind: 'Output', value: take.expression(value), end: take.optional(end) }),
    delete: (targets) =>
      node({ kind: 'Delete', targets: listOf(targets, 'targets', 1).map((each) => take.singleTarget(each)) }),
    pass: () => node({ kind: 'Pass' }),
    break: () => node({ kind: 'Break' }),
    continue: () => node({ kind: 'Continue' }),
    return: (value) => node({ kind: 'Return', value: take.optional(value) }),
    raise: (exception, cause) =>
      cause
        ? node({ kind: 'Raise', exception: take.expression(exception), cause: take.expression(cause) })
        : node({ kind: 'Raise', exception: take.optional(exception) }),
  } satisfies Partial<StatementBuilder>;
}

function compoundBuilder(parts: PartBuilder) {
  const { node, take } = parts;
  const elseOf = (otherwise: Body | undefined) => otherwise && { otherwise: take.block(otherwise) };
  return {
    if: (test, body, otherwise) =>
      node({
        kind: 'If',
        branches: [node({ kind: 'Branch', test: take.expression(test), body: take.block(body) })],
        otherwise: otherwise && take.block(otherwise),
      }),
    while: (test, body, otherwise) =>
      node({ kind: 'While', test: take.expression(test), body: take.block(body), ...elseOf(otherwise) }),
    for: (target, iterable, body, otherwise) =>
      node({
        kind: 'For',
        target: take.target(target),
        iterable: take.expression(iterable),
        body: take.block(body),
        ...elseOf(otherwise),
      }),
    try: (body, handlers, { otherwise, finalizer } = {}) =>
      node({
        kind: 'Try',
        body: take.block(body),
        handlers: listOf(handlers, 'handlers', finalizer && !otherwise ? 0 : 1).map(({ type, alias, body }) =>
          node({
            kind: 'Handler',
            type: alias ? take.expression(type) : take.optional(type),
            alias: alias === undefined ? alias : parts.variable(alias),
            body: take.block(body),
          }),
        ),
        ...elseOf(otherwise),
        finalizer: finalizer && take.block(finalizer),
      }),
    with: (managers, body) => {
      const [first, ...others] = listOf(managers, 'managers', 1).map(({ manager, alias }) => ({
        manager: take.expression(manager),
        alias: alias && take.target(alias),
      }));
      return node({ kind: 'With', ...first, ...(others.length > 0 && { others }), body: take.block(body) });
    },
  } satisfies Partial<StatementBuilder>;
}

/** The statements that bind a name of their own. */
function definitionBuilder(parts: PartBuilder) {
  const { node, take } = parts;
  const variables = (names: readonly NameOrText[]): ast.Name[] =>
    listOf(names, 'names', 1).map((name) => parts.variable(name));
  return {
    function: (name, parameters, body, { isAsync = false } = {}) =>
      node({
        kind: 'Function',
        name: parts.variable(name),
        ...parts.parameters(parameters),
        body: take.block(body),
        isAsync,
        decorators: [],
      }),
    class: (name, bases, body) =>
      node({
        kind: 'Class',
        name: parts.variable(name),
        bases: take.expressions(bases),
        body: take.block(body),
      }),
    decorate: (definition, decorator, args) => {
      const fields =
        typeof decorator === 'string'
          ? {
              name: oneOf(decorator, KNOWN_DECORATORS, "one of EML's decorators"),
              args: args && parts.arguments(args),
            }
          : { name: '', expression: take.expression(decorator) };
      return withDecorator(take.definition(definition), node({ kind: 'Decorator', ...fields }));
    },
    import: (module, alias) => {
      const [first, ...submodules] = pathOf(module);
      return node({
        kind: 'Import',
        module: parts.variable(first),
        ...(submodules.length > 0 && { submodules }),
        ...(alias !== undefined && { alias: parts.variable(alias) }),
      });
    },
    fromImport: (module, name, alias = name) =>
      node({
        kind: 'FromImport',
        module: pathOf(module).join('.'),
        names: [{ name: checkedName(name), variable: parts.variable(alias) }],
      }),
    global: (names) => node({ kind: 'Global', names: variables(names) }),
    nonlocal: (names) => node({ kind: 'Nonlocal', names: variables(names) }),
  } satisfies Partial<StatementBuilder>;
}

function pathOf(module: string): string[] {
  return (typeof module === 'string' ? module.split('.') : [module]).map(checkedName);
}
