/** Names that EML cannot spell, or reads in its own way. They are changed only where the program cannot tell. */
import { KNOWN_DECORATORS } from '../../../syntax/forms.js';
import type { Program, PythonModule } from '../program.js';
import { findVariables } from '../scopes.js';
import type { Block, Call, Label, Name, Node } from '../tree.js';
import { isName, nodesIn, rewrite } from '../walk.js';
import { Build } from './build.js';
import { Observers, type Role } from './observers.js';

/** Gives all the modules of a program the same new names. */
export class Renamer {
  private readonly spellings = new Map<string, string>();
  private readonly nodes: readonly Node[];
  private readonly observers: Observers;
  /** The program's own decorators that EML would take for its own. */
  private readonly decorators: ReadonlySet<string>;

  constructor(
    private readonly program: Program,
    bodies: readonly Block[],
  ) {
    this.nodes = bodies.flatMap((body) => nodesIn(body));
    this.observers = new Observers(bodies, this.nodes);
    const heads = this.nodes.flatMap((node) =>
      node.kind === 'Decorator' ? [node.value.kind === 'Call' ? node.value.callee : node.value] : [],
    );
    this.decorators = new Set(KNOWN_DECORATORS.filter((name) => heads.some((head) => isName(head, name))));
  }

  rename(body: Block, module: PythonModule): Block {
    const roles = this.rolesIn(body, module);
    for (const [node, role] of roles) {
      const observer = this.observers.of(node.name, role);
      if (observer)
        module.refuse(
          node,
          `EML cannot use the name '${node.name}', and the program could see a new one through ${observer}`,
        );
    }
    const renamed = rewrite(body, (node) =>
      (node.kind === 'Name' || node.kind === 'Label') && roles.has(node)
        ? { ...node, name: this.spelling(node.name) }
        : undefined,
    );
    const variables = findVariables(body);
    const hidesBuiltin = [...variables.values()].some(
      ({ name, owner, bindings }) => name === 'list' && owner === 'Module' && bindings.length > 0,
    );
    return hidesBuiltin ? this.startingAsBuiltin(renamed) : renamed;
  }

  /** Until the module binds `list`, the name means the builtin. */
  private startingAsBuiltin(body: Block): Block {
    const { statements } = body;
    const spelling = this.spelling('list');
    const mentions = (node: Node): boolean => nodesIn(node).some((each) => isName(each, spelling));
    const index = statements.findIndex(mentions);
    const first = statements[index];
    if (first.kind === 'Assign' && isName(first.targets[0], spelling) && !mentions(first.value)) return body;
    const build = new Build({ span: { start: first.span.start, end: first.span.start } });
    const start = build.assign(build.name(spelling), build.name('list'));
    return { ...body, statements: [...statements.slice(0, index), start, ...statements.slice(index)] };
  }

  /** The names to change. */
  private rolesIn(body: Block, module: PythonModule): Map<Name | Label, Role> {
    const roles = new Map<Name | Label, Role>();
    const variables = findVariables(body);
    const nodes = nodesIn(body);
    const defined = new Map<Name, Role>();
    for (const node of nodes) {
      if (node.kind === 'Def' || node.kind === 'Class')
        defined.set(node.name, node.kind === 'Def' ? 'function' : 'class');
      if (node.kind === 'Parameter' && node.name) defined.set(node.name, 'parameter');
      if ((node.kind === 'Attribute' || node.kind === 'Member') && this.isReserved(node.label.name))
        roles.set(node.label, 'attribute');
      if (node.kind === 'Call')
        for (const label of this.keywordsToChange(node, module)) roles.set(label, 'parameter');
    }
    for (const [node, { name, owner, bindings }] of variables) {
      const role = defined.get(node) ?? (owner === 'Class' ? 'attribute' : 'variable');
      if (this.isReserved(name)) roles.set(node, role);
      if (name !== 'list' || bindings.length === 0) continue;
      // A method keeps this name, and so does every attribute.
      if (owner === 'Class' && bindings.every((each) => defined.get(each) === 'function')) continue;
      const isAttribute = owner === 'Class' || (owner === 'Module' && this.program.modules.size > 1);
      if (isAttribute && this.observers.hasLabel('list'))
        module.refuse(node, "EML cannot use 'list' as the name of an attribute that is set here");
      roles.set(node, role);
    }
    return roles;
  }

  /** A keyword can change with its parameter, unless it may become the key of a dict. */
  private keywordsToChange({ callee, args }: Call, module: PythonModule): Label[] {
    return args.flatMap((argument) => {
      if (argument.kind !== 'Keyword') return [];
      const { name } = argument.label;
      const isParameter = (): boolean =>
        this.nodes.some((node) => node.kind === 'Parameter' && node.name?.name === name);
      if (!this.isReserved(name) && !(name === 'list' && isParameter())) return [];
      const called =
        callee.kind === 'Attribute' ? callee.label.name : callee.kind === 'Name' ? callee.name : '';
      const isOwn = this.nodes.some(
        (node) => (node.kind === 'Def' || node.kind === 'Class') && node.name.name === called,
      );
      const isCollected = this.nodes.some((node) => node.kind === 'Parameter' && node.prefix === '**');
      if (isOwn && isParameter() && !isCollected) return [argument.label];
      module.refuse(argument.label, `EML cannot use '${name}' as a keyword here`);
      return [];
    });
  }

  private isReserved(name: string): boolean {
    return name === 'SUM' || /\W/.test(name) || this.decorators.has(name);
  }

  private spelling(name: string): string {
    const known = this.spellings.get(name) ?? this.program.freshName(inAscii(name));
    this.spellings.set(name, known);
    return known;
  }
}

/** `año` becomes `ano_`, `π` becomes `u3c0_`, and `SUM` becomes `SUM_`. */
function inAscii(name: string): string {
  const letters = name.normalize('NFD').replace(/\p{Mn}/gu, '');
  const ascii = letters.replace(/\W/gu, (letter) => `u${(letter.codePointAt(0) ?? 0).toString(16)}`);
  return `${ascii}_`;
}
