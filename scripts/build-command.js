// The command: its launchers, and the worker's bundle. The main thread's commands are built with the library.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';

/** Starts the builds. Each resolves to esbuild's result, with its metafile. */
export function buildCommand(options, minify) {
  return [buildLaunchers(options), buildWorker({ ...options, legalComments: 'none' }, minify)];
}

async function buildLaunchers(options) {
  const result = await build({
    ...options,
    entryPoints: { 'eml-ts': 'src/cli/launcher.ts', 'command-worker': 'src/cli/worker-launcher.ts' },
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    define: { 'import.meta.url': 'moduleUrl' },
    banner: {
      js: "#!/usr/bin/env node\n'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename).href;",
    },
  });
  chmodSync('dist/eml-ts.cjs', 0o755);
  return result;
}

/** `loader` is the `Loader` of src/cli/worker-launcher.ts. */
async function buildWorker(options, minify) {
  const result = await build({
    ...options,
    entryPoints: ['src/cli/worker.ts'],
    format: 'cjs',
    write: false,
    define: { ...options.define, 'import.meta.url': 'loader.url' },
    plugins: [importingThroughLoader],
  });
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/worker-commands.cjs', await asFunction(result.outputFiles[0].text, minify));
  return result;
}

const importingThroughLoader = {
  name: 'import-module',
  setup(bundler) {
    const contents = 'export const { importModule } = loader;';
    bundler.onLoad({ filter: /projects[\\/]import-module\.ts$/ }, () => ({ contents }));
  },
};

/** The text of a function for the loader to call, in ASCII. */
async function asFunction(bundle, minify) {
  // esbuild declares all that is at the top level with `var`, which V8 never takes for a constant. A lazy import
  // of a source file would undo this, as esbuild then wraps all that the file imports in initialisers.
  const body = bundle.replace(/^var (?=\w+ = )/gm, 'let ');
  const whole = `start = function (loader) {'use strict';const { require } = loader;\n${body}}`;
  const { code } = await transform(whole, { minify, target: 'es2022' });
  // esbuild escapes strings and names, but leaves regular expressions as they were written.
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `(${code.replace(/^start ?= ?|;\s*$/g, '')})`.replace(/[\u0080-\uffff]/g, escape);
}
