import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT } from '../support/command.js';

/** What an action throws, or its promise rejects with. */
export async function failureOf(action) {
  try {
    await action();
  } catch (error) {
    return error;
  }
  throw new Error('it did not fail');
}

/** Runs JavaScript that may import the built package, in a process of its own, and gives what it printed. */
export async function inNode(code, flags = [], cwd = ROOT) {
  const args = [...flags, '--input-type=module', '--eval', code];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, timeout: 100_000 });
  return stdout;
}

/** A script's lines. */
export const lines = (...each) => each.join('\n');

export const FOREVER = lines('while True:', '    pass');
