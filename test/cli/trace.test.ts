import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, emlTs, folderWith } from '../support/command.js';

const eventsIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const trace = (source, ...flags) =>
  emlTs(['trace', 'p.eml', ...flags], { cwd: folderWith({ 'p.eml': source }) });

test('--deterministic fixes every byte', () => {
  const line = (seq, type, fields) =>
    `{"stream":"eml","proto":"eml-trace-v1","seq":${seq},"ts":"1970-01-01T00:00:00.000Z","type":"eml:${type}","mono":${seq},${fields}}\n`;
  expect(trace('x^+1\nx ^0', '--deterministic')).toEqual({
    status: 0,
    stderr: '',
    stdout:
      line(1, 'run:start', '"file":"p.eml","statements":2') +
      line(2, 'assign', '"name":"x","value":"1","declares":true') +
      line(3, 'output', '"text":"1","end":"\\n"') +
      line(4, 'run:done', '"ok":true,"outputs":1,"anomalies":0'),
  });
});

test('otherwise events have the time at which they happened', () => {
  const before = Date.now();
  expect(Date.parse(eventsIn(trace('pass').stdout)[0].ts)).toBeGreaterThanOrEqual(before);
});

test('--input feeds the program, and --out leaves it the screen', () => {
  const cwd = folderWith({ 'p.eml': 'input("? ") => a', 'p.in': 'yes\n' });
  const args = ['trace', 'p.eml', '--input', 'p.in', '--deterministic'];
  const { stdout } = emlTs(args, { cwd });
  expect(eventsIn(stdout).slice(1, 3)).toMatchObject([{ text: '? ' }, { value: "'yes'" }]);
  expect(emlTs([...args, '--out', 'logs/t.jsonl'], { cwd }).stdout).toBe('? yes\n');
  expect(readFileSync(join(cwd, 'logs', 't.jsonl'), 'utf8')).toBe(stdout);
});

test.each(['p.eml', './p.in'])('--out will not overwrite %s', (out) => {
  const cwd = folderWith({ 'p.eml': 'pass', 'p.in': 'pass' });
  expect(emlTs(['trace', 'p.eml', '--input', 'p.in', '--out', out], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, out), 'utf8')).toBe('pass');
});

test.each([
  ['1 / 0', 1, 'eml:run:error', 'ZeroDivisionError'],
  ['open("f")', 1, 'eml:run:incomplete', 'open'],
  ['1 +', 2, 'eml:compile:error', 'E_PARSE'],
])('%j ends the trace, and fails as run does', (source, status, type, complaint) => {
  const result = trace(source);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(complaint) });
  expect(eventsIn(result.stdout).at(-1).type).toBe(type);
});

test('recursion goes as deep as without a trace, and --pretty stays narrow', () => {
  const { status, stdout } = trace('def f(n):\n  return n ? f(n - 1) : 0\nf(990)', '--pretty');
  expect(status).toBe(0);
  expect(stdout).toContain(`${' '.repeat(40)}[990]   → f(0)\n`);
});

test('an endless program is streamed, and stops when its reader leaves', async () => {
  const cwd = folderWith({ 'p.eml': 'while True:\n  1 => x' });
  const child = spawn(process.execPath, [COMMAND, 'trace', 'p.eml'], { cwd });
  const [chunk] = await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(String(chunk)).toContain('eml:run:start');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('Ctrl-C is the last event', async () => {
  const cwd = folderWith({ 'p.eml': 'import time\ntime.sleep(60)' });
  const child = spawn(process.execPath, [COMMAND, 'trace', 'p.eml'], { cwd });
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk)).once('data', () => child.kill('SIGINT'));
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(eventsIn(stdout).at(-1)).toMatchObject({ type: 'eml:run:error', error: 'KeyboardInterrupt' });
});
