/** What one module says by itself. It never changes, so an editor keeps it for as long as the text stays the same. */
import { analyze } from '../../resolve/analyze.js';
import type { ResolvedModule } from '../../resolve/resolved.js';
import type * as ast from '../../syntax/ast.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import { plain } from '../../syntax/display-forms.js';
import type { Grammar } from '../../syntax/grammar.js';
import { Source } from '../../syntax/source.js';
import { walk } from '../../syntax/walk.js';

type Kind = ast.AnyNode['kind'];
type NodeOf<Wanted extends Kind> = Extract<ast.AnyNode, { kind: Wanted }>;

export class AnalyzedModule {
  private readonly nodesByKind = new Map<Kind, ast.AnyNode[]>();
  /** A mention of each variable of the module, by its name at run time. */
  readonly globals = new Map<string, ast.Name>();
  /** The class in whose body a method or a class variable is defined. */
  private readonly classes = new Map<ast.Name, ast.ClassDefinition>();
  private readonly members = new Map<ast.ClassDefinition, Map<string, ast.Name>>();
  private readonly owners = new Map<ast.Name, ast.FunctionDefinition>();

  private droppedWords: ReadonlySet<string> | undefined;

  private constructor(
    readonly resolved: ResolvedModule,
    /** Those that compiling gives. */
    readonly diagnostics: readonly Diagnostic[],
    /** Whether the tree has every statement. */
    readonly isWhole: boolean,
  ) {
    walk(resolved.program, (node) => {
      const nodes = this.nodesByKind.get(node.kind);
      if (nodes) nodes.push(node);
      else this.nodesByKind.set(node.kind, [node]);
    });
    for (const name of this.all('Name')) this.noteGlobal(name);
    // An inner class comes later, and so has the last word on its own names.
    for (const node of this.all('Class')) this.noteMembers(node);
    for (const [name, node] of this.classes) this.addMember(node, name);
    for (const node of this.all('Function')) for (const name of node.parameters) this.owners.set(name, node);
  }

  static of(source: Source, grammar: Grammar): AnalyzedModule {
    const { resolved, diagnostics, isWhole } = analyze(source, { grammar });
    return new AnalyzedModule(resolved, diagnostics, isWhole);
  }

  /** Stands for a file that exists, but is not text. */
  static unreadable(path: string, diagnostics: readonly Diagnostic[]): AnalyzedModule {
    return new AnalyzedModule(analyze(new Source(path, '')).resolved, diagnostics, false);
  }

  get source(): Source {
    return this.resolved.source;
  }

  /** Outer nodes come before inner ones. */
  all<Wanted extends Kind>(...kinds: Wanted[]): readonly NodeOf<Wanted>[] {
    const lists = kinds.map((kind) => (this.nodesByKind.get(kind) ?? []) as NodeOf<Wanted>[]);
    return lists.length === 1 ? lists[0] : lists.flat();
  }

  /** Whether a statement that did not parse may give this variable or attribute a value. */
  mayHaveDropped(name: string): boolean {
    if (this.isWhole) return false;
    this.droppedWords ??= wordsOutside(this.source.text, this.all('Name', 'String', 'Attribute'));
    return this.resolved.program.body.length === 0 || this.droppedWords.has(name);
  }

  /** A mention of each name that the class's own body defines. */
  membersOf(node: ast.ClassDefinition): ReadonlyMap<string, ast.Name> {
    return this.members.get(node) ?? new Map();
  }

  classDefining(name: ast.Name): ast.ClassDefinition | undefined {
    return this.classes.get(name);
  }

  functionTaking(parameter: ast.Name): ast.FunctionDefinition | undefined {
    return this.owners.get(parameter);
  }

  /** If the expression is the `self` of a method, whatever it is called, that method's class. */
  classOfSelf(node: ast.Expression): ast.ClassDefinition | undefined {
    const definitions = node.kind === 'Name' ? this.resolved.definitionsOf(node) : [];
    const [parameter] = definitions;
    if (definitions.length !== 1 || parameter.kind !== 'Name') return undefined;
    const method = this.functionTaking(parameter);
    const isSelf = method?.parameters[0] === parameter && method.signature?.positional !== 0;
    return isSelf && !wrappersOf(method).some(detachesSelf) ? this.classDefining(method.name) : undefined;
  }

  private noteGlobal(node: ast.Name): void {
    const { kind, name } = this.resolved.bindingOf(node);
    const isOwn = kind === 'global' && !node.fresh && this.resolved.definitionsOf(node).length > 0;
    if (isOwn && !this.globals.has(name)) this.globals.set(name, node);
  }

  private noteMembers(owner: ast.ClassDefinition): void {
    const { start, end } = owner.span;
    for (const statement of owner.body) {
      walk(statement, (node) => {
        if (node.kind !== 'Name' || this.resolved.bindingOf(node).kind !== 'class') return;
        const span = this.resolved.definitionsOf(node).at(0)?.span;
        if (span && span.start > start && span.end <= end) this.classes.set(node, owner);
      });
    }
  }

  private addMember(owner: ast.ClassDefinition, name: ast.Name): void {
    const members = this.members.get(owner) ?? new Map<string, ast.Name>();
    if (!members.has(name.name)) members.set(name.name, name);
    this.members.set(owner, members);
  }
}

/** The decorators that are applied as in Python, each by its name if it is a bare one. */
export function wrappersOf({ decorators = [] }: ast.FunctionDefinition | ast.ClassDefinition): string[] {
  return decorators.flatMap(({ expression }) => {
    if (!expression) return [];
    return expression.kind === 'Name' ? expression.name : '';
  });
}

/** Those of the text that are in none of these nodes, nor on a line of comment. */
function wordsOutside(text: string, nodes: readonly ast.AnyNode[]): Set<string> {
  const gaps: string[] = [];
  let covered = 0;
  for (const { start, end } of nodes.map(({ span }) => span).sort((a, b) => a.start - b.start)) {
    gaps.push(text.slice(covered, start));
    covered = Math.max(covered, end);
  }
  const rest = [...gaps, text.slice(covered)].join(' ').replace(/^[ \t]*#.*/gm, '');
  return new Set(rest.match(/[\w\u2080-\u2089]+/g)?.map(plain));
}

function detachesSelf(wrapper: string): boolean {
  return wrapper === 'staticmethod' || wrapper === 'classmethod';
}
