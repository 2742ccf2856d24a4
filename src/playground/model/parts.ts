/** A project as the parts that are edited apart, each a text under the name by which the user knows it. */
import { moduleNameOfFile } from '../../resolve/file-names.js';
import { fileOf, withPlainLineEnds, type Project } from './project.js';
import { asExtensions, asSession } from './validate.js';

export type Parts = ReadonlyMap<string, string>;

export const CONFIG = 'eml.json';
const NAME = 'name';
const SESSION = 'session ';

/** Parts that mean the same have the same text. */
export function partsOf({ name, modules, sessions, extensions }: Project): Parts {
  return new Map([
    [NAME, name],
    ...modules.map(({ name, text }) => [fileOf(name), withPlainLineEnds(text)] as const),
    [CONFIG, configPart(extensions)],
    ...sessions.map((session) => [SESSION + session.name, JSON.stringify(asSession(session))] as const),
  ]);
}

export function configPart(extensions: readonly string[]): string {
  return JSON.stringify(extensions.toSorted());
}

/** Throws if a part is damaged. */
export function withParts(project: Project, parts: Parts): Project {
  const entries = [...parts];
  return {
    ...project,
    name: parts.get(NAME) ?? project.name,
    modules: entries.flatMap(([part, text]) => {
      const name = moduleNameOfFile(part);
      return name === undefined ? [] : { name, text };
    }),
    sessions: entries
      .filter(([part]) => part.startsWith(SESSION))
      .map(([, text]) => asSession(JSON.parse(text))),
    extensions: asExtensions(JSON.parse(parts.get(CONFIG) ?? '[]')),
  };
}
