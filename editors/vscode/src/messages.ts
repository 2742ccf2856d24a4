import { resolve } from 'node:path';
import * as vscode from 'vscode';
import type { Problem } from '../../../src/sessions/result.js';
import type { Session } from './sessions.js';

/** It is shown at the line that printed the difference, or at which the program stopped. */
export function messageFor(
  session: Session,
  { message, typed, details, diff, source }: Problem,
): vscode.TestMessage {
  const text = [message, typed && `after typed line ${typed.line}: ${typed.text}`, details]
    .filter(Boolean)
    .join('\n');
  const shown = diff
    ? vscode.TestMessage.diff(text, sideOf(diff, '-'), sideOf(diff, '+'))
    : new vscode.TestMessage(text);
  const path = source ? resolve(session.folder, source.path) : session.file;
  shown.location = new vscode.Location(
    vscode.Uri.file(path),
    new vscode.Position((source?.line ?? 1) - 1, 0),
  );
  return shown;
}

/** What a unified diff has of one screen. A note, such as that of a missing newline, goes with the line before it. */
function sideOf(diff: string, sign: '-' | '+'): string {
  const lines: string[] = [];
  let isOurs = true;
  for (const line of diff.split('\n').slice(2)) {
    if (!line.startsWith('\\')) isOurs = !/^[-+]/.test(line) || line.startsWith(sign);
    if (isOurs) lines.push(/^[@\\]/.test(line) ? line : line.slice(1));
  }
  return lines.join('\n');
}
