export { InputError } from './files.js';
export * from './verify-api.js';
