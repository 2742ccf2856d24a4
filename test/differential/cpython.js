import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const RUNNER = fileURLToPath(new URL('runner.py', import.meta.url));

/** One CPython process that runs one program after another, each with fresh globals. */
export class CPython {
  constructor(command) {
    this.command = command;
    this.start();
  }

  start() {
    const flags = ['-X', 'utf8', '-W', 'ignore'];
    // Each of numpy's threads would take its share of the runner's memory limit.
    const env = { ...process.env, OPENBLAS_NUM_THREADS: '1' };
    this.process = spawn(this.command, [...flags, RUNNER], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    // A write to a process that has ended shows in `run`, as a missing answer.
    this.process.stdin.on('error', () => {});
    this.answers = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  /** Gives an outcome, as compare.js describes it. Wait for it before the next call. */
  async run(source) {
    this.process.stdin.write(`${JSON.stringify(source)}\n`);
    const { done, value } = await this.answers.next();
    if (!done) return JSON.parse(value);
    this.start();
    return { output: '', fault: 'CPython crashed or ran out of time' };
  }

  close() {
    this.process.stdin.end();
  }
}
