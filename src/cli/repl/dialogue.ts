/** The REPL, apart from where its lines come from. */
import { EmlError } from '../../embed/error.js';
import { formatTree, parseModule } from '../../tools/tree.js';
import type { Executable } from '../../resolve/executable.js';
import { entryOf, InputError, readSource } from '../../node/projects/files.js';
import { project } from '../../projection/project.js';
import type { ResolvedModule } from '../../resolve/resolved.js';
import { visible } from '../../syntax/format-diagnostic.js';
import { isIncomplete } from '../../syntax/incomplete.js';
import { Source } from '../../syntax/source.js';
import { reportOf } from '../play.js';
import { SUCCESS } from '../status.js';
import { ENTRY_PATH, type Workspace } from './workspace.js';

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
  private lastEntry: ResolvedModule | undefined;

  constructor(private readonly workspace: Workspace) {}

  get prompt(): string {
    return this.pending.length === 0 ? 'eml> ' : '...> ';
  }

  accept(line: string): void {
    if (this.startsAnotherStatement(line)) this.finish();
    if (this.exitStatus !== undefined) return;
    if (this.pending.length === 0 && /^\s*:/.test(line)) return this.reporting(() => this.obey(line.trim()));
    this.pending.push(line);
    if (!this.needsMore(this.pending)) this.finish();
  }

  /** Runs the lines that are waiting, whole or not. */
  finish(): void {
    const text = this.pending.join('\n');
    this.discard();
    if (this.asksToLeave(text)) this.exitStatus = SUCCESS;
    else this.reporting(() => this.run(this.workspace.compile(new Source(ENTRY_PATH, text))));
  }

  discard(): void {
    this.pending = [];
  }

  /** Pasted code has no blank line after a block, and Python's prompt would refuse it. */
  private startsAnotherStatement(line: string): boolean {
    const hasBody = this.pending.slice(1).some((earlier) => /^\s/.test(earlier));
    return hasBody && !CONTINUATION.test(line) && !this.needsMore([...this.pending, '']);
  }

  private needsMore(lines: readonly string[]): boolean {
    return isIncomplete(lines.join('\n'), this.workspace.extensions);
  }

  private asksToLeave(text: string): boolean {
    const name = /^(exit|quit)(?:\(\))?\s*$/.exec(text)?.[1];
    return name !== undefined && this.workspace.variable(name) === undefined;
  }

  private run(program: Executable): void {
    if (program.entry.program.body.length === 0) return;
    this.lastEntry = program.entry;
    this.workspace.run(program);
  }

  private obey(line: string): void {
    const [name] = line.split(/\s/, 1);
    const argument = line.slice(name.length).trim();
    const { host } = this.workspace;
    if (name === ':python') host.write(this.projectionOf(argument));
    else if (name === ':ast') host.write(this.treeOf(argument));
    else if (name === ':load') this.load(argument);
    else if (name === ':help') host.write(HELP);
    else if (name === ':quit') this.exitStatus = SUCCESS;
    else throw new InputError(`there is no command ${name}; the commands are ${COMMAND_NAMES.join(' ')}`);
  }

  private projectionOf(code: string): string {
    const { workspace } = this;
    const module = code === '' ? this.previous() : workspace.compile(new Source(ENTRY_PATH, code)).entry;
    return project(module, workspace.extensions);
  }

  private treeOf(code: string): string {
    const source = code === '' ? this.previous().source : new Source(ENTRY_PATH, code);
    return formatTree(parseModule(source, this.workspace.extensions), source.text);
  }

  private previous(): ResolvedModule {
    if (!this.lastEntry)
      throw new InputError('nothing has been entered yet, so give some code after the command');
    return this.lastEntry;
  }

  private load(path: string): void {
    if (path === '') throw new InputError('say which file, as in :load main.eml');
    const source = readSource(entryOf(path.replace(/^(["'])(.*)\1$/, '$2')));
    // A file means what it does on its own, so that loading it again does not turn its `^+` into additions.
    this.run(this.workspace.compile(source, []));
  }

  /** No mistake of the user's ends the dialogue. */
  private reporting(action: () => void): void {
    const { host } = this.workspace;
    try {
      action();
    } catch (error) {
      if (error instanceof InputError) return host.writeError(`${visible(error.message)}\n`);
      if (!(error instanceof EmlError)) throw error;
      host.writeError(reportOf(error));
      this.exitStatus = error.exitCode;
    }
  }
}
