// The command: a launcher, and the commands that it loads.
import { chmodSync } from 'node:fs';
import { build } from 'esbuild';

const LAUNCHER = 'dist/eml-ts.cjs';
const minify = !process.argv.includes('--readable');

/** Starts the builds. Each resolves to esbuild's result, with its metafile. */
export function buildCommand(common, version) {
  const options = { ...common, legalComments: 'none', define: { PACKAGE_VERSION: JSON.stringify(version) } };
  return [buildLauncher(options), buildCommands(options)];
}

async function buildLauncher(options) {
  const result = await build({
    ...options,
    entryPoints: ['src/cli/launcher.ts'],
    outfile: LAUNCHER,
    format: 'cjs',
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(LAUNCHER, 0o755);
  return result;
}

function buildCommands(options) {
  return build({
    ...options,
    entryPoints: { cli: 'src/cli/main.ts' },
    outdir: 'dist',
    chunkNames: 'cli-[name]-[hash]',
    format: 'esm',
    splitting: true,
    minify,
    // For the dependencies that are CommonJS.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
}
