/** Which lines the sessions reach. */
import type { Observer } from '../evaluate/observer.js';
import type { ResolvedModule } from '../resolve/resolved.js';
import type { Site } from '../runtime/site.js';
import { reachablesIn } from '../syntax/forms.js';
import type { CoverageTotal, ModuleCoverage } from './result.js';

/** Watches one replay. */
export class LineCounter implements Observer {
  private readonly counts = new Map<Site, number>();

  reach(site: Site): void {
    this.counts.set(site, (this.counts.get(site) ?? 0) + 1);
  }

  coverageOf({ source, program }: ResolvedModule): ModuleCoverage {
    const starts = new Set(reachablesIn(program.body).map(({ span }) => span.start));
    const hits = new Map(Array.from(starts, (start) => [source.lineAt(start), 0]));
    for (const [site, count] of this.counts) {
      // A lambda's body is reached too, and is no statement.
      if (site.source.path !== source.path || !starts.has(site.span.start)) continue;
      const line = source.lineAt(site.span.start);
      hits.set(line, (hits.get(line) ?? 0) + count);
    }
    const lines = Array.from(hits, ([line, hits]) => ({ line, hits }));
    return { path: source.path, lines: lines.sort((first, second) => first.line - second.line) };
  }
}

/** For a module that has no tree: every line but blank ones and comments. */
export function unreachedLines(text: string): ModuleCoverage['lines'] {
  return text.split('\n').flatMap((line, index) => (/^\s*(#|$)/.test(line) ? [] : { line: index + 1, hits: 0 }));
}

export function totalOf(modules: readonly ModuleCoverage[], minimum: number): CoverageTotal {
  const all = modules.flatMap(({ lines }) => lines);
  const reached = all.filter(({ hits }) => hits > 0).length;
  return { reached, lines: all.length, minimum, passed: all.length === 0 || (100 * reached) / all.length >= minimum };
}
