/** The arguments of a call, with their keywords, `*` and `**`. */
import { BoundBuiltin, NativeCallable } from '../runtime/calls/builtin.js';
import { NO_KEYWORDS, type Keywords } from '../runtime/calls/parameters.js';
import { CallRequest } from '../runtime/calls/procedure.js';
import { typeError } from '../runtime/errors.js';
import { findAttribute } from '../runtime/operations/attributes.js';
import { str } from '../runtime/operations/repr.js';
import type { Thread } from '../runtime/thread.js';
import { isStr, textOf } from '../runtime/values/text.js';
import { Type } from '../runtime/values/type.js';
import type { Value } from '../runtime/values/value.js';
import type * as ast from '../syntax/ast.js';
import type { NodeBuilder } from './builder.js';
import { buildItems } from './displays.js';
import type { Frame } from './nodes.js';
import { keywordsOf, spread } from './spreading.js';

/** Names the callee in a message, as in `__main__.f()`. */
type Blame = () => string;

/** What Python blames for the arguments of a `class` statement. */
export const CLASS_BUILDER = '__build_class__()';

/** Evaluates the arguments for this callee. */
export type Arguments = (frame: Frame, callee: Value) => CallRequest;

/** Whether the call has only positional arguments, each written out. */
export function isSimpleCall(node: ast.Call): boolean {
  return !node.keywords && node.args.every(({ kind }) => kind !== 'Starred');
}

/** In `f(*xs)`, Python looks into `xs` only once the keywords have been evaluated. */
export function loneStarOf({ args }: ast.Call): ast.Starred | undefined {
  return args.length === 1 && args[0].kind === 'Starred' ? args[0] : undefined;
}

export function buildArguments(builder: NodeBuilder, node: ast.Call): Arguments {
  const { thread } = builder;
  const star = loneStarOf(node);
  const positional = buildItems(builder, star ? [star.value] : node.args);
  const keywords = buildKeywords(builder, node.keywords ?? []);
  const site = builder.site(node);
  return (frame, callee) => {
    const blame: Blame = () => describeCallee(thread, callee);
    const values = positional(frame);
    const named = keywords(frame, blame);
    thread.site = site;
    const args = star ? spread(thread, values[0], () => `${blame()} argument`) : values;
    return new CallRequest(callee, args, checked(named));
  };
}

export function buildKeywordArguments(
  builder: NodeBuilder,
  nodes: readonly ast.Keyword[],
): (frame: Frame, blame: Blame) => Keywords {
  const keywords = buildKeywords(builder, nodes);
  return (frame, blame) => checked(keywords(frame, blame));
}

function checked(keywords: Keywords | undefined): Keywords {
  if (!keywords) throw typeError('keywords must be strings');
  return keywords;
}

/** The node gives `undefined` if a key is not a str, which Python reports last. */
function buildKeywords(
  builder: NodeBuilder,
  nodes: readonly ast.Keyword[],
): (frame: Frame, blame: Blame) => Keywords | undefined {
  if (nodes.length === 0) return () => NO_KEYWORDS;
  const { thread } = builder;
  const parts = nodes.map((node) => ({
    name: builder.resolved.keywordName(node),
    operand: builder.expression(node.value),
    site: builder.site(node),
  }));
  return (frame, blame) => {
    const keywords = new Map<string, Value>();
    let allAreStrs = true;
    for (const { name, operand, site } of parts) {
      const value = operand.read(frame);
      thread.site = site;
      if (name !== undefined) addKeyword(keywords, name, value, blame);
      else if (!addMapping(thread, keywords, value, blame)) allAreStrs = false;
    }
    return allAreStrs ? keywords : undefined;
  };
}

function addKeyword(keywords: Map<string, Value>, name: string, value: Value, blame: Blame): void {
  if (keywords.has(name)) throw typeError(`${blame()} got multiple values for keyword argument '${name}'`);
  keywords.set(name, value);
}

/** Gives false if a key is not a str. */
function addMapping(thread: Thread, keywords: Map<string, Value>, mapping: Value, blame: Blame): boolean {
  const dict = keywordsOf(thread, mapping, blame);
  thread.charge(dict.size());
  let allAreStrs = true;
  for (let position = dict.firstPosition; position < dict.endPosition; position++) {
    const key = dict.keyAt(position);
    if (isStr(key)) addKeyword(keywords, textOf(key), dict.valueAt(position), blame);
    else if (key !== undefined) allAreStrs = false;
  }
  return allAreStrs;
}

export function describeCallee(thread: Thread, callee: Value): string {
  const native = callee instanceof BoundBuiltin ? callee.method : callee;
  if (native instanceof NativeCallable) return `${native.qualifiedName}()`;
  if (callee instanceof Type) return `${callee.fullName}()`;
  const [module, name] = ['__module__', '__qualname__'].map((each) => findAttribute(thread, callee, each));
  if (!isStr(name)) return str(thread, callee);
  return `${isStr(module) ? `${textOf(module)}.` : ''}${textOf(name)}()`;
}
