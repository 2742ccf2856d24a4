/** Types that stand where the program runs, and have a plainer equal: `Stack[int]()` and `isinstance(x, int | str)`. */
import type { Context } from '../program.js';
import type { Block, Call, Class, Expression, Node } from '../tree.js';
import { isName, nodesIn, rewrite } from '../walk.js';
import { callsBuiltin } from './idioms.js';

const GENERIC_BUILTINS = ['list', 'dict', 'set', 'frozenset', 'tuple', 'type'];
const GENERIC_COLLECTIONS = ['deque', 'defaultdict', 'OrderedDict', 'Counter'];
const PLAIN_BUILTINS = ['bool', 'bytes', 'float', 'int', 'range', 'str'];
/** An instance that was made through a subscript holds that in an attribute. */
const OBSERVERS = ['__dict__', 'vars', 'dir', '__orig_class__', '__orig_bases__', '__setattr__'];

/** Whether evaluating it can do nothing but give a value. */
export function isInert(node: Expression): boolean {
  return nodesIn(node).every(
    ({ kind }) => !['Call', 'Walrus', 'Yield', 'Field', 'Comprehension'].includes(kind),
  );
}

/** What the names of a program's classes, and of the library's, stand for. */
export class Classes {
  private readonly own = new Map<string, Class>();

  constructor(private readonly context: Context) {
    for (const { nodes } of context.program.modules.values())
      for (const node of nodes) if (node.kind === 'Class') this.own.set(node.name.name, node);
  }

  isClass(node: Expression): boolean {
    if (node.kind !== 'Name') return false;
    const isBuiltin = [...PLAIN_BUILTINS, ...GENERIC_BUILTINS].includes(node.name);
    return this.own.has(node.name) || (isBuiltin && this.context.module.leavesAlone(node.name));
  }

  /** Whether it takes types in a subscript, and does nothing with them. */
  isGeneric(node: Expression): boolean {
    const { module, program } = this.context;
    if (node.kind === 'Attribute')
      return isName(node.object, 'collections') && GENERIC_COLLECTIONS.includes(node.label.name);
    if (node.kind !== 'Name') return false;
    if (this.own.has(node.name)) return this.isOwnGeneric(node) && !program.mentions('__class_getitem__');
    if (GENERIC_BUILTINS.includes(node.name)) return module.leavesAlone(node.name);
    const isImported = (each: Node): boolean =>
      each.kind === 'ImportFrom' &&
      each.module === 'collections' &&
      each.members.some(({ target }) => target.name === node.name);
    return GENERIC_COLLECTIONS.includes(node.name) && module.nodes.some(isImported);
  }

  isOwnGeneric(node: Expression): boolean {
    const own = node.kind === 'Name' ? this.own.get(node.name) : undefined;
    return own !== undefined && (own.hasTypeParameters || own.bases.some(({ kind }) => kind === 'Subscript'));
  }
}

export function dropTypeArguments(body: Block, context: Context): Block {
  const classes = new Classes(context);
  const isObserved = context.program.mentions(...OBSERVERS);
  const plain = (node: Expression): Expression =>
    node.kind === 'Subscript' && !isObserved && classes.isGeneric(node.object) && isInert(node.index)
      ? node.object
      : node;
  return rewrite(body, (node) => {
    if (node.kind === 'Class' && node.bases.some((base) => plain(base) !== base))
      return { ...node, bases: node.bases.map(plain) };
    if (node.kind !== 'Call') return undefined;
    if (plain(node.callee) !== node.callee) return { ...node, callee: plain(node.callee) };
    return callsBuiltin(node, 'isinstance', context) ? withoutUnion(node, classes) : undefined;
  });
}

/** Once its class has lost its type parameters, a subscript that is left would raise. */
export function refuseTypeArguments(body: Block, context: Context): void {
  const classes = new Classes(context);
  for (const node of nodesIn(body))
    if (node.kind === 'Subscript' && classes.isOwnGeneric(node.object))
      context.module.refuse(node, 'a generic class with its type arguments is not supported here');
}

function withoutUnion(call: Call, classes: Classes): Call | undefined {
  const alternatives = (node: Expression): Expression[] =>
    node.kind === 'Binary' && node.operator === '|' ? [node.left, node.right].flatMap(alternatives) : [node];
  const [value, union] = call.args;
  const items = call.args.length === 2 ? alternatives(union) : [];
  if (items.length < 2 || !items.every((item) => classes.isClass(item))) return undefined;
  return { ...call, args: [value, { kind: 'Tuple', span: union.span, items }] };
}
