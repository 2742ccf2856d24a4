// The command: a launcher, the bundle that it loads, and the bundle's code cache.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const LAUNCHER = 'dist/eml-ts.cjs';

/** Stands `contents` in for the modules whose specifier matches. */
function substitute(name, filter, contents) {
  return {
    name,
    setup(bundler) {
      bundler.onResolve({ filter }, ({ namespace }) =>
        namespace === name ? undefined : { path: name, namespace: name },
      );
      bundler.onLoad({ filter: /./, namespace: name }, () => ({ contents }));
    },
  };
}

/** Loads one of Node's modules when a member is first read. Each takes milliseconds that `run` has no use for. */
function lazily(name) {
  return {
    name: `lazy-${name}`,
    setup(bundler) {
      const namespace = `lazy-${name}`;
      bundler.onResolve({ filter: new RegExp(`^node:${name}$`) }, ({ kind, namespace: from }) =>
        kind === 'require-call' && from !== namespace ? { path: name, namespace } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace }, () => ({
        contents: `module.exports = new Proxy({}, { get: (_, member) => require('node:${name}')[member] });`,
      }));
    },
  };
}

/** Chevrotain fills a table of 65,536 entries at every start, to look up what this one division gives. */
const withoutCharacterTable = {
  name: 'without-character-table',
  setup(bundler) {
    bundler.onLoad({ filter: /chevrotain[\\/]lib[\\/]src[\\/]scan[\\/]lexer\.js$/ }, ({ path }) => {
      const edits = [
        ['charCodeToOptimizedIdxMap[charCode]', '255 + ~~(charCode / 255)'],
        ['initCharCodeToOptimizedIndexMap();', ''],
      ];
      let contents = readFileSync(path, 'utf8');
      for (const [before, after] of edits) {
        if (!contents.includes(before)) throw new Error(`Chevrotain's lexer no longer has ${before}`);
        contents = contents.replace(before, after);
      }
      return { contents };
    });
  },
};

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

/**
 * Chevrotain as one module. esbuild wraps each module that a lazy import reaches in an initialiser, and then
 * cannot drop the hundreds of lodash's that nothing uses.
 */
async function flattenedChevrotain(common) {
  const stdin = { contents: "export * from 'chevrotain';", resolveDir: '.' };
  const { outputFiles } = await build({
    ...common,
    stdin,
    format: 'esm',
    write: false,
    plugins: [withoutCharacterTable, ...withPlainKeys],
  });
  return substitute('flattened-chevrotain', /^chevrotain$/, outputFiles[0].text);
}

export async function buildCommand(common, version) {
  const options = { ...common, format: 'cjs' };
  const [bundle] = await Promise.all([
    build({
      ...options,
      entryPoints: ['src/cli/main.ts'],
      outfile: 'dist/command.cjs',
      minify: !process.argv.includes('--readable'),
      legalComments: 'none',
      supported: { 'dynamic-import': false },
      banner: {
        js: "(function (require, launcherPath, launcherImport) {'use strict';const launcherRequire=require;",
      },
      footer: { js: '})' },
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
        lazily('child_process'),
        await flattenedChevrotain(common),
      ],
    }),
    build({
      ...options,
      entryPoints: ['src/cli/launcher.ts'],
      outfile: LAUNCHER,
      banner: { js: '#!/usr/bin/env node' },
    }),
  ]);
  escapeNonAscii('dist/command.cjs');
  chmodSync(LAUNCHER, 0o755);
  // The launcher writes the cache at the end of its first run.
  execFileSync(process.execPath, [LAUNCHER, 'run', 'eml/main.eml', '--input', 'sessions/basic.in']);
  return bundle;
}

/** esbuild escapes strings and names, but leaves regular expressions as they were written. */
function escapeNonAscii(path) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escape));
}
