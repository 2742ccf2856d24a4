/** Calls whose arguments cannot fit. */
import { isKeywordTrap } from '../../resolve/traps.js';
import { expected } from '../../runtime/calls/arity.js';
import { bind } from '../../runtime/calls/binder.js';
import { pythonComplaint } from '../../runtime/calls/complaints.js';
import type * as ast from '../../syntax/ast.js';
import { signatureOf } from '../../syntax/forms.js';
import type { Finding } from '../../syntax/problem.js';
import { calleeOf, labelOf, parametersOf, type Callee } from '../analysis/callees.js';
import { isExpected, type CheckContext } from './context.js';

export function wrongArguments(context: CheckContext): Finding[] {
  const { module, inference } = context;
  return module.all('Call').flatMap((call): Finding[] => {
    const callee = calleeOf(inference.of(module, call.callee), inference);
    const fault = callee && isCountable(call) ? faultIn(call, callee) : undefined;
    if (!fault || isExpected(context, call.span, 'TypeError')) return [];
    return [{ span: call.span, code: 'W_WRONG_ARGUMENTS', ...fault }];
  });
}

/** A keyword that is really a comparison has a warning of its own. */
function isCountable({ args, keywords = [] }: ast.Call): boolean {
  return (
    args.every((argument) => argument.kind !== 'Starred' && !isKeywordTrap(argument)) &&
    keywords.every(({ name }) => name !== undefined)
  );
}

function faultIn(call: ast.Call, callee: Callee): { message: string; hint: string } | undefined {
  const { name, function: defined } = callee;
  if (
    defined?.isBound &&
    signatureOf(defined.node).positional === 0 &&
    !signatureOf(defined.node).restPositional
  ) {
    return {
      message: `${name}() has no parameter for its object`,
      hint: "Give the method a first parameter, 'self'.",
    };
  }
  const message = complaintAbout(call, callee);
  return message === undefined ? undefined : { message, hint: `Call it as ${labelOf(callee)}.` };
}

function complaintAbout({ args, keywords: given = [] }: ast.Call, callee: Callee): string | undefined {
  const { name, native } = callee;
  const keywords = given.map((keyword) => keyword.name as string);
  if (native && keywords.length === 0 && native.accepts(args.length)) return undefined;
  if (native && !native.keywordForm)
    return keywords.length > 0 ? `${name}() takes no keyword arguments` : expected(native, args.length);
  const parameters = parametersOf(callee);
  const fits = bind(
    parameters,
    args.map(() => null),
    new Map(keywords.map((keyword) => [keyword, null])),
  );
  return fits
    ? undefined
    : pythonComplaint({ name, parameters, hidden: 0, positionalCount: args.length, keywords });
}
