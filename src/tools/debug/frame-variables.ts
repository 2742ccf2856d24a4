/** The variables of a frame, by the names that they have at run time. */
import type { Frame } from '../../evaluate/nodes.js';
import type { ObservedScope } from '../../evaluate/observer.js';
import type { Binding, ResolvedModule } from '../../resolve/resolved.js';
import type { Site } from '../../runtime/site.js';
import type { Namespace } from '../../runtime/values/namespace.js';
import type { Cell, Value } from '../../runtime/values/value.js';
import type * as ast from '../../syntax/ast.js';
import { clausesOf } from '../../syntax/forms.js';
import type { Span } from '../../syntax/source.js';
import { forEachChild, walk } from '../../syntax/walk.js';
import type { StackFrame } from './call-stack.js';

/** A breakpoint's condition asks for the same site at every hit. */
const bindingsBySite = new WeakMap<Site, readonly Binding[]>();
const aliasingModules = new WeakMap<ResolvedModule, boolean>();

/** All that hide a global there, bound or not. Each cell reads and writes the variable itself. */
export function localsOf({ scope, frame, site }: StackFrame): Map<string, Cell> {
  const locals = scope.classMembers ? cellsIn(scope.classMembers) : new Map<string, Cell>();
  for (const binding of bindingsAt(scope, site)) {
    if (binding.kind === 'local') locals.set(binding.name, slotAsCell(frame, binding.slot));
    // A comprehension's cell is made only when it starts.
    if (binding.kind === 'cell' && frame[binding.slot]) locals.set(binding.name, frame[binding.slot] as Cell);
  }
  return locals;
}

export function cellsIn(namespace: Namespace): Map<string, Cell> {
  return new Map(namespace.names().map((name) => [name, namespace.cellOf(name)]));
}

/** The name as the module writes it: a variable `list` is `lst` at run time. */
export function writtenName(resolved: ResolvedModule, name: string): string {
  return name === 'lst' && hasListVariable(resolved) ? 'list' : name;
}

function hasListVariable(resolved: ResolvedModule): boolean {
  let found = aliasingModules.get(resolved) ?? false;
  if (!aliasingModules.has(resolved)) {
    walk(resolved.program, (node) => {
      found ||= node.kind === 'Name' && resolved.spellingOf(node) !== node.name;
    });
    aliasingModules.set(resolved, found);
  }
  return found;
}

function bindingsAt({ node, resolved }: ObservedScope, site: Site): readonly Binding[] {
  let bindings = bindingsBySite.get(site);
  if (!bindings) {
    const own = node.kind === 'Sum' ? [] : resolved.variablesOf(node);
    const looping = nodesAround(node, site.span).flatMap((around) =>
      isRunningAt(around, site.span) ? resolved.loopVariablesOf(around) : [],
    );
    bindingsBySite.set(site, (bindings = [...own, ...looping]));
  }
  return bindings;
}

/** From `root` inward. */
export function nodesAround(root: ast.AnyNode, span: Span): ast.AnyNode[] {
  const nodes = [root];
  // An array's iterator also visits what is added on the way.
  for (const node of nodes) forEachChild(node, (child) => contains(child.span, span) && nodes.push(child));
  return nodes;
}

/** A comprehension's variables stay in the frame when it ends, and its first iterable does not see them. */
function isRunningAt(
  node: ast.AnyNode,
  span: Span,
): node is Exclude<ast.AnyComprehension, ast.GeneratorExpression> {
  switch (node.kind) {
    case 'Comprehension':
    case 'ListComprehension':
    case 'SetComprehension':
    case 'DictComprehension':
    case 'Sum':
      return !contains(span, node.span) && !contains(clausesOf(node)[0].iterable.span, span);
    default:
      return false;
  }
}

function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function slotAsCell(frame: Frame, slot: number): Cell {
  return {
    get value() {
      return frame[slot] as Value | undefined;
    },
    set value(value) {
      frame[slot] = value;
    },
  };
}
