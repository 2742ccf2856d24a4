/** Refuses extensions that give one spelling two meanings. */
import { isKnownDecorator } from '../syntax/forms.js';
import { isWord } from '../syntax/lexer.js';
import { STANDARD_RULES } from '../syntax/operators.js';
import type { Rules } from '../syntax/rules.js';
import { isStandard, mayBeOperator } from '../syntax/tokens.js';
import { ExtensionError } from './extension-error.js';
import type { Extension } from './extension.js';

/** What one extension brings. */
export interface Contribution {
  readonly extension: Extension;
  readonly rules: Rules;
  /** The part of `rules` that comes from the dialect option of a shipped extension. */
  readonly optionRules: Partial<Rules>;
}

/** Something that only one extension can define. */
interface Claim {
  /** Equal for two claims that clash. */
  readonly key: string;
  readonly description: string;
  readonly isStandard?: boolean;
}

const TARGETS = 'the syntax of targets';

export function checkClashes(contributions: readonly Contribution[]): void {
  const owners = new Map<string, Extension>();
  for (const { extension, optionRules } of contributions) {
    const { name } = extension;
    for (const { key, description, isStandard } of [...claimsOf(extension), ...optionClaims(optionRules)]) {
      if (isStandard)
        throw new ExtensionError(`the extension '${name}' clashes with standard EML over ${description}`);
      const owner = owners.get(key);
      if (owner === extension)
        throw new ExtensionError(`the extension '${name}' defines ${description} twice`);
      if (owner)
        throw new ExtensionError(`the extensions '${owner.name}' and '${name}' clash over ${description}`);
      owners.set(key, extension);
    }
  }
}

function claimsOf(extension: Extension): Claim[] {
  const {
    name,
    infix = [],
    prefix = [],
    statements = [],
    expressions = [],
    decorators = [],
    symbols = [],
    literals = [],
    builtins = {},
    modules = {},
  } = extension;
  const described = [
    `the name '${name}'`,
    ...literals.map(({ pattern }) => `the literal /${pattern.source}/`),
    ...(extension.target ? [TARGETS] : []),
    ...Object.keys(modules).map((module) => `the module '${module}'`),
  ];
  return [
    ...described.map((description) => ({ key: description, description })),
    ...infix.map(({ operator }) => ({
      key: `infix ${operator}`,
      description: `the operator '${operator}'`,
      isStandard: isTaken(operator) || STANDARD_RULES.infix.some(({ spelling }) => spelling[0] === operator),
    })),
    ...prefix.map(({ operator }) =>
      leading(operator, 'prefix operator', isTaken(operator) || STANDARD_RULES.prefix.has(operator)),
    ),
    ...statements.map(({ keyword }) => leading(keyword, 'keyword', isStandard(keyword))),
    ...expressions.map(({ keyword }) => leading(keyword, 'keyword', isStandard(keyword) || isTaken(keyword))),
    ...decorators.map(({ name }) => ({
      key: `@${name}`,
      description: `the decorator '@${name}'`,
      isStandard: isKnownDecorator(name),
    })),
    ...symbols.filter(swallowsOverlay).map((symbol) => leading(symbol, 'symbol', true)),
    ...Object.keys(builtins).map((builtin) => leading(builtin, 'builtin', false)),
  ];
}

function optionClaims({
  infix = [],
  prefix,
  statements,
  expressions,
  symbols = [],
  target,
}: Partial<Rules>): Claim[] {
  const keywords = [...(statements?.keys() ?? []), ...(expressions?.keys() ?? []), ...symbols.filter(isWord)];
  return [
    ...(target ? [{ key: TARGETS, description: TARGETS }] : []),
    ...infix
      .map(({ spelling }) => spelling.join(' '))
      .map((operator) => ({ key: `infix ${operator}`, description: `the operator '${operator}'` })),
    ...Array.from(prefix?.keys() ?? [], (operator) => leading(operator, 'prefix operator', false)),
    ...keywords.map((keyword) => leading(keyword, 'keyword', false)),
  ];
}

/** A prefix operator, a statement's keyword and a builtin can all come first on a line, so they share one claim. */
function leading(spelling: string, role: string, isStandard: boolean): Claim {
  return { key: `leading ${spelling}`, description: `the ${role} '${spelling}'`, isStandard };
}

function isTaken(operator: string): boolean {
  const [first] = operator.split(' ');
  return (isStandard(first) && !mayBeOperator(first)) || swallowsOverlay(first);
}

/** A symbol such as `^+` would be one token where an overlay needs two. */
function swallowsOverlay(symbol: string): boolean {
  return /^\^[-+*/%]$/.test(symbol);
}
