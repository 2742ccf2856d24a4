/** Checks data that comes from outside the page. Only the known fields are copied. */
import type { Session } from '../../index.js';
import { checkedConditions, ConditionsError, type Conditions } from '../../sessions/conditions.js';
import { isModuleName } from './names.js';
import { ENTRY, fileOf, type Module, type Project } from './project.js';

/** The message completes the sentence "This cannot be opened: ...". */
export class InvalidData extends Error {
  override readonly name = 'InvalidData';
}

/** More tabs or sessions than this would stall the page. */
export const MAX_ITEMS = 1000;

export function asFields(value: unknown, what: string): Record<string, unknown> {
  if (typeof value === 'object' && value !== null && !Array.isArray(value))
    return value as Record<string, unknown>;
  throw new InvalidData(`${what} is not an object`);
}

export function asText(value: unknown, what: string): string {
  if (typeof value === 'string') return value;
  throw new InvalidData(`${what} is not text`);
}

export function asList<Item>(value: unknown, what: string, asItem: (item: unknown) => Item): Item[] {
  if (!Array.isArray(value)) throw new InvalidData(`${what} are not a list`);
  if (value.length > MAX_ITEMS) throw new InvalidData(`${what} number more than ${MAX_ITEMS}`);
  return value.map(asItem);
}

export function asModule(value: unknown): Module {
  const fields = asFields(value, 'a module');
  const name = asText(fields.name, "a module's name");
  if (!isModuleName(name)) throw new InvalidData(`${JSON.stringify(name)} cannot name a module`);
  return { name, text: asText(fields.text, fileOf(name)) };
}

export function asSession(value: unknown): Session {
  const fields = asFields(value, 'a session');
  const name = asText(fields.name, "a session's name");
  return {
    name,
    input: asText(fields.input, `${name}.in`),
    expected: asText(fields.expected, `${name}.out`),
    ...asConditions(() => checkedConditions(`the session ${name}`, fields)),
  };
}

export function asConditions(read: () => Conditions): Conditions {
  try {
    return read();
  } catch (error) {
    throw error instanceof ConditionsError ? new InvalidData(error.message) : error;
  }
}

export function asExtensions(value: unknown): string[] {
  return asList(value, 'the extensions', (name) => asText(name, 'an extension'));
}

export function asProject(value: unknown): Project {
  const fields = asFields(value, 'the project');
  const modules = distinct(asList(fields.modules, 'the modules', asModule), 'modules');
  if (!modules.some(({ name }) => name === ENTRY)) throw new InvalidData(`it has no ${fileOf(ENTRY)}`);
  return {
    name: asText(fields.name, "the project's name"),
    modules,
    sessions: distinct(asList(fields.sessions, 'the sessions', asSession), 'sessions'),
    extensions: asExtensions(fields.extensions),
    ...(typeof fields.readme === 'string' && { readme: fields.readme }),
  };
}

export function requireExtensionsAmong(shipped: readonly string[], project: Project): Project {
  const unknown = project.extensions.find((name) => !shipped.includes(name));
  if (unknown === undefined) return project;
  throw new InvalidData(`it needs the unknown extension ${JSON.stringify(unknown)}`);
}

function distinct<Item extends { readonly name: string }>(items: Item[], what: string): Item[] {
  const names = items.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated === undefined) return items;
  throw new InvalidData(`two ${what} are named ${JSON.stringify(repeated)}`);
}
