/** The ways in which a program can see the names of its own variables, attributes and functions. */
import { findVariables } from '../scopes.js';
import type { Block, Node } from '../tree.js';
import { nodesIn } from '../walk.js';

export type Role = 'variable' | 'attribute' | 'parameter' | 'function' | 'class';

const OF_ANY = ['dir', 'vars', 'globals', 'locals', 'NameError', 'UnboundLocalError'];
const BY_STRING = [
  'getattr',
  'setattr',
  'hasattr',
  'delattr',
  '__dict__',
  '__getattr__',
  '__setattr__',
  '__slots__',
];

/** What a program would use to see a name of each kind. */
const OBSERVERS: Readonly<Record<Role, readonly string[]>> = {
  variable: OF_ANY,
  attribute: [
    ...OF_ANY,
    ...BY_STRING,
    'AttributeError',
    'attrgetter',
    'methodcaller',
    'namedtuple',
    'format_map',
  ],
  parameter: [...OF_ANY, 'TypeError'],
  function: [...OF_ANY, 'TypeError', '__qualname__'],
  class: [...OF_ANY, 'TypeError', 'AttributeError', '__qualname__', '__class__', 'type', 'repr'],
};

export class Observers {
  /** The builtins that it reads, and what it imports, defines as methods or takes as attributes. */
  private readonly used = new Set<string>();

  constructor(
    bodies: readonly Block[],
    private readonly nodes: readonly Node[],
  ) {
    for (const { name, bindings } of bodies.flatMap((body) => [...findVariables(body).values()])) {
      // An exception's message is seen only by a handler that names it.
      if (name.startsWith('__') || (bindings.length === 0 && !name.endsWith('Error'))) this.used.add(name);
    }
    for (const node of nodes) {
      if (node.kind === 'Label' && /^__|getter$|^(methodcaller|namedtuple|format_map)$/.test(node.name))
        this.used.add(node.name);
      if (node.kind !== 'Handler' || !node.target || !node.type) continue;
      for (const part of nodesIn(node.type)) if (part.kind === 'Name') this.used.add(part.name);
    }
  }

  /** What could show a name in this role, in words for a refusal. */
  of(name: string, role: Role): string | undefined {
    const { nodes } = this;
    const isDefinition = role === 'function' || role === 'class';
    if (isDefinition && this.hasLabel('__name__')) return "'__name__'";
    if (role === 'parameter' && this.mayUnpack(name)) return "'**'";
    // A method is an attribute as well.
    const words = [...OBSERVERS[role], ...(isDefinition && this.hasLabel(name) ? OBSERVERS.attribute : [])];
    const found = words.find((word) => this.used.has(word));
    if (found) return `'${found}'`;
    const parts =
      role === 'attribute' ? nodes.flatMap((node) => (node.kind === 'Text' ? node.parts : [])) : [];
    return parts.some((part) => typeof part === 'string' && part.includes(`.${name}`))
      ? 'a format string'
      : undefined;
  }

  /** Whether a call unpacks a dict, in a program that has the name in a string other than a docstring. */
  private mayUnpack(name: string): boolean {
    const isUnpacked = (node: Node): boolean => node.kind === 'Starred' && node.stars === '**';
    const hasName = (node: Node): boolean =>
      node.kind === 'Text' &&
      !node.isLong &&
      node.parts.some((part) => typeof part === 'string' && part.includes(name));
    return (
      this.nodes.some((node) => node.kind === 'Call' && node.args.some(isUnpacked)) &&
      this.nodes.some(hasName)
    );
  }

  hasLabel(name: string): boolean {
    return this.nodes.some(
      (node) => (node.kind === 'Attribute' || node.kind === 'Member') && node.label.name === name,
    );
  }
}
