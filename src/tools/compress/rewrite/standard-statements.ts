/** The statements that standard EML can say at greater length. */
import type { Context } from '../program.js';
import type { Assign, Block, Call, Expression, ImportFrom, Of, Statement } from '../tree.js';
import { isAtom, plainText, rewriteStatements, type Owner } from '../walk.js';
import { asAssignment } from './assignments.js';
import { Build, Temporaries } from './build.js';
import { callsBuiltin, isPositional } from './idioms.js';

export function standardStatements(body: Block, context: Context): Block {
  return rewriteStatements(body, (node, owner) => {
    const build = new Build(node);
    switch (node.kind) {
      case 'Augment':
        if (
          !['//', '**'].includes(node.operator) ||
          context.program.mentions('__ifloordiv__', '__ipow__', 'array')
        )
          return undefined;
        return asAssignment(node, owner, context, (old) => build.join(node.operator, old, node.value));
      case 'Assign':
        return parallel(node, owner, context);
      case 'Assert':
        return context.module.leavesAlone('AssertionError') ? [assertion(node)] : undefined;
      case 'With':
        return [nested(node)];
      case 'ImportFrom':
        return owner === 'Class' ? undefined : members(node, context);
      case 'Evaluate':
        return node.value.kind === 'Call' ? printing(node.value, context) : undefined;
      case 'Class':
        return [{ ...node, body: filled(node.body) }];
      default:
        return undefined;
    }
  });
}

/** `a, b = b, a` */
function parallel(node: Assign, owner: Owner, { program }: Context): Statement[] | undefined {
  const [target] = node.targets;
  const { value } = node;
  if (target.kind !== 'Tuple' || value.kind !== 'Tuple' || target.items.length !== value.items.length)
    return undefined;
  if (![...target.items, ...value.items].every(isPositional)) return undefined;
  const build = new Build(node);
  const temporaries = new Temporaries(build, program, owner);
  const values = value.items.map((item) =>
    isAtom(item) && item.kind !== 'Name' ? item : temporaries.hold(item),
  );
  return temporaries.around(...target.items.map((item, index) => build.assign(item, values[index])));
}

function assertion(node: Of<'Assert'>): Statement {
  const { span, test, message } = node;
  const build = new Build(node);
  const value = message ? build.call('AssertionError', message) : build.name('AssertionError');
  const body = build.block({ kind: 'Raise', span, value });
  return { kind: 'If', span, branches: [{ kind: 'Branch', span, test: build.not(test), body }] };
}

function nested(node: Of<'With'>): Statement {
  const [first, ...rest] = node.managers;
  if (rest.length === 0) return node;
  return {
    ...node,
    managers: [first],
    body: { ...node.body, statements: [nested({ ...node, managers: rest })] },
  };
}

/** It binds the module's name too, which must be free for that. */
function members(node: ImportFrom, { module }: Context): Statement[] | undefined {
  const build = new Build(node);
  const isTaken = [...module.variables.keys()].some(
    (name) =>
      name.name === node.module && module.variables.get(name)?.bindings.includes(name) && !isImportOf(name),
  );
  if (
    isTaken ||
    node.module.includes('.') ||
    module.nodes.some((each) => each.kind === 'Try' && each.body.statements.includes(node))
  )
    return undefined;
  const assignments = node.members.map(({ label, target }) =>
    build.assign(target, build.attribute(build.name(node.module), label.name)),
  );
  return [build.import(node.module), ...assignments];

  function isImportOf(name: Expression): boolean {
    return module.nodes.some(
      (each) => each.kind === 'Import' && each.target === name && each.module === node.module,
    );
  }
}

/** `print` with `sep` or `end`, if nothing among its arguments can act before another is shown. */
function printing(call: Call, context: Context): Statement[] | undefined {
  const { program, module } = context;
  const values = call.args.filter(isPositional);
  if (
    !callsBuiltin(call, 'print', context) ||
    values.length === call.args.length ||
    !module.leavesAlone('str')
  )
    return undefined;
  const options = new Map(
    call.args.flatMap((each) => (each.kind === 'Keyword' ? [[each.label.name, each.value] as const] : [])),
  );
  const [separator, end] = [options.get('sep'), options.get('end')];
  const between = separator ? plainText(separator) : ' ';
  if (values.length + [separator, end].filter(Boolean).length < call.args.length || between === undefined)
    return undefined;
  const canAct = [...values.slice(1), ...(end ? [end] : [])].some((each) => !isAtom(each));
  if (values.length > 1 && (canAct || program.mentions('__str__', '__repr__'))) return undefined;
  const build = new Build(call);
  const pieces = values.flatMap((each, index) => [
    ...(index > 0 && between !== '' ? [build.text(between)] : []),
    values.length === 1 || plainText(each) !== undefined ? each : build.call('str', each),
  ]);
  return [
    {
      kind: 'Output',
      span: call.span,
      value: pieces.length > 0 ? build.join('+', ...pieces) : build.text(''),
      end,
    },
  ];
}

/** A class that says nothing else gets the `__doc__` that it would have anyway. */
function filled(body: Block): Block {
  const statements = body.statements.filter(({ kind }) => kind !== 'Word');
  if (statements.length > 0) return { ...body, statements };
  const build = new Build(body.statements.at(0) ?? body);
  return { ...body, statements: [build.assign(build.name('__doc__'), build.constant('None'))] };
}
