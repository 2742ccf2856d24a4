import { carriesProject } from './link.js';
import type { Project } from './project.js';

/** A project as it was given to the page, before any edit. */
export interface Original {
  /** Tells it from every other that this browser may meet. A shared project's is the fragment of its link. */
  readonly id: string;
  readonly project: Project;
}

/** The folder that is served or published, one made or opened in the page, one from a link, or an example. */
export type Origin = 'folder' | 'own' | 'shared' | 'example';

export function originOf({ id }: Original): Origin {
  return carriesProject(id) ? 'shared' : (id.slice(0, id.indexOf(':')) as Origin);
}

/** Whether only this browser has it, so that it can be deleted. */
export function isLocal(original: Original): boolean {
  return originOf(original) === 'own' || originOf(original) === 'shared';
}

export function ownOriginal(project: Project): Original {
  return { id: `own:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`, project };
}
