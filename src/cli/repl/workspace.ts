/** What lasts from one entry of the REPL to the next. */
import { compileError } from '../../embed/error.js';
import { Execution } from '../../embed/execution.js';
import { compileWith } from '../../embed/extensions.js';
import { predefined } from '../../tools/check/check.js';
import { COMMAND_LIMITS } from '../../embed/limits.js';
import type { Executable } from '../../resolve/executable.js';
import type { ExtensionSet } from '../../extensions/load.js';
import { modulesBeside } from '../../node/projects/files.js';
import { INTERRUPTED, interruptibly } from '../../node/interrupt.js';
import { findTraps } from '../../resolve/traps.js';
import { isCallable } from '../../runtime/calls/callable.js';
import type { Host } from '../../runtime/host.js';
import { repr } from '../../runtime/operations/repr.js';
import type { Value } from '../../runtime/values/value.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import { formatDiagnostic } from '../../syntax/format-diagnostic.js';
import type { Source } from '../../syntax/source.js';
import { interruptionReport } from '../play.js';

/** What messages call the typed text. As a path it is in the current folder, so `import` looks there. */
export const ENTRY_PATH = '<repl>';

/** At a prompt it is normal to define something again, or to use a name that a later entry defines. */
const NORMAL_AT_A_PROMPT = ['W_FN_REDECLARED', 'W_CLASS_REDECLARED', 'W_UNDEFINED_NAME'];

export class Workspace {
  readonly execution: Execution;
  private declared: readonly string[] = [];

  constructor(
    readonly host: Host,
    readonly extensions: ExtensionSet,
  ) {
    this.execution = new Execution(ENTRY_PATH, {
      host,
      limits: { ...COMMAND_LIMITS, depth: 1000 },
      extensions,
    });
  }

  /** `^+` adds to the `declared` names. Prints the warnings, and throws if there is an error. */
  compile(source: Source, declared = this.declared): Executable {
    const { program, diagnostics } = compileWith(
      source,
      modulesBeside(source.path),
      this.extensions,
      declared,
    );
    const worthShowing = ({ code }: Diagnostic): boolean => !NORMAL_AT_A_PROMPT.includes(code);
    if (!program) throw compileError(diagnostics.filter(worthShowing));
    const callables = this.variableNames().filter((name) => isCallable(this.variable(name) ?? null));
    const traps = findTraps(program.entry, predefined([...this.extensions.builtins.keys(), ...callables]));
    for (const warning of [...diagnostics, ...traps].filter(worthShowing))
      this.host.writeError(`${formatDiagnostic(warning)}\n`);
    return program;
  }

  /** Shows the value of a last expression. A failure is thrown as an `EmlError`, and what ran before it stays. */
  run(program: Executable): void {
    const { execution } = this;
    try {
      const outcome = interruptibly(() => execution.guard(() => this.show(execution.execute(program))));
      if (outcome !== INTERRUPTED) return;
      this.host.writeError(interruptionReport(execution.thread));
      execution.abandon();
    } finally {
      // A declaration that was not reached must not turn the next `^+` into an addition to nothing.
      const names = new Set([...this.declared, ...program.entry.declaredNames]);
      this.declared = [...names].filter((name) => this.variable(name) !== undefined);
    }
  }

  /** By the name that the program writes, which for `lst` may be `list`. */
  variable(name: string): Value | undefined {
    return this.execution.main.globals.get(name === 'list' ? 'lst' : name);
  }

  variableNames(): string[] {
    const names = this.execution.main.globals.names();
    return this.declared.includes('list') ? names.map((name) => (name === 'lst' ? 'list' : name)) : names;
  }

  private show(value: Value): void {
    if (value === null) return;
    const { thread, main } = this.execution;
    thread.write(`${repr(thread, value)}\n`);
    if (!this.declared.includes('_')) main.globals.set('_', value);
  }
}
