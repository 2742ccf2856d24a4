import type { Command } from 'commander';
import { count, integer, seconds } from '../option-values.js';
import { runCommand, type RunFlags } from '../run.js';
import { examples, extensionOption } from './declaration.js';

export function declareRun(program: Command): void {
  withRunFlags(program.command('run'))
    .description('run a program')
    .addHelpText(
      'after',
      examples(
        'eml-ts run eml/main.eml',
        'eml-ts run . --input sessions/basic.in',
        'eml-ts run dice.eml --seed 7 -- 3 d6',
        `echo '"hello" ^0' | eml-ts run -`,
      ),
    )
    .action(async (target: string, args: string[], flags: RunFlags) => {
      // All output has been written by now, and a natural exit would wait for V8's background compiler.
      process.exit(await runCommand(target, args, flags));
    });
}

/** The arguments and flags of a command that runs one program. */
export function withRunFlags(command: Command): Command {
  return command
    .argument('<program>', 'a file, a project folder, or - for standard input')
    .argument('[args...]', 'the rest of sys.argv; put -- before them')
    .option('--input <file>', 'take the typed lines from a file, and echo each')
    .option('--seed <n>', 'start random as after random.seed(n)', integer)
    .option('--max-steps <n>', 'stop after this many loop turns and calls', count)
    .option('--timeout <seconds>', 'stop after this long, not counting waits for input', seconds)
    .addOption(extensionOption());
}
