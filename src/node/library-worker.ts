/** The entry of the library's workers. */
import { spawnOperations } from './spawn/operations.js';
import { verifyOperations } from './verify/operations.js';
import { Parent } from './worker/parent.js';

const parent = new Parent();
void parent.serve({ ...spawnOperations(parent), ...verifyOperations(parent) });
