/** A project as the page holds it: plain data that can go to a worker, into storage or into a link. */
import type { Session } from '../../index.js';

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
}

export const ENTRY = 'main';

export function isModuleName(name: string): boolean {
  return /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*$/.test(name);
}

export function fileOf(moduleName: string): string {
  return `${moduleName.replaceAll('.', '/')}.eml`;
}

export function sourceOf(project: Project, moduleName: string): string | undefined {
  return project.modules.find(({ name }) => name === moduleName)?.text;
}

/** Replaces the module of that name where it stands, or adds it at the end. */
export function withModule(project: Project, module: Module): Project {
  const index = project.modules.findIndex(({ name }) => name === module.name);
  return {
    ...project,
    modules: index < 0 ? [...project.modules, module] : project.modules.with(index, module),
  };
}

export function withoutModule(project: Project, moduleName: string): Project {
  return { ...project, modules: project.modules.filter(({ name }) => name !== moduleName) };
}
