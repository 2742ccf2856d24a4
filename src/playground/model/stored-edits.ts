/** Edits as the browser stores them. What an earlier version stored must always be read. */
import type { Edit } from './edits.js';
import { CONFIG, configPart } from './parts.js';
import { fileOf } from './project.js';
import { asExtensions, asFields, asList, asModule, asText } from './validate.js';

export function writeEdits(edits: readonly Edit[]): string {
  return JSON.stringify({ version: 2, edits });
}

/** Throws if they are damaged. */
export function readEdits(stored: string): Edit[] {
  const fields = asFields(JSON.parse(stored), 'the edits');
  return fields.version === 2 ? asList(fields.edits, 'the edits', asEdit) : fromVersion1(fields);
}

function asEdit(value: unknown): Edit {
  const { part, text, base } = asFields(value, 'an edit');
  return {
    part: asText(part, "an edit's part"),
    text: text === null ? null : asText(text, 'an edit'),
    base: base === null || base === undefined ? base : asText(base, "an edit's base"),
  };
}

/** It kept no bases. */
function fromVersion1({ written, removed, extensions }: Record<string, unknown>): Edit[] {
  return [
    ...asList(removed, 'the removed modules', (name) => ({
      part: fileOf(asText(name, 'a name')),
      text: null,
    })),
    ...asList(written, 'the modules', asModule).map(({ name, text }) => ({ part: fileOf(name), text })),
    ...(extensions === undefined ? [] : [{ part: CONFIG, text: configPart(asExtensions(extensions)) }]),
  ];
}
