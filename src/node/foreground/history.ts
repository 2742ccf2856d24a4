/** The lines typed in earlier runs of the REPL. The REPL works without them, so a file that cannot be used is no error. */
import { appendFileSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const HISTORY_SIZE = 1000;

function historyPath(): string {
  return process.env.EML_HISTORY ?? join(homedir(), '.eml_history');
}

/** The latest line comes first. */
export function readHistory(): string[] {
  try {
    return readFileSync(historyPath(), 'utf8').split('\n').filter(Boolean).slice(-HISTORY_SIZE).reverse();
  } catch {
    return [];
  }
}

/** It only appends, so REPLs that run at once lose none of each other's lines. */
export function remember(line: string): void {
  try {
    if (line.trim() !== '') appendFileSync(historyPath(), `${line}\n`, { mode: 0o600 });
  } catch {
    // The line stays in this run's history.
  }
}
