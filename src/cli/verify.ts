import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Option, type Command } from 'commander';
import { ExtensionError } from '../extensions/extension-error.js';
import { STDERR, STDOUT, writeAll } from '../node/streams/descriptors.js';
import { accessing, InputError, kindOf } from '../node/projects/files.js';
import type { Target } from '../node/verify/discover.js';
import { updateWarnings, verifyTarget } from '../node/verify/verify.js';
import { onEachChange } from '../node/verify/watch.js';
import { visible } from '../syntax/format-diagnostic.js';
import { action, examples, extensionOption } from './declaration.js';
import { percentage, seconds } from './option-values.js';
import type { ExtensionFlags } from './load.js';
import { githubReporter } from './reporters/annotations.js';
import { Display } from './reporters/display.js';
import { jsonReporter } from './reporters/json.js';
import { junitReporter } from './reporters/junit.js';
import { formatLcov } from './reporters/lcov.js';
import { Review } from './reporters/review.js';
import { textReporter } from './reporters/text.js';
import { commandWorker } from './supervise.js';
import { FAILURE, SUCCESS } from './status.js';

const REPORTERS = { text: textReporter, json: jsonReporter, junit: junitReporter, github: githubReporter };

export interface VerifyFlags extends ExtensionFlags {
  readonly timeout: number;
  readonly reporter: keyof typeof REPORTERS;
  readonly filter?: string;
  readonly watch?: true;
  readonly update?: true;
  readonly review?: true;
  readonly strict?: true;
  readonly minCoverage?: number;
  readonly python?: true | string;
  readonly coverage?: true;
  readonly lcov?: string;
}

export function declare(program: Command): void {
  withVerifyFlags(program.command('verify'))
    .description('replay recorded sessions, and compare each screen with its golden')
    .argument('[paths...]', 'folders to search, programs, sessions or project pages (default: this project)')
    .addHelpText(
      'after',
      examples(
        'eml-ts verify',
        'eml-ts verify examples --python --coverage',
        'eml-ts verify --filter basic --update',
        'eml-ts verify --review',
        'eml-ts verify . --strict --min-coverage 90 --reporter junit > report.xml',
      ),
    )
    .action(action(verifyCommand));
}

export function withVerifyFlags(command: Command): Command {
  return command
    .option('--filter <text>', 'only the sessions whose names contain this')
    .option('--timeout <seconds>', 'stop a session after this long', seconds, 10)
    .option('--update', 'rewrite the goldens that differ or are missing, and show each change')
    .addOption(
      new Option('--review', 'ask about each such golden: accept, reject or skip').conflicts([
        'update',
        'watch',
      ]),
    )
    .option('--strict', 'fail if anything is skipped, and let no golden gain a crash or a failing exit')
    .option('--python [command]', 'also replay under CPython 3.14')
    .option('--coverage', 'list the lines that no session reaches')
    .option('--min-coverage <percent>', 'fail if the sessions reach less of the lines', percentage)
    .option('--lcov <file>', 'save the coverage in LCOV format')
    .addOption(
      new Option('--reporter <name>', 'the form of the report')
        .choices(Object.keys(REPORTERS))
        .default('text'),
    )
    .option('--watch', 'verify again whenever a file changes')
    .addOption(extensionOption());
}

function verifyCommand(paths: readonly string[], flags: VerifyFlags): Promise<number> {
  return namesSessions(flags.python)
    ? start([...paths, flags.python], { ...flags, python: true })
    : start(paths, flags);
}

export function verifyProjectCommand(project: string | undefined, flags: VerifyFlags): Promise<number> {
  return project === undefined && namesSessions(flags.python)
    ? start({ project: flags.python }, { ...flags, python: true })
    : start({ project: project ?? '.' }, flags);
}

/** In `verify --python examples`, the word after the flag is no command. */
function namesSessions(value: VerifyFlags['python']): value is string {
  return typeof value === 'string' && (kindOf(value) === 'folder' || /\.(eml|in|out|md)$/.test(value));
}

function start(target: Target, flags: VerifyFlags): Promise<number> {
  return flags.watch ? verifyOnEachChange(target, flags) : verifyOnce(target, flags);
}

async function verifyOnce(target: Target, flags: VerifyFlags): Promise<number> {
  const { filter, update, python, lcov, minCoverage, strict = false } = flags;
  const reporter = REPORTERS[flags.reporter]({ strict });
  const display = new Display(reporter);
  const options = {
    filter,
    update,
    python,
    strict,
    minCoverage,
    extensions: flags.extension,
    timeoutMs: flags.timeout * 1000,
    coverage: flags.coverage ?? lcov !== undefined,
    onWarning: (message: string) => tell(`warning: ${message}`),
  };
  // Any other report is for a program to read, which the dialogue must not disturb.
  const review = flags.review && new Review(flags.reporter === 'text' ? STDOUT : STDERR);
  const report = await verifyTarget(target, options, {
    progress: display,
    workerScript: commandWorker(),
    review: review?.decide,
  }).finally(() => review?.close());
  display.print(reporter.end(report));
  for (const warning of updateWarnings(report)) tell(`warning: ${visible(warning)}`);
  if (lcov !== undefined) {
    accessing('write', lcov, () => {
      mkdirSync(dirname(lcov), { recursive: true });
      writeFileSync(lcov, formatLcov(report.coverage ?? []));
    });
  }
  return report.passed ? SUCCESS : FAILURE;
}

/** Ends by Ctrl-C, or if the first run cannot start. Later, a file may well be missing for a moment. */
async function verifyOnEachChange(target: Target, flags: VerifyFlags): Promise<never> {
  return onEachChange(target, flags.extension ?? [], async (isFirst) => {
    try {
      await verifyOnce(target, flags);
    } catch (error) {
      if (isFirst || !(error instanceof InputError || error instanceof ExtensionError)) throw error;
      tell(error.message);
    }
    tell('watching for changes; Ctrl-C ends it\n');
  });
}

function tell(message: string): void {
  writeAll(STDERR, `eml-ts: ${message.split('\n').map(visible).join('\n')}\n`);
}
