import type { Executable } from '../resolve/executable.js';
import type { Procedure } from '../runtime/calls/procedure.js';
import type { Namespace } from '../runtime/values/namespace.js';
import type { Value } from '../runtime/values/value.js';

/** The main module's variables, by the names that scripts write, and which of them `^+` adds to. */
export class TopLevel {
  readonly declared = new Set<string>();

  constructor(private readonly globals: Namespace) {}

  get(name: string): Value | undefined {
    return this.globals.get(this.storedName(name));
  }

  set(name: string, value: Value): void {
    this.globals.set(this.storedName(name), value);
    // To declare it would rename it.
    if (name !== 'list') this.declared.add(name);
  }

  names(): string[] {
    const stored = this.storedName('list');
    return this.globals.names().map((name) => (name === stored ? 'list' : name));
  }

  /** Remembers what a program declares, however it ends. */
  *declaring({ entry }: Executable, run: Procedure): Procedure {
    const { declared } = this;
    for (const name of entry.declaredNames) declared.add(name);
    try {
      return yield* run;
    } finally {
      // A declaration that was not reached must not turn the next `^+` into an addition to nothing.
      for (const name of declared) if (this.get(name) === undefined) declared.delete(name);
    }
  }

  /** A variable that a script declares as `list` is `lst`, as in the projection. */
  private storedName(name: string): string {
    return name === 'list' && this.declared.has(name) && this.globals.get('lst') !== undefined ? 'lst' : name;
  }
}
