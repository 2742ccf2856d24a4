/** Compiling at a prompt, where an entry follows on from the earlier ones. */
import { compileError } from '../../embed/error.js';
import { compileWith } from '../../embed/extensions.js';
import type { Interpreter } from '../../embed/interpreter.js';
import { callableNames } from '../../embed/prompt.js';
import { modulesBeside } from '../../node/projects/files.js';
import type { Executable } from '../../resolve/executable.js';
import { findTraps } from '../../resolve/traps.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import type { Source } from '../../syntax/source.js';
import { predefined } from '../../tools/check/check.js';

/** What messages call the typed text. As a path it is in the current folder, so `import` looks there. */
export const ENTRY_PATH = '<repl>';

/** At a prompt it is normal to define something again, or to use a name that a later entry defines. */
const NORMAL_AT_A_PROMPT = ['W_FN_REDECLARED', 'W_CLASS_REDECLARED', 'W_UNDEFINED_NAME'];

/** `^+` adds to the `declared` names. Throws if there is an error. */
export function compileAtPrompt(
  interpreter: Interpreter,
  source: Source,
  declared: Iterable<string> = interpreter.topLevel.declared,
): { program: Executable; warnings: Diagnostic[] } {
  const { extensions } = interpreter;
  const { program, diagnostics } = compileWith(source, modulesBeside(source.path), extensions, declared);
  const worthShowing = ({ code }: Diagnostic): boolean => !NORMAL_AT_A_PROMPT.includes(code);
  if (!program) throw compileError(diagnostics.filter(worthShowing));
  const traps = findTraps(
    program.entry,
    predefined([...extensions.builtins.keys(), ...callableNames(interpreter)]),
  );
  return { program, warnings: [...diagnostics, ...traps].filter(worthShowing) };
}
