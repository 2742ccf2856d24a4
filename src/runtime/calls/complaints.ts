/** Why arguments do not fit their parameters. CPython has one wording for functions in C, and one for the rest. */
import { counted, listed } from './arity.js';
import { requiredCount, type Parameters } from './parameters.js';
import { suggestionFor } from './suggestion.js';

export interface FailedCall {
  /** The callee, as the message names it. */
  readonly name: string;
  readonly parameters: Parameters;
  /** 1 where Python counts a `self` or `cls` that `parameters` leaves out, and otherwise 0. */
  readonly hidden: number;
  readonly positionalCount: number;
  readonly keywords: readonly string[];
}

export type Complaint = (call: FailedCall) => string;

export const pythonComplaint: Complaint = (call) => {
  const { name, parameters, positionalCount, keywords } = call;
  const { names, positionalOnlyCount } = parameters;
  for (const keyword of keywords) {
    const index = names.indexOf(keyword, positionalOnlyCount);
    if (index >= 0 && index < Math.min(positionalCount, parameters.positionalCount))
      return `${name}() got multiple values for argument '${keyword}'`;
    if (index >= 0 || parameters.hasKeywordRest) continue;
    const misplaced = names.slice(0, positionalOnlyCount).filter((each) => keywords.includes(each));
    if (misplaced.length === 0) return unexpected(call, keyword);
    return `${name}() got some positional-only arguments passed as keyword arguments: '${misplaced.join(', ')}'`;
  }
  return positionalCount > parameters.positionalCount && !parameters.hasRest ? tooMany(call) : missing(call);
};

function tooMany({ name, parameters, hidden, positionalCount, keywords }: FailedCall): string {
  const least = requiredCount(parameters) + hidden;
  const most = parameters.positionalCount + hidden;
  const given = positionalCount + hidden;
  const allowed =
    least === most ? counted(most, 'positional argument') : `from ${least} to ${most} positional arguments`;
  const keywordOnly = keywords.filter((each) => parameters.names.includes(each, parameters.positionalCount));
  const passed =
    keywordOnly.length > 0
      ? `${counted(given, 'positional argument')} (and ${counted(keywordOnly.length, 'keyword-only argument')}) were`
      : `${given} ${given === 1 ? 'was' : 'were'}`;
  return `${name}() takes ${allowed} but ${passed} given`;
}

function missing(call: FailedCall): string {
  const { names, positionalCount } = call.parameters;
  const absent = missingIndexes(call);
  const positional = absent.filter((index) => index < positionalCount);
  const shown = (positional.length > 0 ? positional : absent).map((index) => `'${names[index]}'`);
  const kind = positional.length > 0 ? 'positional' : 'keyword-only';
  return `${call.name}() missing ${counted(shown.length, `required ${kind} argument`)}: ${listed(shown)}`;
}

function missingIndexes({ parameters, positionalCount, keywords }: FailedCall): number[] {
  const { names, optional, positionalOnlyCount } = parameters;
  const isGiven = (index: number): boolean =>
    index < Math.min(positionalCount, parameters.positionalCount) ||
    (index >= positionalOnlyCount && keywords.includes(names[index]));
  return [...names.keys()].filter((index) => !optional[index] && !isGiven(index));
}

function unexpected({ name, parameters }: FailedCall, keyword: string): string {
  const meant = suggestionFor(keyword, parameters.names.slice(parameters.positionalOnlyCount));
  return `${name}() got an unexpected keyword argument '${keyword}'${meant ? `. Did you mean '${meant}'?` : ''}`;
}

/** With no name, it is of a function whose name CPython's messages leave out, such as `datetime.date`. */
export const cComplaint: Complaint = (call) => {
  const message = namedComplaint(call);
  return call.name ? message : message.replace(/^\(\) got/, 'this $&').replace('()', 'function');
};

const namedComplaint: Complaint = (call) => {
  const { name, parameters, positionalCount, keywords } = call;
  const { names, positionalOnlyCount } = parameters;
  const total = positionalCount + keywords.length;
  if (total > names.length && !parameters.hasRest && !parameters.hasKeywordRest) {
    const noun = positionalCount === 0 ? 'keyword argument' : 'argument';
    return `${name}() takes at most ${counted(names.length, noun)} (${total} given)`;
  }
  const miscount = positionalMiscount(call);
  if (miscount) return `${name}() takes ${miscount}`;
  const [absent = -1] = missingIndexes(call);
  if (absent >= 0) return `${name}() missing required argument '${names[absent]}' (pos ${absent + 1})`;
  const twice = names.findIndex((each, index) => index >= positionalOnlyCount && keywords.includes(each));
  if (twice >= 0 && twice < Math.min(positionalCount, parameters.positionalCount))
    return `argument for ${name}() given by name ('${names[twice]}') and position (${twice + 1})`;
  return unexpected(call, keywords.find((each) => !names.includes(each, positionalOnlyCount)) ?? '');
};

/** For a function in C that reads its keywords apart from its other arguments. `otherwise` is about those. */
export function keywordComplaint(otherwise: Complaint = cComplaint): Complaint {
  return (call) => {
    const { names, positionalCount } = call.parameters;
    const allowed = names.slice(positionalCount);
    if (call.keywords.length > allowed.length)
      return `${call.name}() takes at most ${counted(allowed.length, 'keyword argument')} (${call.keywords.length} given)`;
    const stranger = call.keywords.find((keyword) => !allowed.includes(keyword));
    return stranger === undefined ? otherwise(call) : unexpected(call, stranger);
  };
}

function positionalMiscount({ parameters, positionalCount: given }: FailedCall): string | undefined {
  const most = parameters.positionalCount;
  const required = requiredCount(parameters);
  const least = Math.min(required, parameters.positionalOnlyCount);
  const amount = (count: number): string => `${counted(count, 'positional argument')} (${given} given)`;
  if (given > most && !parameters.hasRest)
    return most === 0
      ? 'no positional arguments'
      : `${required < most ? 'at most' : 'exactly'} ${amount(most)}`;
  if (given >= least) return undefined;
  return `${least < most || parameters.hasRest ? 'at least' : 'exactly'} ${amount(least)}`;
}
