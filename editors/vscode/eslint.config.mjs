// From here, the rules that need types apply to this folder's src/.
export { default } from '../../eslint.config.js';
