export { verify, type VerifyPathsOptions } from './verify/verify.js';
