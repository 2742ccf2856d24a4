/** The entry of the command's worker. Compiling its bundle takes longer than most programs run, so it is cached. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { CodeCache } from '../node/worker/code-cache.js';
import { tuneIfDedicated } from '../node/worker/engine-tuning.js';

/** What a bundle that `node:vm` has compiled cannot get for itself. */
export interface Loader {
  readonly require: NodeJS.Require;
  readonly url: string;
  readonly importModule: (url: string) => Promise<unknown>;
  /** Saves all that has been compiled by now, unless there is a good cache already. */
  readonly saveCache: () => void;
}

// The bundle needs this module, and Node's own code cache serves only until V8 is tuned.
createRequire(__filename)('node:child_process');
tuneIfDedicated();

const path = `${__dirname}/worker-commands.cjs`;
const bundle = readFileSync(path);
const cache = CodeCache.of(path, bundle);
const cachedData = cache?.read();
// The bundle is ASCII, and Latin-1 needs no decoding.
const script = new Script(bundle.toString('latin1'), { filename: path, cachedData });
let isCached = cachedData !== undefined && !script.cachedDataRejected;

(script.runInThisContext() as (loader: Loader) => void)({
  require,
  url: pathToFileURL(path).href,
  importModule: (url) => import(url),
  saveCache() {
    if (!isCached) cache?.write(script.createCachedData());
    isCached = true;
  },
});
