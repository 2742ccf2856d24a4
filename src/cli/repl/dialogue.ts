/** The REPL, apart from where its lines come from. */
import { EmlError } from '../../embed/error.js';
import type { Interpreter } from '../../embed/interpreter.js';
import { runAndShow } from '../../embed/prompt.js';
import type { Streams } from '../../embed/streams.js';
import { formatTree, parseModule } from '../../tools/tree.js';
import type { Executable } from '../../resolve/executable.js';
import { entryOf, InputError, readSource } from '../../node/projects/files.js';
import { pythonOf } from '../../extensions/python-supplements.js';
import { project } from '../../projection/project.js';
import type { ResolvedModule } from '../../resolve/resolved.js';
import { formatDiagnostic, visible } from '../../syntax/format-diagnostic.js';
import { continuesStatement, isIncomplete } from '../../syntax/incomplete.js';
import { Source } from '../../syntax/source.js';
import { reportOf } from '../play.js';
import { SUCCESS } from '../status.js';
import { compileAtPrompt, ENTRY_PATH } from './compile.js';

export const COMMAND_NAMES = [':ast', ':help', ':load', ':python', ':quit'];

const HELP = `Type a statement to run it, or an expression to see its value, which is then _.
A blank line ends a block. Tab completes, and Ctrl-C stops whatever is running.

  :python [CODE]  show the Python projection of CODE, or of the last entry
  :ast [CODE]     show its syntax tree
  :load FILE      run a file here, and keep what it defines
  :help           show this
  :quit           leave, as Ctrl-D does
`;

/** At the margin, these go on with the statement before them. */
const CONTINUATION = /^(\s|$|#|(elif|else|except|finally)\b)/;

export class Dialogue {
  /** Set once the user or the program has asked to leave. */
  exitStatus: number | undefined;
  private pending: string[] = [];
  private lastRun: ResolvedModule | undefined;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly streams: Streams,
  ) {}

  get prompt(): string {
    return this.pending.length === 0 ? 'eml> ' : '...> ';
  }

  /** `following` has the lines that came with this one, as in a paste. */
  accept(line: string, following: Iterable<string>): void {
    if (this.startsAnotherStatement(line)) this.finish();
    if (this.exitStatus !== undefined) return;
    if (this.pending.length === 0 && /^\s*:/.test(line)) return this.reporting(() => this.obey(line.trim()));
    this.pending.push(line);
    const isInsideBlock = this.pending.length > 1 && line.trim() === '' && this.goesOnIn(following);
    if (!isInsideBlock && !this.needsMore(this.pending)) this.finish();
  }

  /** Runs the lines that are waiting, whole or not. */
  finish(): void {
    const text = this.pending.join('\n');
    this.discard();
    if (this.asksToLeave(text)) this.exitStatus = SUCCESS;
    else this.reporting(() => this.run(this.compile(new Source(ENTRY_PATH, text))));
  }

  discard(): void {
    this.pending = [];
  }

  /** Pasted code has no blank line after a block, and Python's prompt would refuse it. */
  private startsAnotherStatement(line: string): boolean {
    const hasBody = this.pending.slice(1).some((earlier) => /^\s/.test(earlier));
    return hasBody && !this.goesOnWith(line) && !this.needsMore([...this.pending, '']);
  }

  /** Whether the first line that has any code goes on with the block before it. */
  private goesOnIn(lines: Iterable<string>): boolean {
    for (const line of lines) if (!/^\s*(#|$)/.test(line)) return this.goesOnWith(line);
    return false;
  }

  private goesOnWith(line: string): boolean {
    return (
      CONTINUATION.test(line) ||
      continuesStatement(this.pending.join('\n'), line, this.interpreter.extensions)
    );
  }

  private needsMore(lines: readonly string[]): boolean {
    return isIncomplete(lines.join('\n'), this.interpreter.extensions);
  }

  private asksToLeave(text: string): boolean {
    const name = /^(exit|quit)(?:\(\))?\s*$/.exec(text)?.[1];
    return name !== undefined && this.interpreter.topLevel.get(name) === undefined;
  }

  private compile(source: Source, declared?: Iterable<string>): Executable {
    const { program, warnings } = compileAtPrompt(this.interpreter, source, declared);
    for (const warning of warnings) this.streams.onErrorOutput(`${formatDiagnostic(warning)}\n`);
    return program;
  }

  private run(program: Executable): void {
    if (program.entry.program.body.length === 0) return;
    this.lastRun = program.entry;
    runAndShow(this.interpreter, program);
  }

  private obey(line: string): void {
    const [name] = line.split(/\s/, 1);
    const argument = line.slice(name.length).trim();
    if (name === ':python') this.streams.onOutput(this.projectionOf(argument));
    else if (name === ':ast') this.streams.onOutput(this.treeOf(argument));
    else if (name === ':load') this.load(argument);
    else if (name === ':help') this.streams.onOutput(HELP);
    else if (name === ':quit') this.exitStatus = SUCCESS;
    else throw new InputError(`there is no command ${name}; the commands are ${COMMAND_NAMES.join(' ')}`);
  }

  private projectionOf(code: string): string {
    const module = code === '' ? this.previous() : this.compile(new Source(ENTRY_PATH, code)).entry;
    return project(module, { python: pythonOf(this.interpreter.extensions) });
  }

  private treeOf(code: string): string {
    const source = code === '' ? this.previous().source : new Source(ENTRY_PATH, code);
    return formatTree(parseModule(source, this.interpreter.extensions), source.text);
  }

  private previous(): ResolvedModule {
    if (!this.lastRun)
      throw new InputError('nothing has been entered yet, so give some code after the command');
    return this.lastRun;
  }

  private load(path: string): void {
    if (path === '') throw new InputError('say which file, as in :load main.eml');
    const source = readSource(entryOf(path.replace(/^(["'])(.*)\1$/, '$2')));
    // A file means what it does on its own, so that loading it again does not turn its `^+` into additions.
    this.run(this.compile(source, []));
  }

  /** No mistake of the user's ends the dialogue. */
  private reporting(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (error instanceof InputError) return this.streams.onErrorOutput(`${visible(error.message)}\n`);
      if (!(error instanceof EmlError)) throw error;
      this.streams.onErrorOutput(reportOf(error));
      this.exitStatus = error.exitCode;
    }
  }
}
