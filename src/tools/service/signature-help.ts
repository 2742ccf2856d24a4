import { closes, opens } from '../../syntax/brackets.js';
import { calleeOf, labelOf, parametersOf, type Callee } from '../analysis/callees.js';
import type { Meaning } from '../analysis/meaning.js';
import type { Cursor } from './cursor.js';
import { commentOn } from './describe.js';
import type { SignatureHelp } from './types.js';

export interface OpenCall {
  readonly callee: Callee;
  /** The index of its `(`. */
  readonly opener: number;
}

export function signatureHelpAt(cursor: Cursor): SignatureHelp | undefined {
  const call = openCallAt(cursor);
  if (!call) return undefined;
  const { callee } = call;
  let start = callee.name.length + 1;
  const parts = callee.parts
    .map((text) => {
      const span = { start, end: start + text.length };
      start = span.end + ', '.length;
      return { text, span };
    })
    .filter(({ text }) => text !== '/' && text !== '*');
  const active = activePart(
    cursor,
    call,
    parts.map(({ text }) => text),
  );
  const defined = callee.function;
  const comment =
    defined?.node.kind === 'Function'
      ? commentOn({ module: defined.module, span: defined.node.name.span })
      : undefined;
  return {
    label: labelOf(callee),
    parameters: parts.map(({ span }) => span),
    active: active < 0 ? undefined : active,
    comment,
  };
}

/** The innermost call that is open, if its callee is known. */
export function openCallAt(cursor: Cursor): OpenCall | undefined {
  for (
    let opener = cursor.openerBefore(cursor.tokens.length);
    opener >= 0;
    opener = cursor.openerBefore(opener)
  ) {
    const isOverlay = cursor.spelling(opener - 1) === '+' && ['^', ''].includes(cursor.spelling(opener - 2));
    const last = opener - (isOverlay ? 3 : 1);
    if (cursor.spelling(opener) !== '(' || !cursor.endsOperand(last)) continue;
    if (['def', 'class'].includes(cursor.spelling(last - 1))) return undefined;
    const callee = calleeOf(cursor.meaningEndingAt(last) ?? onlyMethodAt(cursor, last), cursor.view.likely);
    return callee && { callee, opener };
  }
  return undefined;
}

/** A method of a value whose class is not known, where only one class has it. */
function onlyMethodAt(cursor: Cursor, index: number): Meaning | undefined {
  if (cursor.spelling(index - 1) !== '.' || cursor.meaningEndingAt(index - 2)) return undefined;
  const name = cursor.spelling(index);
  const { project, likely } = cursor.view;
  const owners = project.modules.flatMap((module) =>
    module
      .all('Class')
      .filter((node) => module.membersOf(node).has(name))
      .map((node): Meaning => ({ kind: 'instance', module, node, isExact: false })),
  );
  return owners.length === 1 ? likely.members.of(owners[0], name) : undefined;
}

/** -1 if the argument that is being typed has no parameter. */
function activePart(cursor: Cursor, { callee, opener }: OpenCall, parts: readonly string[]): number {
  const starts = argumentStarts(cursor, opener);
  const current = starts[starts.length - 1];
  if (cursor.spelling(current + 1) === '=' && cursor.document.grammar.rules.dialect.has('keywords')) {
    const named = parts.findIndex((part) => part.split('=')[0] === cursor.spelling(current));
    return named >= 0 ? named : parts.findIndex((part) => part.startsWith('**'));
  }
  const position = starts.length - 1;
  return position < parametersOf(callee).positionalCount
    ? position
    : parts.findIndex((part) => /^\*\w/.test(part));
}

function argumentStarts({ tokens }: Cursor, opener: number): number[] {
  const starts = [opener + 1];
  let depth = 0;
  let isInLambdaHead = false;
  for (let index = opener + 1; index < tokens.length; index++) {
    const { tokenType, image } = tokens[index];
    if (opens(tokenType)) depth++;
    else if (closes(tokenType)) depth--;
    else if (depth > 0) continue;
    else if (image === 'lambda' || image === ':') isInLambdaHead = image === 'lambda';
    else if (image === ',' && !isInLambdaHead) starts.push(index + 1);
  }
  return starts;
}
