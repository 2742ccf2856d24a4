/** What the rewrites know of the program as it was written. */
import type { Source } from '../../syntax/source.js';
import type { PythonFile } from './python/read.js';
import type { Refuse } from './python/reader.js';
import { findVariables, type Variables } from './scopes.js';
import type { Node } from './tree.js';
import { nodesIn } from './walk.js';

export class PythonModule {
  readonly nodes: readonly Node[];
  readonly variables: Variables;
  private readonly bound = new Set<string>();
  private readonly shared = new Set<string>();

  constructor(
    /** As it is imported: `folder.name`. */
    readonly name: string,
    readonly source: Source,
    readonly file: PythonFile,
    readonly refuse: Refuse,
  ) {
    this.nodes = nodesIn(file.body);
    this.variables = findVariables(file.body);
    for (const variable of this.variables.values())
      if (variable.bindings.length > 0) this.bound.add(variable.name);
    for (const node of this.nodes) {
      if (node.kind === 'Scope') for (const each of node.names) this.shared.add(each.name);
      if (node.kind === 'Walrus') this.shared.add(node.target.name);
    }
  }

  /** Whether the names mean the builtins everywhere in the module. */
  leavesAlone(...names: string[]): boolean {
    return names.every((name) => !this.bound.has(name));
  }

  /** Whether evaluating an expression could bind the name anew. */
  canChangeMidway(name: string): boolean {
    return this.shared.has(name);
  }
}

export class Program {
  private readonly words = new Set<string>();
  private readonly kinds = new Set<string>();
  private readonly invented = new Set<string>();

  constructor(
    readonly modules: ReadonlyMap<string, PythonModule>,
    /** Whether the program has a module of this name that is not being converted. */
    private readonly hasOther: (name: string) => boolean,
  ) {
    for (const node of [...modules.values()].flatMap(({ nodes }) => nodes)) {
      if (node.kind === 'Name' || node.kind === 'Label') this.words.add(node.name);
      this.kinds.add(node.kind === 'Comprehension' ? node.makes : node.kind);
    }
  }

  hasModule(name: string): boolean {
    return this.modules.has(name) || this.hasOther(name);
  }

  /** Whether any of these is the name of a variable, an attribute or a keyword argument. */
  mentions(...words: string[]): boolean {
    return words.some((word) => this.words.has(word));
  }

  has(kind: Node['kind']): boolean {
    return this.kinds.has(kind);
  }

  /** A name that nothing else has. */
  freshName(stem: string): string {
    let name = stem;
    for (let count = 2; this.words.has(name) || this.invented.has(name); count++) name = `${stem}${count}`;
    this.invented.add(name);
    return name;
  }
}

export interface Context {
  readonly program: Program;
  readonly module: PythonModule;
  /** Whether the result must be standard EML. */
  readonly standard: boolean;
}
