/** The work of a worker: from a job to its outcome. */
import { dirname } from 'node:path';
import { compileError, EmlError } from '../../embed/error.js';
import { compileWith } from '../../embed/extensions.js';
import type { SourceLoader } from '../../resolve/executable.js';
import { ExtensionError } from '../../extensions/extension-error.js';
import type { ExtensionSet } from '../../extensions/load.js';
import { pythonOf } from '../../extensions/python-supplements.js';
import { project } from '../../projection/project.js';
import type { ResolvedModule } from '../../resolve/resolved.js';
import { findSilentTraps } from '../../resolve/traps.js';
import { checkSession, compileProblemOf } from '../../sessions/check.js';
import { LineCounter } from '../../sessions/coverage.js';
import type { CompiledProgram } from '../../sessions/replay.js';
import type { ModuleCoverage, Problem } from '../../sessions/result.js';
import { programNameOf } from '../../sessions/conditions.js';
import { Source } from '../../syntax/source.js';
import { extensionsFor } from '../projects/extensions.js';
import { InputError, modulesBeside } from '../projects/files.js';
import { HeapWatch } from '../worker/heap.js';
import { readModule, unreachedModules } from './covered-modules.js';
import {
  SESSION_MEMORY_MB,
  type Job,
  type JobSettings,
  type Outcome,
  type ProgramLocation,
  type Projection,
} from './job.js';

interface LoadedProgram extends CompiledProgram {
  readonly location: ProgramLocation;
  /** The project's own modules that the program can import, and the coverage of the others. */
  readonly reachable: readonly ResolvedModule[];
  readonly unreached: readonly ModuleCoverage[];
  readonly projection: Projection | undefined;
  readonly traps: Outcome['traps'];
}

export class JobRunner {
  /** A project's sessions come one after another, so the last program is the only one worth keeping. */
  private last: LoadedProgram | undefined;
  private readonly extensionsByFolder = new Map<string, ExtensionSet>();

  constructor(
    private readonly settings: JobSettings,
    private readonly beforeReplay: () => void,
  ) {}

  async run(job: Job): Promise<Outcome> {
    const { timeoutMs, wantsCoverage } = this.settings;
    try {
      const { kind, path } = job.program;
      if (this.last?.location.path !== path || this.last.location.kind !== kind)
        this.last = await this.load(job.program);
      const observer = wantsCoverage ? new LineCounter() : undefined;
      const options = {
        timeoutMs,
        observer,
        hasRoomFor: new HeapWatch(SESSION_MEMORY_MB).hasRoomFor,
        beforeReplay: this.beforeReplay,
      };
      return {
        ...checkSession(this.last, job, options),
        coverage: observer && [
          ...this.last.reachable.map((module) => observer.coverageOf(module)),
          ...this.last.unreached,
        ],
        projection: this.last.projection,
        traps: this.last.traps,
      };
    } catch (error) {
      const coverage = wantsCoverage ? this.coverageWithoutRun(job.program) : undefined;
      return { problems: [problemOf(error)], coverage };
    }
  }

  /** There is none if not even the extensions have loaded, as the modules then cannot be read. */
  private coverageWithoutRun(location: ProgramLocation): ModuleCoverage[] | undefined {
    const extensions = this.extensionsByFolder.get(dirname(location.path));
    return extensions && unreachedModules(location, [], extensions);
  }

  private async load(location: ProgramLocation): Promise<LoadedProgram> {
    const extensions = await this.extensionsAt(location.path);
    const { entry, loader } = sourcesOf(location);
    const ownNames = new Set<string>();
    const noting: SourceLoader = (name) => {
      const source = loader(name);
      if (source) ownNames.add(name);
      return source;
    };
    const { program, diagnostics } = compileWith(entry, noting, extensions);
    if (!program) throw compileError(diagnostics);
    // The rest are those of extensions.
    const own = [...program.modules].filter(([name]) => ownNames.has(name));
    const { wantsCoverage, wantsProjection } = this.settings;
    const reachable = [program.entry, ...own.map(([, module]) => module)];
    return {
      location,
      program,
      extensions,
      reachable,
      unreached: wantsCoverage ? unreachedModules(location, reachable, extensions) : [],
      projection: wantsProjection ? projectionOf(program.entry, own, extensions) : undefined,
      traps: findSilentTraps(program),
    };
  }

  private async extensionsAt(path: string): Promise<ExtensionSet> {
    const folder = dirname(path);
    const extensions =
      this.extensionsByFolder.get(folder) ?? (await extensionsFor(this.settings.extensions, path));
    this.extensionsByFolder.set(folder, extensions);
    return extensions;
  }
}

function sourcesOf(location: ProgramLocation): { entry: Source; loader: SourceLoader } {
  const { path } = location;
  if (location.kind !== 'page') return { entry: readModule(path), loader: modulesBeside(path, readModule) };
  const sources = new Map(
    Array.from(location.modules, ([name, text]) => [name, new Source(`${path}#${name}.eml`, text)]),
  );
  return { entry: sources.get('main') as Source, loader: (name) => sources.get(name) };
}

function projectionOf(
  entry: ResolvedModule,
  modules: readonly [string, ResolvedModule][],
  extensions: ExtensionSet,
): Projection {
  const python = pythonOf(extensions);
  return {
    name: programNameOf(entry.source.path),
    entry: project(entry, { python }),
    modules: modules.map(([name, module]) => [name, project(module, { python })]),
  };
}

function problemOf(error: unknown): Problem {
  if (error instanceof EmlError && error.kind === 'compile') return compileProblemOf(error);
  if (error instanceof InputError) return { kind: 'file', message: error.message };
  if (error instanceof ExtensionError) return { kind: 'compile', message: error.message };
  return { kind: 'internal', message: `E_INTERNAL: ${String(error)}` };
}
