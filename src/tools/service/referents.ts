/** What a mention refers to. Two mentions with the same `identity` must be renamed together. */
import type * as ast from '../../syntax/ast.js';
import { calleeOf } from '../analysis/callees.js';
import { isModule, type Meaning, type ModuleMeaning } from '../analysis/meaning.js';
import type { AnalyzedModule } from '../analysis/module.js';
import type { Mention } from './mentions.js';
import type { View } from './view.js';

export type Referent =
  | {
      readonly kind: 'variable';
      readonly identity: object;
      readonly module: AnalyzedModule;
      readonly node: ast.Name;
    }
  | { readonly kind: 'module'; readonly identity: string; readonly meaning: ModuleMeaning | undefined }
  /** Of a class and of those related to it by inheritance. With no `identity`, it may be any class's. */
  | { readonly kind: 'member'; readonly identity: ast.ClassDefinition | undefined }
  /** What the project does not define. */
  | { readonly kind: 'outside'; readonly identity: string };

const BUILTIN: Referent = { kind: 'outside', identity: 'builtin' };

export class Referents {
  /** Each class leads to another of its family, and the last of them stands for it. */
  private readonly relatives = new Map<ast.ClassDefinition, ast.ClassDefinition>();

  constructor(private readonly view: View) {
    for (const module of view.project.modules) {
      for (const node of module.all('Class')) {
        for (const base of (node.bases ?? []).map((each) => view.likely.of(module, each))) {
          const [own, other] = [node, base?.kind === 'class' ? base.node : node].map((each) =>
            this.familyOf(each),
          );
          if (own !== other) this.relatives.set(own, other);
        }
      }
    }
  }

  of(mention: Mention): Referent {
    const { module } = mention.document;
    switch (mention.role) {
      case 'variable':
        return mention.node ? this.ofVariable(module, mention.node, new Set()) : BUILTIN;
      case 'module':
        return this.ofModule(mention.moduleName);
      case 'member':
        if (isModule(mention.owner)) return this.inModule(mention.owner, mention.name, new Set());
        return this.ofMember(module, mention.owner, mention.node);
      case 'keyword': {
        const [only, ...others] = this.parametersFor(mention, mention.call);
        return only && others.length === 0 ? only : { kind: 'outside', identity: 'keyword' };
      }
    }
  }

  /** Those that a keyword may name: of its callee, or if that is not known, of any method of that name. */
  parametersFor({ document, name }: Mention, { callee }: ast.Call): Referent[] {
    const { likely, project } = this.view;
    const meaning = likely.of(document.module, callee);
    const known = calleeOf(meaning, likely)?.function;
    const methodsIn = (module: AnalyzedModule): { module: AnalyzedModule; node: ast.FunctionDefinition }[] =>
      module
        .all('Function')
        .filter(
          (node) =>
            callee.kind === 'Attribute' && node.name.name === callee.name && module.classDefining(node.name),
        )
        .map((node) => ({ module, node }));
    const functions = meaning ? (known ? [known] : []) : project.modules.flatMap(methodsIn);
    return functions.flatMap(({ module, node }) =>
      node.parameters
        .filter((each) => each.name === name)
        .map((each) => this.ofVariable(module, each, new Set())),
    );
  }

  /** An import that keeps a name stands for what it imports. */
  private ofVariable(module: AnalyzedModule, node: ast.Name, followed: Set<object>): Referent {
    const definitions = module.resolved.definitionsOf(node);
    if (definitions.length === 0) return BUILTIN;
    const owner = module.classDefining(node);
    if (owner) return { kind: 'member', identity: this.familyOf(owner) };
    for (const definition of followed.has(definitions) ? [] : definitions) {
      if (definition.kind === 'Import' && !definition.alias) return this.ofModule(node.name);
      const isTaken = ({ name, variable }: ast.FromImport['names'][number]): boolean =>
        name === node.name && variable.name === name;
      if (definition.kind === 'FromImport' && definition.names.some(isTaken))
        return this.inModule(this.view.project.find(definition.module), node.name, followed.add(definitions));
    }
    return { kind: 'variable', identity: definitions, module, node };
  }

  private ofModule(name: string): Referent {
    return { kind: 'module', identity: `module ${name}`, meaning: this.view.project.find(name) };
  }

  private inModule(owner: ModuleMeaning | undefined, name: string, followed: Set<object>): Referent {
    const variable = owner?.kind === 'module' && owner.module.globals.get(name);
    if (variable) return this.ofVariable(owner.module, variable, followed);
    const inner = owner && this.view.project.find(`${owner.name}.${name}`);
    return inner ? this.ofModule(inner.name) : { kind: 'outside', identity: `in ${owner?.name}` };
  }

  /** A guess at the class is not enough, as the variable may hold another on some run. */
  private ofMember(module: AnalyzedModule, likely: Meaning | undefined, node?: ast.Attribute): Referent {
    if (likely?.kind === 'native' || likely?.kind === 'native instance')
      return { kind: 'outside', identity: 'native' };
    const self = node && module.classOfSelf(node.object);
    const sure = node && this.view.sure.of(module, node.object);
    const owner = self ?? (sure?.kind === 'class' || sure?.kind === 'instance' ? sure.node : undefined);
    return { kind: 'member', identity: owner && this.familyOf(owner) };
  }

  private familyOf(node: ast.ClassDefinition): ast.ClassDefinition {
    const next = this.relatives.get(node);
    return next ? this.familyOf(next) : node;
  }
}
