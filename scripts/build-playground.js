import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const OUT = 'dist/playground';

/** Starts the builds of dist/playground/. Each resolves to esbuild's result, with its metafile. */
export function buildPlayground() {
  cpSync('src/playground/static', OUT, { recursive: true });
  return [bundlePage(), writeCatalog()];
}

/** Classic scripts, which run whatever type a host gives them. */
function bundlePage() {
  return build({
    entryPoints: {
      page: 'src/playground/page/main.ts',
      worker: 'src/playground/worker/main.ts',
      converter: 'src/playground/worker/converter.ts',
      relay: 'src/playground/relay/main.ts',
      style: 'src/playground/style/style.css',
    },
    outdir: OUT,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    metafile: true,
    logLevel: 'warning',
  });
}

/** Reads P008 and the examples with the code that reads a user's project, which must be compiled first. */
async function writeCatalog() {
  const contents = `export { entryIn } from './node/projects/files.js';
    export { snapshotOf } from './node/playground/snapshot.js';
    export { SHIPPED_NAMES } from './extensions/shipped.js';`;
  const stdin = { contents, resolveDir: 'src' };
  const result = await build({
    stdin,
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const { entryIn, snapshotOf, SHIPPED_NAMES } = await import(
    `data:text/javascript,${encodeURIComponent(result.outputFiles[0].text)}`
  );
  const folders = existsSync('examples') ? readdirSync('examples').sort() : [];
  const examples = [
    ['P008 number guessing', '.', 'src/playground/p008.md'],
    ...folders.map((name) => [name, join('examples', name), join('examples', name, 'README.md')]),
  ]
    .filter(([, folder]) => entryIn(folder))
    .map(([name, folder, readme]) => ({
      id: `example:${name}`,
      project: {
        ...snapshotOf(folder, { warn: console.warn }).project,
        name,
        readme: existsSync(readme) ? readFileSync(readme, 'utf8') : undefined,
      },
    }));
  writeFileSync(join(OUT, 'examples.json'), JSON.stringify({ examples, extensions: SHIPPED_NAMES }));
  return result;
}
