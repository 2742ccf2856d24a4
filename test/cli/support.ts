import { spawnSync } from 'node:child_process';
import { COMMAND } from '../support/command.js';

/** Runs a bash script, in which `eml` is the built command, and a pipeline fails if any part of it does. */
export function inShell(script, cwd) {
  const prelude = 'set -o pipefail; eml() { "$NODE" "$COMMAND" "$@"; }';
  const env = { ...process.env, NODE: process.execPath, COMMAND };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', `${prelude}\n${script}`], {
    cwd,
    env,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
