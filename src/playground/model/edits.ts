/**
 * What the user has changed in a project. Only the difference is stored, so a part that was not edited in the page
 * follows its original. An edit remembers what it replaced, which shows when the original has changed beneath it.
 */
import { partsOf, withParts } from './parts.js';
import { ENTRY, fileOf, type Project } from './project.js';

export interface Edit {
  readonly part: string;
  /** `null` if the part was removed. */
  readonly text: string | null;
  /** The original's text when the edit began, or `null` if it had no such part. Absent if that is not known. */
  readonly base?: string | null;
}

/** An edit of a part whose original has changed since. */
export interface Conflict extends Edit {
  readonly original: string | null;
}

/** A part that `earlier` has edited already keeps its base, so typing on settles no conflict. */
export function editsBetween(original: Project, edited: Project, earlier: readonly Edit[] = []): Edit[] {
  const [before, after] = [partsOf(original), partsOf(edited)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((part) => before.get(part) !== after.get(part))
    .map((part) => {
      const { base } = earlier.find((edit) => edit.part === part) ?? { base: before.get(part) ?? null };
      return { part, text: after.get(part) ?? null, base };
    });
}

export function withEdits(original: Project, edits: readonly Edit[]): Project {
  if (edits.length === 0) return original;
  const parts = new Map(partsOf(original));
  for (const { part, text } of edits) {
    if (text !== null) parts.set(part, text);
    else if (part !== fileOf(ENTRY)) parts.delete(part);
  }
  return withParts(original, parts);
}

export function conflictsOf(original: Project, edits: readonly Edit[]): Conflict[] {
  const parts = partsOf(original);
  return edits
    .map((edit) => ({ ...edit, original: parts.get(edit.part) ?? null }))
    .filter(({ text, base, original }) => original !== base && original !== text);
}
