import type * as ast from '../syntax/ast.js';
import { forEachChild } from '../syntax/walk.js';

/** A chain of calls through fewer functions than this fits any stack. */
const MANY_FUNCTIONS = 200;

/** What the code of a program says of its functions. Functions of one name count as one. */
class CallGraph {
  /** For each function, the names that it calls. A class calls `__init__`. */
  readonly callees = new Map<string, Set<string>>();
  /** Names that are read other than to be called, so that what they hold could go anywhere. */
  readonly passedAround = new Set<string>();

  visit(node: ast.AnyNode, caller: Set<string>): void {
    if (node.kind === 'Function' || node.kind === 'Class') {
      const { name } = node.name;
      const callees = this.callees.get(name) ?? new Set<string>();
      this.callees.set(name, callees);
      if (node.kind === 'Class') callees.add('__init__');
      for (const statement of node.body) this.visit(statement, callees);
    } else if (node.kind === 'Call' && 'name' in node.callee) {
      caller.add(node.callee.name);
      if (node.callee.kind === 'Attribute') this.visitOwner(node.callee.object, caller);
      for (const argument of node.args) this.visit(argument, caller);
    } else if (node.kind === 'Name' || node.kind === 'Attribute') {
      this.passedAround.add(node.name);
      if (node.kind === 'Attribute') this.visitOwner(node.object, caller);
    } else {
      forEachChild(node, (child) => this.visit(child, caller));
    }
  }

  /** The `Class` of `Class.member` goes nowhere. */
  private visitOwner(owner: ast.Expression, caller: Set<string>): void {
    if (owner.kind !== 'Name') this.visit(owner, caller);
  }

  hasCycle(): boolean {
    const finished = new Set<string>();
    const reachesPath = (name: string, path: readonly string[]): boolean => {
      if (path.includes(name)) return true;
      if (finished.has(name)) return false;
      finished.add(name);
      return [...(this.callees.get(name) ?? [])].some((callee) => reachesPath(callee, [...path, name]));
    };
    return [...this.callees.keys()].some((name) => reachesPath(name, []));
  }
}

/** False only where the calls of a program plainly cannot nest deeply. */
export function mayRecurse(modules: readonly ast.Program[]): boolean {
  const graph = new CallGraph();
  const topLevel = new Set<string>();
  for (const module of modules) graph.visit(module, topLevel);
  const { callees, passedAround } = graph;
  const callers = [topLevel, ...callees.values()];
  const isCalledUnseen = (name: string): boolean =>
    passedAround.has(name) || /^__(?!init__)\w+__$/.test(name);
  return (
    callees.size >= MANY_FUNCTIONS ||
    [...callees.keys()].some(isCalledUnseen) ||
    callers.some((calls) => calls.has('getattr')) ||
    graph.hasCycle()
  );
}
