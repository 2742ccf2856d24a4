import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');
export const COMMAND = join(ROOT, 'dist', 'eml-ts.cjs');

/** Runs the built command to its end. */
export function emlTs(args, { cwd = ROOT, input = '', env = {}, nodeFlags = [] } = {}) {
  const options = {
    cwd,
    input,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: 100_000,
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, COMMAND, ...args], options);
  return { status, stdout, stderr };
}

/** A folder that holds these files until the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'eml-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
