import type { Project } from '../model/project.js';

/** A project's modules as the API takes them. */
export function sourcesOf({ modules }: Project): Record<string, string> {
  return Object.fromEntries(modules.map(({ name, text }) => [name, text]));
}
