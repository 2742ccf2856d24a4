// Builds eml.vsix from this folder and the built command. `npm run vsix` at the root does all that comes before.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { licensesOf } from '../../scripts/licenses.js';

process.chdir(import.meta.dirname);
rmSync('dist', { recursive: true, force: true });
const result = await build({
  entryPoints: ['src/extension.ts'],
  outdir: 'dist',
  bundle: true,
  minify: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
});
cpSync('../../dist', 'dist/command', { recursive: true, filter: (path) => !/dist[\\/]types$/.test(path) });
writeFileSync('dist/command/package.json', '{ "type": "module" }\n');
for (const name of ['LICENSE', 'NOTICE']) cpSync(`../../${name}`, `dist/${name}`);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licensesOf([result]));
await createVSIX({
  packagePath: 'eml.vsix',
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
