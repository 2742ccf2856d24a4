/** What a call of something takes. */
import type { NativeCallable } from '../../runtime/calls/builtin.js';
import { parseParameters, type Parameters } from '../../runtime/calls/parameters.js';
import type * as ast from '../../syntax/ast.js';
import { signatureOf } from '../../syntax/forms.js';
import type { Inference } from './inference.js';
import type { ClassMeaning, FunctionMeaning, Meaning } from './meaning.js';
import { nativeCallee } from './natives.js';

export interface Callee {
  readonly name: string;
  /** What the caller passes, as a `def` would list it: `price`, `count=1`, `/`, `*rest`. */
  readonly parts: readonly string[];
  /** The function of the program that runs, which for a class is its `__init__`. */
  readonly function?: FunctionMeaning;
  readonly native?: NativeCallable;
}

export function calleeOf(meaning: Meaning | undefined, inference: Inference): Callee | undefined {
  switch (meaning?.kind) {
    case 'function':
      return functionCallee(meaning);
    case 'class':
      return constructorOf(meaning, inference);
    case 'native': {
      const { callee: native, passesSelf } = nativeCallee(meaning.value) ?? {};
      return native && !passesSelf ? { name: native.name, parts: nativeParts(native), native } : undefined;
    }
    default:
      return undefined;
  }
}

export function labelOf({ name, parts }: Callee): string {
  return `${name}(${parts.join(', ')})`;
}

export function parametersOf({ parts }: Callee): Parameters {
  return parseParameters(parts.map((part) => part.replace(/=[^]*/, '=')));
}

function functionCallee(meaning: FunctionMeaning): Callee {
  const { node, isBound } = meaning;
  const parts = writtenParts(meaning);
  if (isBound && signatureOf(node).positional > 0) parts.splice(0, parts[1] === '/' ? 2 : 1);
  return { name: node.kind === 'Function' ? node.name.name : 'lambda', parts, function: meaning };
}

function constructorOf(meaning: ClassMeaning, inference: Inference): Callee | undefined {
  const { members } = inference;
  const { name } = meaning.node.name;
  // Under a base such as `Enum`, or with a `__new__`, a call of the class need not reach `__init__`.
  const isPlain = members.lineageOf(meaning).isComplete && !members.classDefining(meaning, '__new__');
  if (!isPlain && inference.mustBeSure) return undefined;
  const init = members.of(inference.resultOf(meaning), '__init__');
  if (init?.kind === 'function') return { ...functionCallee(init), name };
  const mayHaveInit = members.classDefining(meaning, '__init__') ?? members.mayChange(meaning, '__init__');
  return !mayHaveInit && isPlain ? { name, parts: [] } : undefined;
}

/** The parameters of a definition, with their defaults as they are written. */
export function writtenParts({ module, node }: Pick<FunctionMeaning, 'module' | 'node'>): string[] {
  const { positionalOnly, positional, keywordOnly, restPositional, restKeywords, defaults } =
    signatureOf(node);
  const written = ({ span }: ast.Expression): string => module.source.text.slice(span.start, span.end);
  const named = node.parameters.slice(0, positional + keywordOnly).map(({ name }, index) => {
    const value = defaults.find(({ parameter }) => parameter === index)?.value;
    return value ? `${name}=${written(value).replace(/\n\s*/g, ' ')}` : name;
  });
  const rest = restPositional ? node.parameters[named.length].name : undefined;
  const keywordRest = restKeywords ? node.parameters[node.parameters.length - 1].name : undefined;
  return withMarks(named, positionalOnly, positional, rest, keywordRest);
}

function nativeParts({ keywordForm, min, max }: NativeCallable): string[] {
  if (!keywordForm) {
    const count = max === Infinity ? min : max;
    const name = (index: number): string => (max === 1 ? 'arg' : `arg${index + 1}`);
    const named = Array.from({ length: count }, (_, index) => name(index) + (index < min ? '' : '=…'));
    return max === Infinity ? [...named, '*args'] : named;
  }
  const { names, optional, positionalOnlyCount, positionalCount, hasRest, hasKeywordRest } =
    keywordForm.parameters;
  const named = names.map((name, index) => (optional[index] ? `${name}=…` : name));
  return withMarks(
    named,
    positionalOnlyCount,
    positionalCount,
    hasRest ? 'args' : undefined,
    hasKeywordRest ? 'kwargs' : undefined,
  );
}

function withMarks(
  named: readonly string[],
  positionalOnly: number,
  positional: number,
  rest: string | undefined,
  keywordRest: string | undefined,
): string[] {
  return [
    ...named.slice(0, positionalOnly),
    ...(positionalOnly > 0 ? ['/'] : []),
    ...named.slice(positionalOnly, positional),
    ...(rest !== undefined || named.length > positional ? [`*${rest ?? ''}`] : []),
    ...named.slice(positional),
    ...(keywordRest === undefined ? [] : [`**${keywordRest}`]),
  ];
}
