import type { Project } from '../model/project.js';

/** The open project, as a pane sees it. */
export interface Workspace {
  readonly project: Project;
  /** Saves the project, and shows it in every pane. */
  edit(project: Project): void;
}
