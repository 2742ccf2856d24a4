export { InputError } from './projects/files.js';
export { loadProject, type LoadedProject } from './projects/load-project.js';
export { spawn, type SpawnOptions, type SpawnResult } from './spawn/spawn.js';
export { verify, type VerifyPathsOptions } from './verify/verify.js';
