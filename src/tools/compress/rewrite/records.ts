/** Classes whose annotations are their fields: `NamedTuple` and `@dataclass`. */
import type { Context } from '../program.js';
import type { Assign, Block, Class, Expression, Of, Statement } from '../tree.js';
import { lastNameOf, nodesIn, rewrite, rewriteStatements } from '../walk.js';
import { Build } from './build.js';
import { isInert } from './generics.js';
import { withoutImport, type MemberOf } from './imported.js';

interface Field {
  readonly name: string;
  readonly statement: Assign | Of<'Declare'>;
  readonly value?: Expression;
}

export function spellOutRecords(body: Block, context: Context): Block {
  const tuples = withoutImport('typing', body, context, (result, memberOf) =>
    namedTuples(result, memberOf, context),
  );
  if (!importsDataclasses(context)) return tuples;
  for (const node of context.module.nodes)
    if (
      node.kind === 'Call' &&
      lastNameOf(node.callee) === 'dataclass' &&
      node.args.some(({ kind }) => kind !== 'Keyword')
    )
      context.module.refuse(node, "'dataclass' can be converted only as a decorator");
  // Any decorator may be `dataclass` under another name.
  return rewriteStatements(tuples, (node) =>
    node.kind === 'Class' && node.decorators.length > 0 ? withAnnotations(node, context) : undefined,
  );
}

/** The fields that a class pattern's positional parts stand for, if the class plainly shows them. */
export function positionalFields(type: Expression, { program, module }: Context): string[] | undefined {
  const bindings =
    type.kind === 'Name'
      ? [...module.variables.values()]
          .filter(({ name }) => name === type.name)
          .flatMap((each) => each.bindings)
      : [];
  const node = module.nodes.find((each) => each.kind === 'Class' && each.name === bindings[0]);
  if (node?.kind !== 'Class' || new Set(bindings).size > 1) return undefined;
  if (program.mentions('__match_args__', 'match_args', 'kw_only', 'init')) return undefined;
  const marks = [
    ...node.bases,
    ...node.decorators.flatMap((each) => (each.kind === 'Decorator' ? each.value : [])),
  ];
  const names = marks.map((mark) => lastNameOf(mark.kind === 'Call' ? mark.callee : mark));
  return ['dataclass', 'NamedTuple'].includes(names.join())
    ? fieldsOf(node)?.map(({ name }) => name)
    : undefined;
}

function importsDataclasses({ program }: Context): boolean {
  return [...program.modules.values()].some(({ nodes }) =>
    nodes.some(
      (node) => (node.kind === 'Import' || node.kind === 'ImportFrom') && node.module === 'dataclasses',
    ),
  );
}

/** Undefined if an annotation gives a field a special part, or a field is named twice, privately or in a block. */
function fieldsOf({ body }: Class): Field[] | undefined {
  const annotated = body.statements.flatMap((node) =>
    (node.kind === 'Assign' || node.kind === 'Declare') &&
    node.annotation &&
    !/^["']?[\w.]*ClassVar\b/.test(node.annotation)
      ? [node]
      : [],
  );
  const fields = annotated.flatMap((statement) => {
    const [target, value] =
      statement.kind === 'Assign' ? [statement.targets[0], statement.value] : [statement.target];
    const isPlain =
      target.kind === 'Name' &&
      !/^(__|self$)/.test(target.name) &&
      !/InitVar|KW_ONLY/.test(statement.annotation ?? '');
    return isPlain ? [{ name: target.name, statement, value }] : [];
  });
  const isFlat = body.statements.every((node) =>
    ['Assign', 'Declare', 'Def', 'Class', 'Evaluate', 'Word'].includes(node.kind),
  );
  return isFlat && new Set(fields.map(({ name }) => name)).size === annotated.length ? fields : undefined;
}

function namesBoundBy(node: Statement): string[] {
  if (node.kind === 'Def' || node.kind === 'Class') return [node.name.name];
  const targets = node.kind === 'Assign' ? node.targets.flatMap((target) => nodesIn(target)) : [];
  return targets.flatMap((each) => (each.kind === 'Name' ? each.name : []));
}

/** `collections` is imported where `typing` is. */
function namedTuples(body: Block, memberOf: MemberOf, context: Context): Block {
  const { program, module } = context;
  const library = module.leavesAlone('collections') ? 'collections' : program.freshName('collections');
  const result = rewriteStatements(body, (node, owner) =>
    node.kind === 'Class' && owner === 'Module' ? namedTuple(node, memberOf, library, context) : undefined,
  );
  if (result === body) return body;
  const first = result.statements.find((node) => 'module' in node && node.module === 'typing');
  const statements = result.statements.flatMap((node) =>
    node === first ? [new Build(node).import('collections', library), node] : node,
  );
  return { ...result, statements };
}

function namedTuple(
  node: Class,
  memberOf: MemberOf,
  library: string,
  { program }: Context,
): Statement[] | undefined {
  const isTuple =
    node.bases.length === 1 && memberOf(node.bases[0]) === 'NamedTuple' && node.decorators.length === 0;
  const fields = isTuple && !program.hasModule('collections') ? fieldsOf(node) : undefined;
  const bound = new Set(node.body.statements.flatMap(namesBoundBy));
  const defaults = fields?.flatMap(({ value }) => value ?? []) ?? [];
  if (
    !fields ||
    fields.some(({ value }, index) => !value && fields[index - 1]?.value) ||
    !defaults.every(
      (value) =>
        isInert(value) && !nodesIn(value).some((each) => each.kind === 'Name' && bound.has(each.name)),
    ) ||
    program.mentions('__mro__', '__bases__', 'mro')
  )
    return undefined;
  const build = new Build({ span: { start: node.span.start, end: node.span.start } });
  const { span } = build;
  const args = [build.text(node.name.name), build.text(fields.map(({ name }) => name).join(' '))];
  if (defaults.length > 0)
    args.push(
      build.keyword('defaults', {
        kind: 'List',
        span,
        items: defaults.map((value) => rewrite(value, (each) => ({ ...each, span }))),
      }),
    );
  const type = build.call(build.attribute(build.name(library), 'namedtuple'), ...args);
  const rest = node.body.statements.filter((each) => !fields.some(({ statement }) => statement === each));
  const start = rest[0]?.kind === 'Evaluate' && rest[0] === node.body.statements[0] ? 1 : 0;
  const place = { start: node.body.span.end, end: node.body.span.end };
  const atFields = new Build({ span: fields[0]?.statement.span ?? place });
  const slots = atFields.assign(atFields.name('__slots__'), {
    kind: 'Tuple',
    span: atFields.span,
    items: [],
  });
  const definition =
    rest.length === 0
      ? build.assign(node.name, type)
      : {
          ...node,
          bases: [type],
          body: { ...node.body, statements: [...rest.slice(0, start), slots, ...rest.slice(start)] },
        };
  return [definition];
}

/** The module `dataclasses` takes the fields from `__annotations__`, which can be assigned like any other name. */
function withAnnotations(node: Class, { module }: Context): Statement[] | undefined {
  const fields = fieldsOf(node);
  if (!fields) module.refuse(node.body, 'the fields of this class cannot be converted');
  if (!fields?.length) return undefined;
  const [{ statement: first }] = fields;
  const build = new Build({ span: { start: first.span.start, end: first.span.start } });
  const { span } = build;
  const items = fields.map(({ name, statement }): Expression => {
    const type = (statement.annotation ?? '').replace(/^(["'])(.*)\1$/, '$2');
    return { kind: 'Entry', span, key: build.text(name), value: build.text(type) };
  });
  const annotations = build.assign(build.name('__annotations__'), { kind: 'Dict', span, items });
  const statements = node.body.statements.flatMap((each) => (each === first ? [annotations, each] : each));
  return [{ ...node, body: { ...node.body, statements } }];
}
