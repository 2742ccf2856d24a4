import { resolve } from 'node:path';
import type { ModuleCoverage } from '../../sessions/result.js';

/** The coverage of all the sessions so far. */
export class CoverageSum {
  private readonly byFile = new Map<string, ModuleCoverage>();

  add(module: ModuleCoverage): void {
    const file = resolve(module.path);
    const earlier = new Map(this.byFile.get(file)?.lines.map(({ line, hits }) => [line, hits]));
    const lines = module.lines.map(({ line, hits }) => ({ line, hits: hits + (earlier.get(line) ?? 0) }));
    this.byFile.set(file, { ...module, lines });
  }

  get modules(): ModuleCoverage[] {
    return [...this.byFile.values()].sort((first, second) => (first.path < second.path ? -1 : 1));
  }
}
