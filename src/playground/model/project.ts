/** A project as the page holds it: plain data that can go to a worker, into storage or into a link. */
import type { Session } from '../../index.js';

export { fileOfModule as fileOf } from '../../resolve/file-names.js';

export interface Module {
  /** Without `.eml`. In a subfolder it is `folder.m`. */
  readonly name: string;
  readonly text: string;
}

export interface Project {
  readonly name: string;
  /** One of them is the entry. */
  readonly modules: readonly Module[];
  readonly sessions: readonly Session[];
  readonly extensions: readonly string[];
  /** In Markdown. */
  readonly readme?: string;
}

export const ENTRY = 'main';

export function projectOf(name: string, main: string, extensions: readonly string[] = []): Project {
  return { name, modules: [{ name: ENTRY, text: main }], sessions: [], extensions };
}

export function sourceOf(project: Project, moduleName: string): string | undefined {
  return project.modules.find(({ name }) => name === moduleName)?.text;
}

/** As the editor holds it. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Whether the two would run alike. */
export function hasSameSource(left: Project, right: Project): boolean {
  return (
    left.extensions.toSorted().join() === right.extensions.toSorted().join() &&
    left.modules.length === right.modules.length &&
    left.modules.every(({ name, text }) => sourceOf(right, name) === text)
  );
}

export function withModule(project: Project, module: Module): Project {
  return { ...project, modules: withItem(project.modules, module) };
}

export function withoutModule(project: Project, moduleName: string): Project {
  return { ...project, modules: project.modules.filter(({ name }) => name !== moduleName) };
}

export function withModuleRenamed(project: Project, from: string, to: string): Project {
  const modules = project.modules.map((module) => (module.name === from ? { ...module, name: to } : module));
  return { ...project, modules };
}

export function withSession(project: Project, session: Session): Project {
  return { ...project, sessions: withItem(project.sessions, session) };
}

export function withoutSession(project: Project, sessionName: string): Project {
  return { ...project, sessions: project.sessions.filter(({ name }) => name !== sessionName) };
}

/** Replaces the item of that name where it stands, or adds it at the end. */
function withItem<Item extends { readonly name: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ name }) => name === item.name);
  return index < 0 ? [...items, item] : items.with(index, item);
}
