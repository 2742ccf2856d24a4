/** Which extensions a command runs with: those of its flags, and those of the project's `eml.json`. */
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Extension } from '../../extensions/extension.js';
import { loadExtensions, type ExtensionSet } from '../../extensions/load.js';
import { SHIPPED_NAMES } from '../../extensions/shipped.js';
import { InputError, kindOf, readText } from './files.js';
import { importModule } from './import-module.js';
import { refuseSpecialFile } from './special-files.js';

const CONFIG_NAME = 'eml.json';

/** A specifier is the name of an extension that ships, or the path of a JavaScript module. */
export async function extensionsFor(specifiers: readonly string[], entryPath: string): Promise<ExtensionSet> {
  const requested = await Promise.all(specifiers.map(importExtension));
  return loadExtensions([...configuredExtensions(entryPath), ...requested]);
}

export function isExtensionFile(specifier: string): boolean {
  return /[/\\]|\.[cm]?js$/.test(specifier);
}

export async function importExtension(specifier: string): Promise<string | Extension> {
  if (!isExtensionFile(specifier)) return specifier;
  if (kindOf(specifier) !== 'file') throw new InputError(`cannot read ${specifier}: no such file`);
  let loaded: { default?: Extension };
  try {
    loaded = (await importModule(pathToFileURL(resolve(specifier)).href)) as typeof loaded;
  } catch (error) {
    throw new InputError(`cannot load ${specifier}: ${String(error)}`, { cause: error });
  }
  if (typeof loaded.default !== 'object')
    throw new InputError(`${specifier} must export an extension as its default`);
  return loaded.default;
}

export function configuredExtensions(modulePath: string): string[] {
  const path = configFileOf(modulePath);
  refuseSpecialFile(path);
  return kindOf(path) === 'file' ? extensionsIn(path, readText(path)) : [];
}

/** The `eml.json` beside a module, or beside the `eml` folder that it is in. With neither, where one belongs. */
export function configFileOf(modulePath: string): string {
  const folder = dirname(modulePath);
  const own = join(folder, CONFIG_NAME);
  const looksAbove = basename(resolve(folder)) === 'eml' && kindOf(own) !== 'file';
  return looksAbove ? join(folder, '..', CONFIG_NAME) : own;
}

/** Takes the text of an `eml.json`. */
export function extensionsIn(path: string, text: string): string[] {
  return namesIn(path, parseConfig(path, text));
}

function parseConfig(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${(error as Error).message}`);
  }
}

/** A project may name only what ships, so that running a stranger's project never runs their JavaScript. */
function namesIn(path: string, config: unknown): string[] {
  const expected = `${path} must look like { "extensions": ["pipeline"] }`;
  if (typeof config !== 'object' || config === null || Array.isArray(config)) throw new InputError(expected);
  const { extensions = [], ...rest } = config as Record<string, unknown>;
  const [unknownKey] = Object.keys(rest);
  if (unknownKey !== undefined)
    throw new InputError(`${expected}, but it has the key ${JSON.stringify(unknownKey)}`);
  if (!Array.isArray(extensions)) throw new InputError(expected);
  return extensions.map((name: unknown) => {
    if (typeof name === 'string' && SHIPPED_NAMES.includes(name)) return name;
    throw new InputError(
      `${path} names ${JSON.stringify(name)}, but may name only the extensions that ship: ${SHIPPED_NAMES.join(', ')}`,
    );
  });
}
