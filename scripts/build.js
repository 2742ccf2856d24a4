// Builds dist/. With --no-types it skips the declarations, which take most of the time.
// With --readable it leaves the command unminified, for a profiler.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildCommand } from './build-command.js';
import { buildPlayground } from './build-playground.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const common = { bundle: true, target: 'es2022', platform: 'node', metafile: true, logLevel: 'warning' };

/** The entry points share chunks, so that an `EmlError` is the same class from each. */
function buildLibrary() {
  const entryPoints = {
    index: 'src/index.ts',
    node: 'src/node/index.ts',
    compress: 'src/tools/compress/index.ts',
    'library-worker': 'src/node/library-worker.ts',
  };
  return build({ ...common, entryPoints, outdir: 'dist', format: 'esm', splitting: true });
}

function buildTypes() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = [
    '--declaration',
    '--emitDeclarationOnly',
    '--noCheck',
    '--stripInternal',
    '--outDir',
    'dist/types',
  ];
  execFileSync(process.execPath, [tsc, ...flags], { stdio: 'inherit' });
}

function writeLicenses(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
  });
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
}

rmSync('dist', { recursive: true, force: true });
writeLicenses(await Promise.all([buildLibrary(), ...buildCommand(common, version), ...buildPlayground()]));
if (!process.argv.includes('--no-types')) buildTypes();
