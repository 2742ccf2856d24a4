/** The recorded sessions of the workspace, and their replay by the command. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import type { SessionResult, VerifyReport } from '../../../src/sessions/result.js';
import { emlTs } from './command.js';

export const SESSION_FILES = '**/*.{in,out}';

export interface Session {
  readonly name: string;
  /** Where its files are. */
  readonly folder: string;
  /** Its `.in`, or the golden of a session that has none. */
  readonly file: string;
  readonly program: string;
}

export async function findSessions(): Promise<Session[]> {
  const files = await vscode.workspace.findFiles(SESSION_FILES, '**/{node_modules,.*}/**');
  const stems = new Set(files.map(({ fsPath }) => fsPath.replace(/\.(in|out)$/, '')));
  return [...stems].sort().flatMap((stem) => {
    const program = programsFor(stem).find(existsSync);
    const file = existsSync(`${stem}.in`) ? `${stem}.in` : `${stem}.out`;
    return program ? { name: basename(stem), folder: dirname(stem), file, program } : [];
  });
}

function programsFor(stem: string): string[] {
  const folder = dirname(stem);
  const entries = basename(folder) === 'sessions' ? ['main.eml', 'eml/main.eml'] : [];
  return [...entries.map((entry) => join(folder, '..', entry)), `${stem}.eml`];
}

/** Takes sessions of one folder. The names and paths in the results are relative to it. */
export function verify(sessions: readonly Session[], signal: AbortSignal): Promise<readonly SessionResult[]> {
  const files = sessions.map(({ file }) => `./${basename(file)}`);
  const { command, args, options } = emlTs('verify', '--reporter', 'json', ...files);
  const settings = { ...options, cwd: sessions[0].folder, signal, maxBuffer: Infinity };
  return new Promise<string>((resolve, reject) =>
    execFile(command, args, settings, (error, report, complaint) =>
      // A failing session gives the status 1.
      error && error.code !== 1 ? reject(new Error(complaint || error.message)) : resolve(report),
    ),
  ).then((report) => (JSON.parse(report) as VerifyReport).sessions);
}
