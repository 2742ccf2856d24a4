/** The entry of the command's worker. */
import { runBundle } from './bundle.js';

runBundle('worker-commands.cjs');
