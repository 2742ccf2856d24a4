/**
 * Classes whose annotations are their fields: `NamedTuple` and `@dataclass`. One that asks for more than is written
 * out here stays as it is, and is refused for its import.
 */
import { Source } from '../../../syntax/source.js';
import type { Context } from '../program.js';
import { readPython } from '../python/read.js';
import type { Block, Class, Expression, Node, Statement } from '../tree.js';
import { isAtom, nodesIn, rewrite, rewriteStatements } from '../walk.js';
import { Build } from './build.js';
import { dataclassMethods, METHOD_BUILTINS, ORDERINGS, type DataField } from './dataclass-methods.js';
import { withoutImport, type MemberOf } from './imported.js';

interface Field {
  readonly name: string;
  readonly statement: Statement;
  readonly value?: Expression;
}

export function spellOutRecords(body: Block, context: Context): Block {
  const tuples = withoutImport('typing', body, context, (result, memberOf) =>
    rewriteStatements(result, (node, owner) =>
      node.kind === 'Class' && owner === 'Module' ? namedTuple(node, memberOf, context) : undefined,
    ),
  );
  return withoutImport('dataclasses', tuples, context, (result, memberOf) =>
    rewriteStatements(result, (node) =>
      node.kind === 'Class' ? dataclass(node, memberOf, context) : undefined,
    ),
  );
}

/** Undefined if an annotation gives a field a special part, or a field is named twice or privately. */
function fieldsOf({ body }: Class): Field[] | undefined {
  const annotated = body.statements.flatMap((node) =>
    (node.kind === 'Assign' || node.kind === 'Declare') && node.annotation ? [node] : [],
  );
  const fields = annotated.flatMap((statement) => {
    const target = statement.kind === 'Assign' ? statement.targets[0] : statement.target;
    const isPlain =
      target.kind === 'Name' &&
      !/^(__|self$)/.test(target.name) &&
      !/ClassVar|InitVar|KW_ONLY/.test(statement.annotation ?? '');
    return isPlain
      ? [{ name: target.name, statement, value: statement.kind === 'Assign' ? statement.value : undefined }]
      : [];
  });
  const isInOrder = fields.every(
    ({ value }, index) => value !== undefined || fields[index - 1]?.value === undefined,
  );
  const isFlat = body.statements.every((node) =>
    ['Assign', 'Declare', 'Def', 'Evaluate', 'Word'].includes(node.kind),
  );
  return isInOrder && isFlat && new Set(fields.map(({ name }) => name)).size === annotated.length
    ? fields
    : undefined;
}

function namedTuple(node: Class, memberOf: MemberOf, { program, module }: Context): Statement[] | undefined {
  const isTuple =
    node.bases.length === 1 && memberOf(node.bases[0]) === 'NamedTuple' && node.decorators.length === 0;
  const fields = isTuple && !program.hasModule('collections') ? fieldsOf(node) : undefined;
  const defaults = fields?.flatMap(({ value }) => value ?? []) ?? [];
  if (
    !fields ||
    !defaults.every((value) => isAtom(value) && value.kind !== 'Name') ||
    program.mentions('__mro__', '__bases__', 'mro')
  )
    return undefined;
  const build = new Build({ span: { start: node.span.start, end: node.span.start } });
  const { span } = build;
  const library = module.leavesAlone('collections') ? 'collections' : program.freshName('collections');
  const args = [build.text(node.name.name), build.text(fields.map(({ name }) => name).join(' '))];
  if (defaults.length > 0)
    args.push(
      build.keyword('defaults', { kind: 'List', span, items: defaults.map((value) => ({ ...value, span })) }),
    );
  const type = build.call(build.attribute(build.name(library), 'namedtuple'), ...args);
  const rest = node.body.statements.filter((each) => !fields.some(({ statement }) => statement === each));
  const slots = build.assign(build.name('__slots__'), { kind: 'Tuple', span, items: [] });
  const definition =
    rest.length === 0
      ? build.assign(node.name, type)
      : { ...node, bases: [type], body: { ...node.body, statements: [...rest, slots] } };
  return [build.import('collections', library), definition];
}

function dataclass(node: Class, memberOf: MemberOf, context: Context): Statement[] | undefined {
  const decorator = node.decorators.at(-1);
  if (
    decorator?.kind !== 'Decorator' ||
    node.bases.length > 0 ||
    !context.module.leavesAlone(...METHOD_BUILTINS)
  )
    return undefined;
  const { value } = decorator;
  const options = value.kind === 'Call' ? value.args.map(switchedOn) : [];
  if (
    memberOf(value.kind === 'Call' ? value.callee : value) !== 'dataclass' ||
    options.some((name) => name !== 'order')
  )
    return undefined;
  const fields = fieldsOf(node);
  const described = fields?.map((field) => describe(field, memberOf));
  if (
    !fields ||
    !described?.every((field) => field !== undefined) ||
    fields.some(({ name }) => METHOD_BUILTINS.includes(name))
  )
    return undefined;
  const statements = node.body.statements.filter(
    (each) => !fields.some(({ statement }, index) => statement === each && described[index].factory),
  );
  const own = new Set(
    statements.flatMap((each) =>
      each.kind === 'Def'
        ? each.name.name
        : each.kind === 'Assign' && !each.annotation
          ? namesIn(each.targets)
          : [],
    ),
  );
  if (
    fields.some(({ name }) => own.has(name)) ||
    ['__hash__', ...(options.length > 0 ? Object.keys(ORDERINGS) : [])].some((name) => own.has(name)) ||
    context.program.mentions('__doc__', '__match_args__')
  )
    return undefined;
  const methods = parsedAt(node, dataclassMethods(described, own, options.length > 0));
  return [
    {
      ...node,
      decorators: node.decorators.slice(0, -1),
      body: { ...node.body, statements: [...statements, ...methods] },
    },
  ];
}

function namesIn(targets: readonly Expression[]): string[] {
  return targets
    .flatMap((target) => nodesIn(target))
    .flatMap((each) => (each.kind === 'Name' ? each.name : []));
}

/** The `name` of `name=True`. */
function switchedOn(node: Expression): string | undefined {
  return node.kind === 'Keyword' && node.value.kind === 'Constant' && node.value.text === 'True'
    ? node.label.name
    : undefined;
}

/** Python rejects a default that can change, so only what plainly cannot will do. */
function describe({ name, value }: Field, memberOf: MemberOf): DataField | undefined {
  if (!value || (isAtom(value) && value.kind !== 'Name')) return { name, hasDefault: value !== undefined };
  if (value.kind !== 'Call' || memberOf(value.callee) !== 'field' || value.args.length !== 1)
    return undefined;
  const [only] = value.args;
  if (only.kind !== 'Keyword' || only.label.name !== 'default_factory' || only.value.kind !== 'Name')
    return undefined;
  return ['list', 'dict', 'set'].includes(only.value.name)
    ? { name, hasDefault: true, factory: only.value.name }
    : undefined;
}

/** Statements that stand at the end of a class. */
function parsedAt({ body }: Class, python: string): readonly Statement[] {
  // The span of a statement with a block takes in the blank lines after it.
  const simple = nodesIn(body).filter((node) => !('body' in node || 'branches' in node || 'cases' in node));
  const end = simple.reduce((last, { span }) => Math.max(last, span.end), 0);
  const { body: parsed } = readPython(new Source('', python), () => undefined);
  return rewrite(parsed, (node): Node => ({ ...node, span: { start: end, end } })).statements;
}
