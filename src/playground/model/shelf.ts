import { conflictsOf, editsBetween, withEdits, type Conflict, type Edit } from './edits.js';
import { carriesProject } from './link.js';
import { originOf, type Original } from './original.js';
import type { Project } from './project.js';
import { attempt, type Store } from './store.js';
import { readEdits, writeEdits } from './stored-edits.js';
import { asProject } from './validate.js';

const EDITS = 'edits:';
const PROJECT = 'project:';
const CHOICE = 'choice:';

/** Keeps the user's own projects whole, and the edits of each other project apart from all others'. */
export class Shelf {
  constructor(private readonly store: Store) {}

  load(original: Original): Project {
    const { id, project } = original;
    return this.ownProject(id) ?? attempt(() => withEdits(project, this.editsOf(original))) ?? project;
  }

  /** Gives whether the project will survive a reload. */
  save(original: Original, edited: Project): boolean {
    if (originOf(original) === 'own') return this.store.write(PROJECT + original.id, JSON.stringify(edited));
    return this.writeEdits(original, editsBetween(original.project, edited, this.editsOf(original)));
  }

  remove({ id }: Original): void {
    for (const kind of [EDITS, PROJECT]) this.store.write(kind + id, undefined);
  }

  isEdited(original: Original): boolean {
    return this.editsOf(original).length > 0;
  }

  /** Forgets the edits that the original now holds too. It must be fresh, or work could be lost. */
  tidy(original: Original): void {
    const edits = this.editsOf(original);
    const left = editsBetween(original.project, this.load(original), edits);
    if (left.length < edits.length) this.writeEdits(original, left);
  }

  /** Where an edit's base is not known, only a folder is taken to have changed. */
  conflicts(original: Original): Conflict[] {
    const conflicts = conflictsOf(original.project, this.editsOf(original));
    return conflicts.filter(({ base }) => base !== undefined || originOf(original) === 'folder');
  }

  settle(original: Original, conflict: Conflict, winner: 'edit' | 'original'): void {
    const edits = this.editsOf(original).flatMap((edit) => {
      if (edit.part !== conflict.part) return edit;
      return winner === 'edit' ? { ...edit, base: conflict.original } : [];
    });
    this.writeEdits(original, edits);
  }

  ownProjects(): Original[] {
    return this.store.keysAfter(PROJECT).flatMap((id) => {
      const project = this.ownProject(id);
      return project ? { id, project } : [];
    });
  }

  /** The fragments of the links whose projects have been edited. */
  editedLinks(): string[] {
    return this.store.keysAfter(EDITS).filter(carriesProject);
  }

  /** The project that was last chosen on a page. */
  lastChoice(page: string): string | undefined {
    return this.store.read(CHOICE + page);
  }

  rememberChoice(page: string, id: string): void {
    this.store.write(CHOICE + page, id);
  }

  private ownProject(id: string): Project | undefined {
    const stored = this.store.read(PROJECT + id);
    return stored === undefined ? undefined : attempt(() => asProject(JSON.parse(stored)));
  }

  private editsOf({ id }: Original): Edit[] {
    const stored = this.store.read(EDITS + id);
    return stored === undefined ? [] : (attempt(() => readEdits(stored)) ?? []);
  }

  private writeEdits({ id }: Original, edits: readonly Edit[]): boolean {
    return this.store.write(EDITS + id, edits.length > 0 ? writeEdits(edits) : undefined);
  }
}
