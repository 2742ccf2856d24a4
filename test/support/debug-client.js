// An editor's side of the Debug Adapter Protocol, spoken to the built command.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { basename, join } from 'node:path';
import { StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';

const COMMAND = join(import.meta.dirname, '..', '..', 'dist', 'eml-ts.cjs');

export class DebugClient {
  /** By category. */
  output = { stdout: '', stderr: '', console: '' };
  #sequence = 0;
  #messages = new EventEmitter();
  /** The `stopped` and `exited` events that no one has waited for yet. */
  #halts = [];

  /** Files are named relative to `folder`. */
  constructor(folder, args = []) {
    this.folder = folder;
    this.process = spawn(process.execPath, [COMMAND, 'dap', ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
    // The two protocols frame their messages alike.
    this.writer = new StreamMessageWriter(this.process.stdin);
    new StreamMessageReader(this.process.stdout).listen((message) => this.#receive(message));
  }

  #receive(message) {
    const { event, body } = message;
    if (event === 'output') this.output[body.category] += body.output;
    if (event === 'stopped' || event === 'exited') this.#halts.push(body);
    this.#messages.emit(event ?? `response ${message.request_seq}`, message);
    this.#messages.emit('message');
  }

  /** Gives the body, or throws the message. */
  async request(command, args) {
    const seq = ++this.#sequence;
    const answered = once(this.#messages, `response ${seq}`);
    void this.writer.write({ seq, type: 'request', command, arguments: args });
    const [{ success, body, message }] = await answered;
    if (!success) throw new Error(message);
    return body;
  }

  event(name) {
    return once(this.#messages, name);
  }

  async until(holds) {
    while (!holds()) await this.event('message');
  }

  /** `breakpoints` has, for each file, lines or whole breakpoints. */
  async start({ program = 'main.eml', breakpoints = {}, filters = ['uncaught'], ...rest } = {}) {
    await Promise.all([this.event('initialized'), this.request('initialize', { adapterID: 'eml' })]);
    await this.request('launch', { program, cwd: this.folder, ...rest });
    for (const [name, all] of Object.entries(breakpoints)) await this.setBreakpoints(name, all);
    await this.request('setExceptionBreakpoints', { filters });
    await this.request('configurationDone');
  }

  async setBreakpoints(name, all) {
    const breakpoints = all.map((each) => (typeof each === 'number' ? { line: each } : each));
    const source = { path: join(this.folder, name) };
    return (await this.request('setBreakpoints', { source, breakpoints })).breakpoints;
  }

  /** Waits for the next stop, after this request if there is one, and says where it is. */
  async halt(command) {
    if (command) await this.request(command, { threadId: 1 });
    await this.until(() => this.#halts.length > 0);
    const { reason, exitCode } = this.#halts.shift();
    if (!reason) return `exit ${exitCode}`;
    this.frames = (await this.request('stackTrace', { threadId: 1 })).stackFrames;
    const places = this.frames.map(({ name, source, line }) =>
      source.name === 'main.eml' ? `${name}:${line}` : `${basename(source.path)} ${name}:${line}`,
    );
    return `${reason} ${places.join(' < ')}`;
  }

  async variables(variablesReference, page) {
    return (await this.request('variables', { variablesReference, ...page })).variables;
  }

  /** The values of a frame's locals by name, or of what is inside one, and so on. */
  async locals(frame = 0, ...path) {
    const { scopes } = await this.request('scopes', { frameId: this.frames[frame].id });
    let variables = await this.variables(scopes[0].variablesReference);
    for (const step of path)
      variables = await this.variables(variables.find(({ name }) => name === step).variablesReference);
    return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  }

  async evaluate(expression, frame = 0, context = 'repl') {
    return (await this.request('evaluate', { expression, frameId: this.frames[frame].id, context })).result;
  }

  type(line) {
    return this.request('evaluate', { expression: line, context: 'repl' });
  }
}
