import { asEdits, editsBetween, withEdits } from './edits.js';
import type { Project } from './project.js';

/** A project as it was given to the page, before any edit. */
export interface Original {
  /** Tells it from every other that this browser may meet. Its edits are stored under it. */
  readonly id: string;
  readonly project: Project;
}

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const PREFIX = 'eml-ts-playground:';

/** Keeps each project's edits apart from all others'. Where the browser refuses them, they last until a reload. */
export class Shelf {
  private readonly unsaved = new Map<string, string | undefined>();

  /** `store` is a function because a browser that forbids storage throws when it is first asked for. */
  constructor(private readonly store: () => Store) {}

  load({ id, project }: Original): Project {
    const stored = this.read(editsKey(id));
    try {
      return stored === undefined ? project : withEdits(project, asEdits(JSON.parse(stored)));
    } catch {
      return project;
    }
  }

  /** Gives whether the edits will survive a reload. */
  save({ id, project }: Original, edited: Project): boolean {
    const edits = editsBetween(project, edited);
    return this.write(editsKey(id), edits && JSON.stringify(edits));
  }

  /** The project that was last chosen on a page. */
  lastChoice(page: string): string | undefined {
    return this.read(choiceKey(page));
  }

  rememberChoice(page: string, id: string): void {
    this.write(choiceKey(page), id);
  }

  private read(key: string): string | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    try {
      return this.store().getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private write(key: string, value: string | undefined): boolean {
    try {
      if (value === undefined) this.store().removeItem(key);
      else this.store().setItem(key, value);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, value);
      return false;
    }
  }
}

export function editsKey(id: string): string {
  return `${PREFIX}edits:${id}`;
}

function choiceKey(page: string): string {
  return `${PREFIX}choice:${page}`;
}
