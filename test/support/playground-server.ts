import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { COMMAND, ROOT } from './command.js';

/** Starts the built command's server, which lasts until the test ends. Gives its address. */
export function servePlayground(args = [], cwd = ROOT) {
  const child = spawn(process.execPath, [COMMAND, 'playground', '--port', '0', ...args], { cwd });
  onTestFinished(() => void child.kill());
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  return new Promise((resolve, reject) => {
    child.stdout.once('data', (chunk) => resolve(/http:\S+/.exec(String(chunk))[0]));
    child.once('close', () => reject(new Error(`the server did not start: ${errors}`)));
  });
}
