import type { Catalog } from './catalog.js';
import { decodeLink } from './link.js';
import { isLocal, originOf, type Origin, type Original } from './original.js';
import type { Shelf } from './shelf.js';
import { requireExtensionsAmong } from './validate.js';

/** A project as the picker offers it. */
export interface Listing {
  readonly id: string;
  readonly origin: Origin;
  readonly label: string;
}

/** Every project that the page can open. */
export class Library {
  private served: readonly Original[] = [];
  private own: readonly Original[] = [];
  private readonly shared = new Map<string, Original>();

  /** `fetchServed` gives the folder that the page is for, if there is one, as it is now. */
  constructor(
    private readonly catalog: Catalog,
    private readonly shelf: Shelf,
    private readonly fetchServed: () => Promise<Original[]>,
  ) {}

  /** The names of those that ship. */
  get extensions(): readonly string[] {
    return this.catalog.extensions;
  }

  get all(): Original[] {
    return [...this.served, ...this.own, ...this.shared.values(), ...this.catalog.examples];
  }

  /** What the page is for. The same address may serve another folder tomorrow. */
  get home(): Original {
    return this.served[0] ?? this.catalog.examples[0];
  }

  find(id: unknown): Original | undefined {
    return this.all.find((original) => original.id === id);
  }

  /** Catches up with the disk and with other tabs. If the server fails, the rest is still done. */
  async refresh(): Promise<void> {
    await Promise.allSettled(this.shelf.editedLinks().map((fragment) => this.openLink(fragment)));
    this.own = this.shelf.ownProjects();
    this.served = await this.fetchServed();
    for (const original of [...this.served, ...this.catalog.examples]) this.shelf.tidy(original);
  }

  /** Throws `InvalidData` for a link that cannot be opened. */
  async openLink(id: string): Promise<Original> {
    const original = this.shared.get(id) ?? {
      id,
      project: requireExtensionsAmong(this.catalog.extensions, await decodeLink(id)),
    };
    this.shared.set(id, original);
    return original;
  }

  /** Gives whether it will survive a reload. */
  add(original: Original): boolean {
    this.own = [...this.own, original];
    return this.shelf.save(original, original.project);
  }

  remove(original: Original): void {
    this.shelf.remove(original);
    this.shared.delete(original.id);
    this.own = this.shelf.ownProjects();
  }

  /** Two of one name are told apart by the ends of their ids, which never change. */
  listings(): Listing[] {
    const { all, shelf } = this;
    const names = all.map((original) => shelf.load(original).name);
    return all.map((original, index) => {
      const name = names[index];
      const needsTag = isLocal(original) && names.indexOf(name) !== names.lastIndexOf(name);
      const tag = needsTag ? ` #${original.id.slice(-4)}` : '';
      const label = name + tag + (shelf.isEdited(original) ? ' (edited)' : '');
      return { id: original.id, origin: originOf(original), label };
    });
  }
}
