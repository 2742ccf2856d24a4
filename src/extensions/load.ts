import { Grammar, STANDARD_GRAMMAR } from '../syntax/grammar.js';
import { STANDARD_RULES } from '../syntax/operators.js';
import { OPTION_RULES } from '../syntax/python/options.js';
import { mergeRules, type Rules } from '../syntax/rules.js';
import { checkClashes, type Contribution } from './clashes.js';
import type { Extension, ModuleDefinition } from './extension.js';
import { optionsOf, spellingOf } from './shipped.js';
import { Supplies, type SuppliedBuiltin, type Supply } from './supplies.js';
import { rulesOf } from './syntax-rules.js';
import { validateExtension } from './validate.js';

/** Some extensions, checked and merged. It never changes, so one serves any number of modules and runs. */
export interface ExtensionSet {
  /** For `parse` and `analyze`. */
  readonly grammar: Grammar;
  readonly builtins: ReadonlyMap<string, SuppliedBuiltin>;
  readonly modules: ReadonlyMap<string, ModuleDefinition>;
  /** Both of those, in the order in which they were listed. */
  readonly supplies: readonly Supply[];
}

/** Takes names of shipped extensions, and `Extension` objects. Throws an `ExtensionError` if they cannot be used. */
export function loadExtensions(requested: Iterable<string | Extension> = []): ExtensionSet {
  const all = [...new Set(requested)];
  const dialect = new Set(all.flatMap((each) => (typeof each === 'string' ? optionsOf(each) : [])));
  const own = all.filter((each) => typeof each !== 'string').map(validateExtension);
  const contributions = [
    ...Array.from(dialect, (option) => contributionOf(spellingOf(option), OPTION_RULES[option])),
    ...own.map((extension) => contributionOf(extension)),
  ];
  checkClashes(contributions);
  const rules = mergeRules(dialect, [STANDARD_RULES, ...contributions.map((each) => each.rules)]);
  const grammar = all.length === 0 ? STANDARD_GRAMMAR : new Grammar(rules);
  const extensions = contributions.map(({ extension }) => extension);
  const { builtins, modules, inOrder } = new Supplies(extensions, grammar);
  return { grammar, builtins, modules, supplies: inOrder };
}

function contributionOf(extension: Extension, optionRules: Partial<Rules> = {}): Contribution {
  return { extension, rules: mergeRules(new Set(), [rulesOf(extension), optionRules]), optionRules };
}
