import type { DialectOption } from '../syntax/dialect.js';
import { ExtensionError } from './extension-error.js';
import type { Extension } from './extension.js';
import { assert } from './shipped/assert.js';
import { CATALOG, type ShippedExtension } from './shipped/catalog.js';
import { pipeline } from './shipped/pipeline.js';

export const SHIPPED_NAMES: readonly string[] = CATALOG.map(({ name }) => name);

/** Those that are only a spelling. The others are options of the parser. */
const SPELLINGS: readonly Extension[] = [pipeline, assert];

const OPTIONS = CATALOG.map(({ name }) => name).filter((name) => name !== 'python');

/** Throws an `ExtensionError` unless one ships under this name. */
export function shippedExtension(name: string): ShippedExtension {
  const shipped = CATALOG.find((each) => each.name === name);
  if (shipped) return shipped;
  throw new ExtensionError(
    `no extension is named '${name}'; those that ship are ${SHIPPED_NAMES.join(', ')}`,
  );
}

/** What a shipped extension's name turns on. */
export function optionsOf(requested: string): DialectOption[] {
  const { name } = shippedExtension(requested);
  return name === 'python' ? OPTIONS.filter((option) => option !== 'pipeline') : [name];
}

export function spellingOf(option: DialectOption): Extension {
  return SPELLINGS.find(({ name }) => name === option) ?? { name: option };
}
