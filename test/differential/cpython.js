import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const RUNNER = fileURLToPath(new URL('runner.py', import.meta.url));

/** The Python text of a program and of its modules, as `run` takes them. Throws if one does not compile. */
export function projectionOf(eml, { source, modules = {}, extensions }) {
  const project = (text) => eml.transpile(text, { extensions });
  return [
    project(source),
    Object.fromEntries(Object.entries(modules).map(([name, text]) => [name, project(text)])),
  ];
}

/** One CPython process that runs one program after another, each with fresh globals. */
export class CPython {
  constructor(command) {
    this.command = command;
    this.start();
  }

  start() {
    const flags = ['-B', '-X', 'utf8', '-W', 'ignore'];
    // Each of numpy's threads would take its share of the runner's memory limit.
    const env = { ...process.env, OPENBLAS_NUM_THREADS: '1' };
    this.process = spawn(this.command, [...flags, RUNNER], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    // A write to a process that has ended shows in `run`, as a missing answer.
    this.process.stdin.on('error', () => {});
    this.answers = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  /** Gives an outcome, as compare.js describes it. Wait for it before the next call. */
  async run(source, modules = {}) {
    this.process.stdin.write(`${JSON.stringify([source, modules])}\n`);
    const { done, value } = await this.answers.next();
    if (!done) return JSON.parse(value);
    this.start();
    return { output: '', fault: 'CPython crashed or ran out of time' };
  }

  close() {
    this.process.stdin.end();
  }
}
