import { Option, type Command } from 'commander';
import { FileChecker } from '../node/projects/file-checker.js';
import { filesOf } from '../node/projects/module-files.js';
import { STDOUT, writeAll } from '../node/streams/descriptors.js';
import { isError, type Diagnostic } from '../syntax/diagnostic.js';
import { formatDiagnostic } from '../syntax/format-diagnostic.js';
import { action, examples, extensionOption } from './declaration.js';
import { loadEntry, type ExtensionFlags } from './load.js';
import { coloursFor } from './reporters/colours.js';
import { annotation } from './reporters/github.js';
import { FAILURE, SUCCESS } from './status.js';

const REPORTERS = { text: textReport, json: jsonReport, github: githubReport };

export interface CheckFlags extends ExtensionFlags {
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly reporter: keyof typeof REPORTERS;
}

export function declare(program: Command): void {
  program
    .command('check')
    .description('report every error, warning and trap, without running anything')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--strict', 'fail on warnings too')
    .addOption(
      new Option('--reporter <name>', 'the form of the report')
        .choices(Object.keys(REPORTERS))
        .default('text'),
    )
    .addOption(new Option('--json', 'the same as --reporter json').conflicts('reporter'))
    .addOption(extensionOption())
    .addHelpText(
      'after',
      examples('eml-ts check', 'eml-ts check eml/main.eml --json', 'eml-ts check --strict --reporter github'),
    )
    .action(action(checkCommand));
}

async function checkCommand(paths: readonly string[], flags: CheckFlags): Promise<number> {
  const checker = new FileChecker(flags.extension ?? [], loadEntry);
  const found: Diagnostic[][] = [];
  for (const file of paths.flatMap(filesOf)) found.push(await checker.check(file));
  const diagnostics = found.flat();
  writeAll(STDOUT, REPORTERS[flags.json ? 'json' : flags.reporter](diagnostics, checker.fileCount));
  return diagnostics.some((each) => flags.strict || isError(each)) ? FAILURE : SUCCESS;
}

function textReport(diagnostics: readonly Diagnostic[], fileCount: number): string {
  const { red, yellow } = coloursFor(STDOUT);
  return [
    ...diagnostics.map((each) => formatDiagnostic(each, { error: red, warning: yellow })),
    summary(diagnostics, fileCount),
  ].join('\n');
}

function jsonReport(diagnostics: readonly Diagnostic[]): string {
  return `${JSON.stringify(diagnostics, null, 2)}\n`;
}

function githubReport(diagnostics: readonly Diagnostic[], fileCount: number): string {
  const annotations = diagnostics.map(({ severity, path, line, column, code, message, hint }) =>
    annotation(severity, { path, line, column, title: code }, hint ? `${message}\n${hint}` : message),
  );
  return annotations.join('') + summary(diagnostics, fileCount);
}

function summary(diagnostics: readonly Diagnostic[], fileCount: number): string {
  const errors = diagnostics.filter(isError).length;
  const counts = `${counted(errors, 'error')} and ${counted(diagnostics.length - errors, 'warning')}`;
  return `${diagnostics.length === 0 ? 'No problems' : counts} in ${counted(fileCount, 'file')}\n`;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
