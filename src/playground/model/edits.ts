/**
 * What the user has changed in a project. Only the difference is stored, so a file that was not edited in the
 * page follows its original.
 */
import { ENTRY, sourceOf, withModule, withoutModule, type Module, type Project } from './project.js';
import { asExtensions, asFields, asList, asModule, asText } from './validate.js';

export interface Edits {
  readonly written: readonly Module[];
  readonly removed: readonly string[];
  readonly extensions?: readonly string[];
}

/** Gives `undefined` if nothing differs. */
export function editsBetween(original: Project, edited: Project): Edits | undefined {
  const written = edited.modules.filter(({ name, text }) => sourceOf(original, name) !== text);
  const removed = original.modules
    .map(({ name }) => name)
    .filter((name) => sourceOf(edited, name) === undefined);
  if (!isSameSet(original.extensions, edited.extensions))
    return { written, removed, extensions: edited.extensions };
  return written.length + removed.length > 0 ? { written, removed } : undefined;
}

export function withEdits(original: Project, edits: Edits): Project {
  const { written, removed, extensions = original.extensions } = edits;
  const kept = removed.filter((name) => name !== ENTRY).reduce(withoutModule, original);
  return { ...written.reduce(withModule, kept), extensions };
}

export function asEdits(value: unknown): Edits {
  const { written, removed, extensions } = asFields(value, 'the edits');
  return {
    written: asList(written, 'the modules', asModule),
    removed: asList(removed, 'the removed modules', (name) => asText(name, "a module's name")),
    ...(extensions !== undefined && { extensions: asExtensions(extensions) }),
  };
}

function isSameSet(left: readonly string[], right: readonly string[]): boolean {
  return left.every((name) => right.includes(name)) && right.every((name) => left.includes(name));
}
