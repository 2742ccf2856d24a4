// The command: a launcher, the bundle that it loads, and the bundle's code cache.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';

const LAUNCHER = 'dist/eml-ts.cjs';

/** Stands `contents` in for the modules whose specifier matches. */
function substitute(name, filter, contents) {
  return {
    name,
    setup(bundler) {
      bundler.onResolve({ filter }, ({ namespace }) =>
        namespace === name ? undefined : { path: name, namespace: name },
      );
      bundler.onLoad({ filter: /./, namespace: name }, () => ({ contents, resolveDir: '.' }));
    },
  };
}

/** Each of these takes milliseconds that `run` has no use for, so it is loaded when a member is first read. */
const SLOW_MODULES = /^node:(child_process|crypto|http|os|readline|timers\/promises|worker_threads)$/;
const LAZY_REQUIRE = `const require = (name) =>
  ${SLOW_MODULES}.test(name) ? new Proxy({}, { get: (_, member) => launcherRequire(name)[member] }) : launcherRequire(name);`;

/** Replaces text in one of Chevrotain's files, and fails the build if that text has gone. */
function patchChevrotain(file, edits) {
  return {
    name: `patch-${file}`,
    setup(bundler) {
      const filter = new RegExp(`chevrotain/lib/src/${file}$`.replaceAll('/', '[\\\\/]'));
      bundler.onLoad({ filter }, ({ path }) => {
        let contents = readFileSync(path, 'utf8');
        for (const [before, after] of edits) {
          if (!contents.includes(before)) throw new Error(`Chevrotain's ${file} no longer has ${before}`);
          contents = contents.replace(before, after);
        }
        return { contents };
      });
    },
  };
}

/** Chevrotain fills a table of 65,536 entries at every start, to look up what this one division gives. */
const withoutCharacterTable = patchChevrotain('scan/lexer.js', [
  ['charCodeToOptimizedIdxMap[charCode]', '255 + ~~(charCode / 255)'],
  ['initCharCodeToOptimizedIndexMap();', ''],
]);

/** Once the parser has fast properties, V8 reshapes it at each of the hundred methods that recording swaps. */
const withLateFastProperties = patchChevrotain('parse/parser/parser.js', [
  ['toFastProperties(this);', ''],
  ['this.disableRecording();', 'this.disableRecording(); toFastProperties(this);'],
]);

/** picocolors opens `process.stdout` as it loads, which takes milliseconds and makes a pipe non-blocking. */
const withLazyColours = substitute(
  'lazy-colours',
  /^picocolors$/,
  "export default new Proxy({}, { get: (_, member) => require('picocolors')[member] });",
);

/** lodash treats each key as a path to parse. Chevrotain passes these two only plain keys, thousands of times. */
const withPlainKeys = [
  substitute(
    'has',
    /^\.\/has\.js$/,
    'export default (object, key) => object != null && Object.hasOwn(object, key);',
  ),
  substitute(
    'pick-by',
    /^\.\/pickBy\.js$/,
    'export default (object, keep) => Object.fromEntries(Object.entries(object ?? {}).filter(([key, value]) => keep(value, key)));',
  ),
];

export async function buildCommand(common, version) {
  const options = { ...common, format: 'cjs' };
  const [bundle] = await Promise.all([
    build({
      ...options,
      entryPoints: ['src/cli/main.ts'],
      write: false,
      legalComments: 'none',
      define: { PACKAGE_VERSION: JSON.stringify(version), 'import.meta.url': 'moduleUrl' },
      inject: ['module-url'],
      plugins: [
        substitute(
          'module-url',
          /^module-url$/,
          "export const moduleUrl = require('node:url').pathToFileURL(launcherPath).href;",
        ),
        substitute('import-module', /\/import-module\.js$/, 'export const importModule = launcherImport;'),
        substitute('create-require', /^node:module$/, 'export const createRequire = () => launcherRequire;'),
        withLazyColours,
        withoutCharacterTable,
        withLateFastProperties,
        ...withPlainKeys,
      ],
    }),
    build({
      ...options,
      entryPoints: ['src/cli/launcher.ts'],
      outfile: LAUNCHER,
      banner: { js: '#!/usr/bin/env node' },
    }),
  ]);
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/command.cjs', await asFunction(bundle.outputFiles[0].text));
  chmodSync(LAUNCHER, 0o755);
  // The launcher writes the cache at the end of its first run.
  execFileSync(process.execPath, [LAUNCHER, 'run', 'eml/main.eml', '--input', 'sessions/basic.in']);
  return bundle;
}

/** The text of a function for the launcher to call, in ASCII. */
async function asFunction(bundle) {
  // esbuild declares all that is at the top level with `var`, which V8 never takes for a constant. A lazy import
  // of a source file would undo this, as esbuild then wraps all that the file imports in initialisers.
  const body = bundle.replace(/^var (?=\w+ = )/gm, 'let ');
  const whole = `start = function (launcherRequire, launcherPath, launcherImport) {'use strict';${LAZY_REQUIRE}\n${body}}`;
  const { code } = await transform(whole, { minify: !process.argv.includes('--readable'), target: 'es2022' });
  // esbuild escapes strings and names, but leaves regular expressions as they were written.
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `(${code.replace(/^start ?= ?|;\s*$/g, '')})`.replace(/[\u0080-\uffff]/g, escape);
}
