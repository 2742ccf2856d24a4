// Builds dist/. With --no-types it skips the declarations, which take most of the time.
// With --readable it leaves the code unminified, for a profiler.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildCommand } from './build-command.js';
import { buildPlayground } from './build-playground.js';
import { licensesOf } from './licenses.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { version, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const common = {
  bundle: true,
  target: 'es2022',
  platform: 'node',
  metafile: true,
  logLevel: 'warning',
  define: { PACKAGE_VERSION: JSON.stringify(version) },
};
const minify = !process.argv.includes('--readable');

/** An ES module has no `require`, with which the command's CommonJS dependencies ask for Node's modules. */
const importingBuiltins = {
  name: 'builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ kind, path }) =>
      kind === 'require-call' && isBuiltin(path) ? { path, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `import builtin from 'node:${path.replace('node:', '')}'; module.exports = builtin;`,
    }));
  },
};

/** The entry points share chunks, so that an `EmlError` is the same class from each, and the package stays small. */
function buildLibrary() {
  const entryPoints = {
    index: 'src/index.ts',
    node: 'src/node/index.ts',
    compress: 'src/tools/compress/index.ts',
    cli: 'src/cli/main.ts',
    'library-worker': 'src/node/library-worker.ts',
    'debug-worker': 'src/node/editor/debug/worker.ts',
  };
  return build({
    ...common,
    entryPoints,
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    minify,
    plugins: [importingBuiltins],
  });
}

async function buildTypes() {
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
  // Loading the compiler here, and not above, keeps --no-types quick.
  const { pruneTypes } = await import('./prune-types.js');
  const entries = Object.values(exports).flatMap(({ types }) => types ?? []);
  pruneTypes('dist/types', entries);
}

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([buildLibrary(), ...buildCommand(common, minify), ...buildPlayground()]);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licensesOf(results));
if (!process.argv.includes('--no-types')) await buildTypes();
