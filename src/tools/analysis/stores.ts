/** Which attributes a project sets or asks about. Any of those may be other than its definition says. */
import type * as ast from '../../syntax/ast.js';
import { managersOf } from '../../syntax/forms.js';
import type { AnalyzedModule } from './module.js';

/** `value => target`, or any other way to set or delete an attribute. */
export interface Store {
  readonly module: AnalyzedModule;
  readonly target: ast.Attribute;
  readonly value?: ast.Expression;
}

const REFLECTION = ['setattr', 'delattr', 'hasattr', 'vars'];
/** Stands for a name that only a run can know. */
const ANY_NAME = '*';

export class Stores {
  private readonly byName = new Map<string, Store[]>();
  private readonly targets = new Set<ast.Attribute>();
  private readonly onSelf = new Set<string>();
  private readonly onOthers = new Set<string>();

  constructor(modules: readonly AnalyzedModule[]) {
    for (const module of modules) {
      for (const store of storesIn(module)) this.add(store);
      for (const call of module.all('Call')) this.noteReflection(module, call);
      for (const { name, object } of module.all('Attribute'))
        if (name === '__dict__') this.note(module, object, ANY_NAME);
    }
  }

  named(name: string): readonly Store[] {
    return this.byName.get(name) ?? [];
  }

  all(): Store[] {
    return [...this.byName.values()].flat();
  }

  isTarget(node: ast.Attribute): boolean {
    return this.targets.has(node);
  }

  /** A `self` is never a module, nor a value of the library. */
  mayChangeOutsideClasses(name: string): boolean {
    return this.onOthers.has(name) || this.onOthers.has(ANY_NAME);
  }

  mayChange(name: string): boolean {
    return this.mayChangeOutsideClasses(name) || this.onSelf.has(name) || this.onSelf.has(ANY_NAME);
  }

  private add(store: Store): void {
    const { module, target } = store;
    const stores = this.byName.get(target.name);
    if (stores) stores.push(store);
    else this.byName.set(target.name, [store]);
    this.targets.add(target);
    this.note(module, target.object, target.name);
  }

  private noteReflection(module: AnalyzedModule, { callee, args }: ast.Call): void {
    if (callee.kind !== 'Name' || !REFLECTION.includes(callee.name) || args.length === 0) return;
    const name = args.at(1);
    if (name?.kind === 'String') this.note(module, args[0], name.value);
    else if (callee.name !== 'hasattr') this.note(module, args[0], ANY_NAME);
  }

  private note(module: AnalyzedModule, object: ast.Expression, name: string): void {
    (module.classOfSelf(object) ? this.onSelf : this.onOthers).add(name);
  }
}

function storesIn(module: AnalyzedModule): Store[] {
  const others = [
    ...module.all('Augment', 'For', 'Clause', 'Comprehension').map(({ target }) => target),
    ...module.all('With').flatMap((node) => managersOf(node).flatMap(({ alias }) => alias ?? [])),
    ...module.all('Delete').flatMap(({ targets }) => targets),
  ];
  const assigned = module.all('Assign').flatMap(({ target, value }): Store[] => {
    if (target.kind === 'Attribute') return [{ module, target, value }];
    return attributesIn(target).map((each) => ({ module, target: each }));
  });
  return [...assigned, ...others.flatMap(attributesIn).map((target) => ({ module, target }))];
}

function attributesIn(target: ast.Target | ast.StarredTarget): ast.Attribute[] {
  if (target.kind === 'Starred') return attributesIn(target.value);
  if (target.kind === 'Unpack') return target.targets.flatMap(attributesIn);
  return target.kind === 'Attribute' ? [target] : [];
}
