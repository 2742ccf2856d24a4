/** Judges from a program's text whether its calls can nest to the limit on a JS stack of the default size. */
import type * as ast from '../syntax/ast.js';
import { forEachChild } from '../syntax/walk.js';
import { blocksOf } from './program.js';

/** A chain of calls through fewer functions than this fits any stack. */
const MANY_FUNCTIONS = 200;

/** Bytes of JS stack, from unoptimised frames on Node 20, rounded up. The default stack has 1,000 for each call. */
const BUDGET = 900;
const CALL = 400;
/** More for a call of a class, through a module, or with many arguments. */
const INDIRECTION = 400;
const BLOCK = 100;
const STATEMENT = 120;
const OPERATION = 200;
/** For anything that has not been measured. */
const TOO_MUCH = BUDGET;

/** The names that some code calls, each with the most stack that it holds during such a call. */
type Calls = Map<string, number>;

/** Functions of one name count as one. */
class CallGraph {
  readonly topLevel: Calls = new Map();
  /** A class calls `__init__`. */
  readonly callsOf = new Map<string, Calls>();
  /** Names that are read other than to be called, so that what they hold could go anywhere. */
  readonly passedAround = new Set<string>();
  private readonly namespaces = new Set<string>();

  constructor(modules: readonly ast.Program[]) {
    for (const { body } of modules) for (const statement of body) this.findNamespaces(statement);
    for (const module of modules) this.visit(module, this.topLevel, 0);
  }

  private findNamespaces(node: ast.Statement): void {
    if (node.kind === 'Import' || node.kind === 'Class')
      this.namespaces.add((node.kind === 'Class' ? node.name : node.module).name);
    for (const block of blocksOf(node)) for (const statement of block) this.findNamespaces(statement);
  }

  private visit(node: ast.AnyNode, calls: Calls, held: number): void {
    if (node.kind === 'Function' || node.kind === 'Class') return this.visitDefinition(node);
    if (node.kind === 'Name' || node.kind === 'Attribute') {
      this.passedAround.add(node.name);
      if (node.kind === 'Attribute') this.visitOwner(node.object, calls, held);
    } else if (node.kind === 'Call' && 'name' in node.callee) {
      const { callee, args } = node;
      const owner = callee.kind === 'Attribute' ? callee.object : undefined;
      const isIndirect = args.length > 3 || (owner?.kind === 'Name' && this.namespaces.has(owner.name));
      calls.set(
        callee.name,
        Math.max(calls.get(callee.name) ?? 0, held + CALL + (isIndirect ? INDIRECTION : 0)),
      );
      if (owner) this.visitOwner(owner, calls, held);
      for (const argument of args) this.visit(argument, calls, held + OPERATION + BLOCK);
    } else {
      const inside = held + weightOf(node);
      forEachChild(node, (child) => this.visit(child, calls, inside));
    }
  }

  private visitDefinition(node: ast.FunctionDefinition | ast.ClassDefinition): void {
    const calls = this.callsOf.get(node.name.name) ?? new Map<string, number>();
    this.callsOf.set(node.name.name, calls);
    if (node.kind === 'Class') calls.set('__init__', TOO_MUCH + CALL);
    const isWrapped = node.kind === 'Class' || node.isAsync || node.decorators.length > 0;
    for (const statement of node.body)
      this.visit(statement, calls, isWrapped ? TOO_MUCH : blockWeight(node.body));
  }

  /** The `Class` of `Class.member` goes nowhere. */
  private visitOwner(owner: ast.Expression, calls: Calls, held: number): void {
    if (owner.kind !== 'Name') this.visit(owner, calls, held + 2 * OPERATION);
  }

  /** Whether a call that holds too much can lead back to its own function. */
  hasHeavyCycle(): boolean {
    return [...this.callsOf].some(([caller, calls]) =>
      [...calls].some(([callee, held]) => held > BUDGET && this.reachableFrom(callee).has(caller)),
    );
  }

  private reachableFrom(name: string): Set<string> {
    // A set's iterator also visits what is added on the way.
    const reached = new Set([name]);
    for (const each of reached)
      for (const callee of this.callsOf.get(each)?.keys() ?? []) reached.add(callee);
    return reached;
  }
}

function blockWeight(block: ast.Block | undefined): number {
  return block && block.length > 1 ? BLOCK : 0;
}

/** What a node holds while its children run. */
function weightOf(node: ast.AnyNode): number {
  switch (node.kind) {
    case 'Group':
    case 'Return':
      return 0;
    case 'Branch':
      return blockWeight(node.body);
    case 'If':
      return STATEMENT + blockWeight(node.otherwise);
    case 'ExpressionStatement':
      return STATEMENT;
    case 'Assign':
      return node.target.kind === 'Name' ? STATEMENT : TOO_MUCH;
    case 'Arithmetic':
      return node.rest.length * OPERATION;
    case 'Conditional':
      return OPERATION;
    default:
      return TOO_MUCH;
  }
}

/** False only where a program plainly does not recurse, or does so through little code. */
export function needsLargeStack(modules: readonly ast.Program[]): boolean {
  const graph = new CallGraph(modules);
  const { callsOf, passedAround, topLevel } = graph;
  const isCalledUnseen = (name: string): boolean =>
    passedAround.has(name) || /^__(?!init__)\w+__$/.test(name);
  return (
    callsOf.size >= MANY_FUNCTIONS ||
    [...callsOf.keys()].some(isCalledUnseen) ||
    [topLevel, ...callsOf.values()].some((calls) => calls.has('getattr')) ||
    graph.hasHeavyCycle()
  );
}
