/**
 * From an expression to its meaning, across modules. A warning needs what is `sure` on every run. An editor is
 * better served by what is `likely`. Either gives `undefined` where it cannot tell.
 */
import { library } from '../../modules/index.js';
import type { Definition } from '../../resolve/resolved.js';
import type * as ast from '../../syntax/ast.js';
import { moduleNameOf } from '../../syntax/forms.js';
import { isSame, type Meaning } from './meaning.js';
import { Members } from './members.js';
import { wrappersOf, type AnalyzedModule } from './module.js';
import { nativeResult, sampleOf } from './natives.js';
import type { Project } from './project.js';

const LITERAL_TYPES: Partial<Record<ast.Expression['kind'], string>> = {
  String: 'str',
  Bytes: 'bytes',
  List: 'list',
  Comprehension: 'list',
  ListComprehension: 'list',
  Tuple: 'tuple',
  Dict: 'dict',
  MergedDict: 'dict',
  DictComprehension: 'dict',
  Set: 'set',
  SetComprehension: 'set',
};

/** How many definitions are followed from one to the next. It keeps a long chain off the stack. */
const MAX_HOPS = 12;

export class Inference {
  readonly members = new Members(this);
  private readonly known = new Map<object, Meaning | undefined>();
  private hops = 0;

  constructor(
    readonly project: Project,
    private readonly certainty: 'sure' | 'likely',
  ) {}

  get mustBeSure(): boolean {
    return this.certainty === 'sure';
  }

  of(module: AnalyzedModule, node: ast.Expression): Meaning | undefined {
    switch (node.kind) {
      case 'Name':
        return this.ofName(module, node);
      case 'Group':
        return this.of(module, node.inner);
      case 'Attribute':
        return this.remembered(node, () => this.members.of(this.of(module, node.object), node.name), 0);
      case 'Call':
        if (node.callee.kind === 'Name' && node.callee.name === 'super')
          return this.superAt(module, node.span.start);
        return this.resultOf(this.of(module, node.callee));
      case 'Lambda':
        return { kind: 'function', module, node, isBound: false };
      case 'Number':
        return sampleOf(node.isFloat ? 'float' : 'int');
      default: {
        const type = LITERAL_TYPES[node.kind];
        return type === undefined ? undefined : sampleOf(type);
      }
    }
  }

  resultOf(callee: Meaning | undefined): Meaning | undefined {
    if (callee?.kind === 'class') return { ...callee, kind: 'instance', isExact: true };
    if (callee?.kind === 'native') return nativeResult(callee.value);
    if (callee?.kind !== 'function' || this.mustBeSure) return undefined;
    const { module, node } = callee;
    const last = node.kind === 'Function' ? node.body.at(-1) : undefined;
    const value = last?.kind === 'Return' ? last.value : undefined;
    return value && this.remembered(node, () => this.of(module, value));
  }

  /** What `super()` gives depends on the class of `self`, so it is never sure. */
  superAt(module: AnalyzedModule, offset: number): Meaning | undefined {
    const around = module.all('Class').findLast(({ span }) => span.start <= offset && offset < span.end);
    const bases = around?.bases ?? [];
    if (this.mustBeSure || bases.length === 0) return undefined;
    return this.remembered(bases, () => this.resultOf(this.of(module, bases[0])));
  }

  ofBuiltin(module: AnalyzedModule, name: string): Meaning | undefined {
    const value = library.builtins.get(name);
    const isReplaced = this.project.givenNames(module).includes(name);
    return value === undefined || isReplaced ? undefined : { kind: 'native', value };
  }

  /** What the definitions of this name's variable agree on. */
  ofVariable(module: AnalyzedModule, name: ast.Name): Meaning | undefined {
    const definitions = module.resolved.definitionsOf(name);
    return this.remembered(definitions, () => {
      const meanings = definitions.map((definition) => this.ofDefinition(module, name, definition));
      const first = meanings.find(Boolean);
      return !this.mustBeSure || meanings.every((each) => first && each && isSame(first, each))
        ? first
        : undefined;
    });
  }

  /** Works each thing out once. Whatever leads back to itself has no meaning. */
  remembered(key: object, find: () => Meaning | undefined, hops = 1): Meaning | undefined {
    if (this.known.has(key) || this.hops >= MAX_HOPS) return this.known.get(key);
    this.known.set(key, undefined);
    this.hops += hops;
    const meaning = find();
    this.hops -= hops;
    this.known.set(key, meaning);
    return meaning;
  }

  private ofName(module: AnalyzedModule, node: ast.Name): Meaning | undefined {
    if (this.mustBeSure && this.isInDoubt(module, node)) return undefined;
    const isDefined = module.resolved.definitionsOf(node).length > 0;
    return isDefined ? this.ofVariable(module, node) : this.ofBuiltin(module, node.name);
  }

  /** Whether the name may hold something that none of its definitions gave it. */
  private isInDoubt(module: AnalyzedModule, node: ast.Name): boolean {
    const { kind, name } = module.resolved.bindingOf(node);
    const first = module.resolved.definitionsOf(node).at(0);
    if (module.mayHaveDropped(node.name)) return true;
    if (kind === 'local' || kind === 'cell') return false;
    if (this.project.stores.mayChangeOutsideClasses(name) && this.project.isImported(module)) return true;
    if (!first) return false;
    if (module.classDefining(node)) return true;
    const hidesAnother = library.python.hasBuiltin(name) || this.project.givenNames(module).includes(name);
    const hasRun = (): boolean =>
      first.span.end <= node.span.start && module.resolved.program.body.some((each) => each === first);
    return hidesAnother && !hasRun();
  }

  private ofDefinition(module: AnalyzedModule, { name }: ast.Name, node: Definition): Meaning | undefined {
    switch (node.kind) {
      case 'Function':
        return this.isWrapped(node) ? undefined : { kind: 'function', module, node, isBound: false };
      case 'Class':
        return this.isWrapped(node) ? undefined : { kind: 'class', module, node };
      case 'Import':
        return this.project.find(node.alias ? moduleNameOf(node) : node.module.name);
      case 'FromImport': {
        const taken = node.names.findLast(({ variable }) => variable.name === name);
        return taken && this.members.of(this.project.find(node.module), taken.name);
      }
      case 'Assign':
      case 'NamedExpression':
        return node.target.kind === 'Name' ? this.of(module, node.value) : undefined;
      case 'Overlay':
        return module.resolved.assigns(node) ? this.of(module, node.value) : undefined;
      case 'Name': {
        const owner = module.classOfSelf(node);
        return owner && { kind: 'instance', module, node: owner, isExact: false };
      }
      default:
        return undefined;
    }
  }

  /** A decorator may put anything in the place of a definition. `Members` knows what these two do. */
  private isWrapped(node: ast.FunctionDefinition | ast.ClassDefinition): boolean {
    const wrappers = wrappersOf(node);
    if (wrappers.includes('property')) return true;
    return this.mustBeSure && wrappers.some((name) => name !== 'staticmethod' && name !== 'classmethod');
  }
}
