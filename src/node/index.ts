export { InputError } from './files.js';
export * from './verify-api.js';
export { loadProject, type LoadedProject } from './project.js';
export { spawn, type SpawnOptions, type SpawnResult } from './spawn.js';
