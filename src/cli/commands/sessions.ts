import { Option, type Command } from 'commander';
import { seconds } from '../option-values.js';
import { recordCommand } from '../record.js';
import { verifyCommand, verifyProjectCommand } from '../verify.js';
import { action, examples, extensionOption, type Declaration } from './declaration.js';
import { declareRun } from './run.js';

function withVerifyFlags(command: Command): Command {
  return command
    .option('--filter <text>', 'only the sessions whose names contain this')
    .option('--timeout <seconds>', 'stop a session after this long', seconds, 10)
    .option('--update', 'rewrite the goldens that differ or are missing')
    .option('--python [command]', 'also replay under CPython 3.14')
    .option('--coverage', 'list the lines that no session reaches')
    .option('--lcov <file>', 'save the coverage in LCOV format')
    .addOption(
      new Option('--reporter <name>', 'the form of the report')
        .choices(['text', 'json', 'junit'])
        .default('text'),
    )
    .option('--watch', 'verify again whenever a file changes')
    .addOption(extensionOption());
}

function declareVerify(program: Command): void {
  withVerifyFlags(program.command('verify'))
    .description('replay recorded sessions, and compare each screen with its golden')
    .argument('[paths...]', 'folders to search, programs, sessions or project pages (default: this project)')
    .addHelpText(
      'after',
      examples(
        'eml-ts verify',
        'eml-ts verify examples --python --coverage',
        'eml-ts verify --filter basic --update',
        'eml-ts verify . --reporter junit > report.xml',
      ),
    )
    .action(action(verifyCommand));
}

function declareRecord(program: Command): void {
  program
    .command('record')
    .description('play a project, and save what was typed and shown as a session')
    .argument('<name>', 'saved as sessions/<name>.in and .out')
    .argument('[project]', 'the project folder (default: this project)')
    .option('--from <session>', "replay another session's lines first")
    .option('--force', 'overwrite a session of that name')
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples(
        'eml-ts record win examples/classic',
        'eml-ts record second-game --from first-game',
        'echo 6 | eml-ts record quit --force',
      ),
    )
    .action(action(recordCommand));
}

function declareProject(program: Command): void {
  const project = program.command('project').description("run or verify a project, in EML's own spelling");
  declareRun(project);
  withVerifyFlags(project.command('verify'))
    .description("replay one project's sessions")
    .argument('[project]', 'the project folder (default: this folder)')
    .action(action(verifyProjectCommand));
}

export const sessionsCommands: readonly Declaration[] = [declareVerify, declareRecord, declareProject];
