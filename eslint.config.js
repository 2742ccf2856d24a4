import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A folder imports only from those before it. */
const LAYERS = [
  'syntax',
  'resolve',
  'projection',
  'runtime',
  'library',
  'modules',
  'evaluate',
  'optimize',
  'extensions',
  'embed',
  'tools',
  'sessions',
  'node',
  'cli',
  'playground',
];
const MAY_USE_NODE = ['node', 'cli'];
/** These reach a run only through `embed/`. */
const CLIENTS = ['cli', 'playground'];
const INTERNALS = ['runtime', 'evaluate', 'optimize'];

function layerRules(layer, position) {
  const later = LAYERS.slice(position + 1);
  const patterns = later.map((name) => ({
    regex: `^(\\.\\./)+${name}/`,
    message: `${layer}/ comes before ${name}/ and may not import from it.`,
  }));
  if (CLIENTS.includes(layer)) {
    patterns.push({
      regex: `^(\\.\\./)+(${INTERNALS.join('|')})/`,
      message: `${layer}/ reaches a run only through embed/.`,
    });
  }
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (!MAY_USE_NODE.includes(layer)) {
    patterns.push({
      regex: `^(node:|(${builtinModules.join('|')})$)`,
      message: `${layer}/ must run in a browser.`,
    });
    rules['no-restricted-globals'] = ['error', 'process', 'Buffer', 'require', 'global'];
  }
  return { files: [`src/${layer}/**/*.ts`], rules };
}

export default defineConfig(
  { ignores: ['**/dist', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // What a program throws is not a JS Error, whose stack capture is slow.
      '@typescript-eslint/only-throw-error': ['error', { allow: ['EmlException', 'Halt'] }],
    },
  },
  LAYERS.map(layerRules),
);
