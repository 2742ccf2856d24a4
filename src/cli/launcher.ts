/**
 * What `bin` names. It loads the command's bundle through V8's code cache, since compiling the bundle takes
 * longer than most programs run. Like `__pycache__`, the cache is written beside the code when it is missing,
 * and done without where that is not allowed.
 */
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { importModule } from '../node/import-module.js';

/** V8's own default, in KB. */
const DEFAULT_STACK_SIZE = 984;

const bundlePath = `${__dirname}/command.cjs`;
const cachePath = `${__dirname}/command-${process.versions.v8}.cache`;

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cachePath);
  } catch {
    return undefined;
  }
}

/** At exit the cache holds every function that the run needed. */
function writeCache(script: Script): void {
  try {
    writeFileSync(`${cachePath}.${process.pid}`, script.createCachedData());
    renameSync(`${cachePath}.${process.pid}`, cachePath);
  } catch {
    // The next start is slower, and that is all.
  }
}

// V8 refuses a cache made under other flags. The stack has its size by now, so this flag can be put back.
if (process.execArgv[0]?.startsWith('--stack-size')) {
  const v8 = module.require('node:v8') as typeof import('node:v8');
  v8.setFlagsFromString(`--stack-size=${DEFAULT_STACK_SIZE}`);
}

const cachedData = readCache();
// The bundle is ASCII, and Latin-1 needs no decoding.
const script = new Script(readFileSync(bundlePath, 'latin1'), { filename: bundlePath, cachedData });
const isCached = cachedData !== undefined && !script.cachedDataRejected;
if (!isCached && process.argv[2] === 'run' && process.execArgv.length === 0 && !process.env.NODE_OPTIONS) {
  process.on('exit', () => writeCache(script));
}
const start = script.runInThisContext() as (...parameters: unknown[]) => void;
start(require, __filename, importModule);
