import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { COMMAND, emlTs, folderWith } from '../support/command.js';

export const PYTHON = process.env.EML_PYTHON || 'python3.14';
export const hasPython = spawnSync(PYTHON, ['--version']).status === 0;
/** util-linux's `script` gives a command a terminal. */
export const hasTerminal = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout);

export const GREETER = {
  'main.eml': 'input("name? ") => name\n"Hello, " + name ^0\n',
  'sessions/ada.in': 'Ada\n',
  'sessions/ada.out': 'name? Ada\nHello, Ada\n',
};

/** The same files, in a folder. */
export function below(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

/** A folder with these files, and ways to use the command in it. */
export function workspace(files) {
  const cwd = folderWith(files);
  const command = (args, options = {}) => emlTs(args, { cwd, ...options });
  return {
    cwd,
    command,
    verify: (...args) => command(['verify', ...args]),
    report: (...args) => JSON.parse(command(['verify', '--reporter', 'json', ...args]).stdout),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

/** The kinds of each session's problems, by its name. */
export function kindsIn({ sessions }) {
  return Object.fromEntries(sessions.map(({ name, problems }) => [name, problems.map(({ kind }) => kind)]));
}

/** Starts the command, and lets a test talk to it. */
export function start(args, { cwd, env = {}, atTerminal = false }) {
  const words = [process.execPath, COMMAND, ...args];
  const [file, ...rest] = atTerminal
    ? ['script', '-qec', `exec ${words.map((word) => `'${word}'`).join(' ')}`, '/dev/null']
    : words;
  const child = spawn(file, rest, { cwd, env: { ...process.env, TERM: 'xterm', NO_COLOR: '', ...env } });
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  return {
    child,
    ended: once(child, 'close').then(([status]) => ({ status, output })),
    shown: (pattern) => expect.poll(() => output, { timeout: 60_000 }).toMatch(pattern),
  };
}
