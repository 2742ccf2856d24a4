/** What `owner.name` means. */
import type * as ast from '../../syntax/ast.js';
import type { Inference } from './inference.js';
import type { ClassMeaning, FunctionMeaning, InstanceMeaning, Meaning, ModuleMeaning } from './meaning.js';
import { wrappersOf, type AnalyzedModule } from './module.js';
import { nativeAttribute, nativeMemberNames, nativeMethod } from './natives.js';
import type { Store } from './stores.js';

type Owner = ClassMeaning | InstanceMeaning;

/** The classes in which a member is looked for, in order. */
export interface Lineage {
  readonly classes: readonly ClassMeaning[];
  /** False where some base is not among them. */
  readonly isComplete: boolean;
}

export class Members {
  constructor(private readonly inference: Inference) {}

  of(owner: Meaning | undefined, name: string): Meaning | undefined {
    if (!owner || (this.inference.mustBeSure && this.mayChange(owner, name))) return undefined;
    switch (owner.kind) {
      case 'module':
      case 'package':
      case 'library':
        return this.ofModule(owner, name);
      case 'class':
      case 'instance':
        return this.ofClass(owner, name) ?? this.ofField(owner, name);
      case 'native': {
        const found = nativeAttribute(owner.value, name);
        return typeof found === 'string' ? undefined : found;
      }
      case 'native instance':
        return nativeMethod(owner.type, name);
      case 'function':
        return undefined;
    }
  }

  namesOf(owner: Meaning): string[] {
    switch (owner.kind) {
      case 'module':
        return [...owner.module.globals.keys()];
      case 'package': {
        const inside = this.inference.project
          .importableNames()
          .filter((each) => each.startsWith(`${owner.name}.`));
        return inside.map((each) => each.slice(owner.name.length + 1).split('.')[0]);
      }
      case 'library':
        return [...owner.members.keys()];
      case 'class':
      case 'instance':
        return [
          ...this.lineageOf(owner).classes.flatMap(({ module, node }) => [...module.membersOf(node).keys()]),
          ...this.fieldsOf(owner, this.inference.project.stores.all()).map(({ target }) => target.name),
        ];
      case 'function':
        return [];
      default:
        return nativeMemberNames(owner);
    }
  }

  /** Whether the member may be other than the definitions of its owner say, or be there without one. */
  mayChange(owner: Meaning, name: string): boolean {
    const { stores, modules } = this.inference.project;
    if (modules.some((module) => module.mayHaveDropped(name))) return true;
    if (owner.kind === 'class' || owner.kind === 'instance') return stores.mayChange(name);
    return stores.mayChangeOutsideClasses(name);
  }

  /** To be sure, it stops at a class with several bases, whose order is Python's to work out. */
  lineageOf(owner: Owner): Lineage {
    const classes = new Map<ast.ClassDefinition, ClassMeaning>();
    const waiting: ClassMeaning[] = [{ kind: 'class', module: owner.module, node: owner.node }];
    let isComplete = true;
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { module, node } = next;
      if (classes.has(node)) continue;
      classes.set(node, next);
      const bases = (node.bases ?? []).map((base) => this.inference.of(module, base));
      const known = bases.filter((base) => base?.kind === 'class');
      const isFollowed = !this.inference.mustBeSure || (bases.length <= 1 && !node.keywords);
      isComplete &&= isFollowed && known.length === bases.length;
      if (isFollowed) waiting.push(...known.reverse());
    }
    return { classes: [...classes.values()], isComplete };
  }

  /** The first class of the lineage whose body defines the name. */
  classDefining(owner: Owner, name: string): ClassMeaning | undefined {
    return this.lineageOf(owner).classes.find(({ module, node }) => module.membersOf(node).has(name));
  }

  /** Those of the stores that a method of the lineage makes on its `self`. */
  fieldsOf(owner: Owner, stores: readonly Store[]): Store[] {
    const classes = new Set<ast.AnyNode | undefined>(this.lineageOf(owner).classes.map(({ node }) => node));
    return stores.filter(({ module, target }) => classes.has(module.classOfSelf(target.object)));
  }

  private ofModule(owner: ModuleMeaning, name: string): Meaning | undefined {
    if (owner.kind === 'library') {
      const value = owner.members.get(name);
      return value === undefined ? undefined : { kind: 'native', value };
    }
    const variable = owner.kind === 'module' && owner.module.globals.get(name);
    if (variable) return this.inference.ofVariable(owner.module, variable);
    return this.inference.project.find(`${owner.name}.${name}`);
  }

  private ofClass(owner: Owner, name: string): Meaning | undefined {
    const found = this.classDefining(owner, name);
    if (!found || (this.inference.mustBeSure && this.mayBeOverridden(owner, found, name))) return undefined;
    const member = this.inference.ofVariable(
      found.module,
      found.module.membersOf(found.node).get(name) as ast.Name,
    );
    if (member?.kind === 'function') return { ...member, isBound: member.isBound || binds(member, owner) };
    // An instance in a class's body may be a descriptor, and a base such as `Enum` may replace any value there.
    const mayDiffer = member?.kind === 'instance' || !this.lineageOf(owner).isComplete;
    return mayDiffer && this.inference.mustBeSure ? undefined : member;
  }

  private mayBeOverridden(owner: Owner, found: ClassMeaning, name: string): boolean {
    if (name.startsWith('__') && !name.endsWith('__')) return true;
    if (owner.kind === 'class' || owner.isExact) return false;
    const { modules } = this.inference.project;
    const definesToo = (module: AnalyzedModule): boolean =>
      module.all('Class').some((node) => node !== found.node && module.membersOf(node).has(name));
    return (
      modules.some((module) => module.all('Class').some(({ bases }) => bases)) && modules.some(definesToo)
    );
  }

  private ofField(owner: Owner, name: string): Meaning | undefined {
    if (this.inference.mustBeSure) return undefined;
    for (const store of this.fieldsOf(owner, this.inference.project.stores.named(name))) {
      const { module, value } = store;
      const meaning = value && this.inference.remembered(store, () => this.inference.of(module, value));
      if (meaning) return meaning;
    }
    return undefined;
  }
}

function binds({ node }: FunctionMeaning, owner: Owner): boolean {
  const wrappers = node.kind === 'Function' ? wrappersOf(node) : [];
  return (
    wrappers.includes('classmethod') || (owner.kind === 'instance' && !wrappers.includes('staticmethod'))
  );
}
