export { InputError } from './files.js';
