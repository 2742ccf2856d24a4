/** From the breakpoints that an editor asks for to those that a program can have. */
import type { DebugProtocol } from '@vscode/debugprotocol';
import type { ExtensionSet } from '../../../extensions/load.js';
import { parse } from '../../../syntax/parse.js';
import { isError } from '../../../syntax/diagnostic.js';
import { Source } from '../../../syntax/source.js';
import { breakpointLines } from '../../../tools/debug/breakpoint-lines.js';
import type { Breakpoint } from '../../../tools/debug/types.js';
import { readSource } from '../../projects/files.js';

/** Gives, for each, where it is or why it is not set. */
export function placeBreakpoints(
  path: string,
  wanted: readonly (DebugProtocol.SourceBreakpoint & { id: number })[],
  { grammar }: ExtensionSet,
): (Breakpoint | string)[] {
  const source = readSource(path);
  const lineFor = breakpointLines(source, parse(source, { grammar }).program);
  return wanted.map(({ id, line: asked, condition, hitCondition, logMessage }) => {
    const line = lineFor(asked);
    if (line === undefined) return 'there is no statement on this line or after it';
    const error =
      condition && parse(new Source(path, condition.trim()), { grammar }).diagnostics.find(isError);
    if (error) return `the condition does not compile: ${error.message}`;
    if (hitCondition && !/^\s*(>=)?\s*\d+\s*$/.test(hitCondition))
      return 'the hit count must be a number: that of the first hit to stop at';
    const ignoredHits = hitCondition ? Number(hitCondition.replace('>=', '')) - 1 : 0;
    return { id, line, condition: condition?.trim(), ignoredHits, logMessage };
  });
}
