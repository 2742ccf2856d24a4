/** Runs a program through the built command, which has its own host, worker and settings of the engine. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../dist/eml-ts.cjs', import.meta.url));

/** The lines after a traceback's last frame. */
const LAST_ERROR = /^[^]*^ {2}File .*\n(?: .*\n)*(?:[\w.<>]+\.)?(\w+)(?:: )?([^]*)\n$/m;

function endingOf({ status, stderr, error }) {
  if (status === null) return { fault: `the command was stopped: ${error ?? stderr}` };
  if (status === 0) return {};
  const [, type, message] = LAST_ERROR.exec(stderr) ?? [stderr, 'SystemExit', status];
  return type === 'Unsupported' ? { unsupported: message } : { exception: `${type}: ${message}` };
}

/** Gives an outcome, as compare.js describes it. */
export function outcomeOfCommand({ source, modules, extensions = [] }) {
  const folder = mkdtempSync(join(tmpdir(), 'eml-fuzz-'));
  try {
    for (const [name, text] of Object.entries({ ...modules, main: source })) {
      const path = `${join(folder, ...name.split('.'))}.eml`;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    const args = [
      COMMAND,
      'run',
      '--files',
      '.',
      ...extensions.flatMap((name) => ['--extension', name]),
      'main.eml',
    ];
    const options = { cwd: folder, input: '', encoding: 'utf8', maxBuffer: 1 << 28, timeout: 60_000 };
    const result = spawnSync(process.execPath, args, options);
    return { way: 'the command', output: result.stdout, ...endingOf(result) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
