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

/** A first use of the API, valid as both JavaScript and TypeScript. It leaves `EXAMPLE_RESULTS` in `results`. */
export const EXAMPLE = `
import { compile, run, EmlError } from 'eml-ts';

const modules = { util: '2 => two' };
const result = run('def price(n):\\n    return n * rate\\ngreet("Ada") ^0', {
  globals: { rate: 3, greet: (name) => \`hello \${name}\` },
  modules,
  input: ['first line'],
  limits: { steps: 1e7, timeMs: 1000 },
  seed: 1,
});
const results = [result.output, result.get('rate'), result.call('price', 4)];
const script = compile('import time\\nimport util\\ntime.sleep(0.01)\\nutil.two ^0("")\\n1 / 0', { modules });
try {
  script.run({ input: (prompt) => prompt, onOutput: (text) => results.push(text) });
} catch (error) {
  if (error instanceof EmlError) results.push(error.kind, error.position?.line);
}
`;

export const EXAMPLE_RESULTS = ['hello Ada\n', 3, 12, '2', 'exception', 5];
