/** Refuses extensions that give one spelling two meanings. */
import { STANDARD_RULES } from '../syntax/operators.js';
import { isStandard, mayBeOperator } from '../syntax/tokens.js';
import { ExtensionError } from './extension-error.js';
import type { Extension } from './extension.js';

/** Something that only one extension can define. */
interface Claim {
  /** Equal for two claims that clash. */
  readonly key: string;
  readonly description: string;
  readonly isStandard?: boolean;
}

export function checkClashes(extensions: readonly Extension[]): void {
  const owners = new Map<string, Extension>();
  for (const extension of extensions) {
    const { name } = extension;
    for (const { key, description, isStandard } of claimsOf(extension)) {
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
    literals = [],
    builtins = {},
    modules = {},
  } = extension;
  const described = [
    `the name '${name}'`,
    ...literals.map(({ pattern }) => `the literal /${pattern.source}/`),
    ...(extension.target ? ['the syntax of targets'] : []),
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
    ...Object.keys(builtins).map((builtin) => leading(builtin, 'builtin', false)),
  ];
}

/** A prefix operator, a statement's keyword and a builtin can all come first on a line, so they share one claim. */
function leading(spelling: string, role: string, isStandard: boolean): Claim {
  return { key: `leading ${spelling}`, description: `the ${role} '${spelling}'`, isStandard };
}

/** A symbol such as `^+` would swallow the two tokens that make an overlay. */
function isTaken(operator: string): boolean {
  const [first] = operator.split(' ');
  return (isStandard(first) && !mayBeOperator(first)) || /^\^[-+*/%]$/.test(first);
}
