import type { Command } from 'commander';
import { isTerminal, STDIN, STDOUT } from '../../node/descriptors.js';
import { astCommand } from '../ast.js';
import { checkCommand } from '../check.js';
import { replCommand } from '../repl/repl.js';
import { traceCommand } from '../trace.js';
import { action, examples, extensionOption, type Declaration } from './declaration.js';
import { withRunFlags } from './run.js';

function declareCheck(program: Command): void {
  program
    .command('check')
    .description('report every error, warning and trap, without running anything')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--json', 'print the diagnostics as a JSON array')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts check', 'eml-ts check eml/main.eml --json'))
    .action(action(checkCommand));
}

function declareRepl(program: Command): void {
  program
    .command('repl', { isDefault: wantsPrompt() })
    .description('try EML line by line (the default at a terminal)')
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples('eml-ts repl --extension pipeline', "echo 'Σ(i^2, i in [1:10])' | eml-ts repl"),
    )
    .action(action(replCommand));
}

/** A default command would also be handed a mistyped one, so there is one only where no command is named. */
function wantsPrompt(): boolean {
  const namesNoCommand = process.argv
    .slice(2)
    .every((word, index, words) => word.startsWith('--extension') || words[index - 1] === '--extension');
  return namesNoCommand && isTerminal(STDIN) && isTerminal(STDOUT);
}

function declareAst(program: Command): void {
  program
    .command('ast')
    .description('show the syntax tree')
    .argument('<program>', 'a file, a project folder, or - for standard input')
    .option('--json', 'print it as JSON, with spans')
    .addOption(extensionOption())
    .addHelpText('after', examples('eml-ts ast eml/rng.eml', "echo 'x^+1' | eml-ts ast - --json"))
    .action(action(astCommand));
}

function declareTrace(program: Command): void {
  withRunFlags(program.command('trace'))
    .description('run a program, and print what it does as eml-trace-v1')
    .option('--pretty', 'write for a person: indented by call, with source lines')
    .option('--deterministic', 'give every event the epoch as its time')
    .option('--out <file>', "write the trace to a file, and leave the program's output on the screen")
    .addHelpText(
      'after',
      examples(
        'eml-ts trace . --input sessions/basic.in --pretty',
        'eml-ts trace sum.eml --deterministic --out sum.trace.jsonl',
      ),
    )
    .action(action(traceCommand));
}

export const workbenchCommands: readonly Declaration[] = [
  declareCheck,
  declareRepl,
  declareAst,
  declareTrace,
];
