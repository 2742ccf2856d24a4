const PREFIX = 'eml-ts-playground:';

/** This page's part of the browser's storage. What the browser refuses lasts until a reload. */
export class Store {
  private readonly unsaved = new Map<string, string | undefined>();

  /** `storage` is a function because a browser that forbids storage throws when it is first asked for. */
  constructor(private readonly storage: () => Storage) {}

  read(key: string): string | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    return attempt(() => this.storage().getItem(PREFIX + key)) ?? undefined;
  }

  /** Gives whether the change will survive a reload. */
  write(key: string, value: string | undefined): boolean {
    try {
      if (value === undefined) this.storage().removeItem(PREFIX + key);
      else this.storage().setItem(PREFIX + key, value);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, value);
      return false;
    }
  }

  /** The rest of each key that starts so, in order. */
  keysAfter(start: string): string[] {
    const saved = (attempt(() => Object.keys(this.storage())) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...saved, ...this.unsaved.keys()])]
      .filter((key) => key.startsWith(start) && this.read(key) !== undefined)
      .map((key) => key.slice(start.length))
      .sort();
  }
}

/** Gives `undefined` if the storage is forbidden, or what it holds is damaged. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
