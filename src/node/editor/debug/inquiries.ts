/** The requests that look at a stopped program. */
import { basename, isAbsolute } from 'node:path';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { Refusal, type ValueView } from '../../../tools/debug/types.js';
import type { Debuggee } from './debuggee.js';

/** What the client counts its first line and column as. */
export interface Origin {
  readonly line: number;
  readonly column: number;
}

export async function stackTrace(
  debuggee: Debuggee,
  { startFrame, levels }: Dap.StackTraceArguments,
  origin: Origin,
): Promise<Dap.StackTraceResponse['body']> {
  const { frames, total } = await debuggee.ask((controls) => controls.stack(startFrame, levels || undefined));
  const stackFrames = frames.map(({ id, name, path, line, column }) => ({
    id,
    name,
    // A module that an extension supplies is in no file.
    source: isAbsolute(path) ? { name: basename(path), path } : undefined,
    line: line - 1 + origin.line,
    column: column - 1 + origin.column,
  }));
  return { stackFrames, totalFrames: total };
}

export async function scopes(
  debuggee: Debuggee,
  { frameId }: Dap.ScopesArguments,
): Promise<Dap.ScopesResponse['body']> {
  const views = await debuggee.ask((controls) => controls.scopes(frameId));
  return {
    scopes: views.map(({ name, reference }) => ({
      name,
      presentationHint: name === 'Locals' ? 'locals' : undefined,
      variablesReference: reference,
      expensive: false,
    })),
  };
}

export async function variables(
  debuggee: Debuggee,
  { variablesReference, filter, start, count }: Dap.VariablesArguments,
): Promise<Dap.VariablesResponse['body']> {
  const page = { filter, start, count };
  const views = await debuggee.ask((controls) => controls.variables(variablesReference, page));
  return { variables: views.map((view) => ({ name: view.name, value: view.text, ...detailsOf(view) })) };
}

/** What is typed in the console of a program that is running is its input. */
export async function evaluate(
  debuggee: Debuggee,
  { expression, frameId, context }: Dap.EvaluateArguments,
): Promise<Dap.EvaluateResponse['body']> {
  if (context === 'repl' && !debuggee.stop) {
    for (const line of expression.split(/\r?\n/)) debuggee.type(line);
    return { result: '', variablesReference: 0 };
  }
  const way = context === 'hover' ? 'peek' : 'evaluate';
  const view = await debuggee.ask((controls) => controls[way](expression, frameId));
  return { result: view.text, ...detailsOf(view) };
}

export function exceptionInfo({ stop }: Debuggee): Dap.ExceptionInfoResponse['body'] {
  if (!stop?.failure) throw new Refusal('the program is not stopped at an exception');
  const { type, message, report } = stop.failure;
  return {
    exceptionId: type,
    description: message,
    breakMode: 'unhandled',
    details: { typeName: type, message, stackTrace: report },
  };
}

function detailsOf({ type, reference = 0, size }: ValueView): Omit<Dap.Variable, 'name' | 'value'> {
  return { type, variablesReference: reference, indexedVariables: size };
}
