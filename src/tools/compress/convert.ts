/** Python to EML: read every module, rewrite it, write it, and compile what was written. */
import { compileError } from '../../embed/error.js';
import { loadExtensions } from '../../extensions/load.js';
import { analyze } from '../../resolve/analyze.js';
import { diagnostic, isError, type Diagnostic } from '../../syntax/diagnostic.js';
import { Source } from '../../syntax/source.js';
import { INVALID, REFUSED } from './codes.js';
import { Program, PythonModule, type Context } from './program.js';
import { readPython } from './python/read.js';
import type { Refuse } from './python/reader.js';
import { InvalidPython } from './python/syntax.js';
import { dropAnnotations } from './rewrite/annotations.js';
import { spellOutAssignments } from './rewrite/assignments.js';
import { dropEllipses, useIdioms } from './rewrite/idioms.js';
import { importsOf, isPackage, spellOutImports } from './rewrite/imports.js';
import { spellOutMatches } from './rewrite/match.js';
import { Renamer } from './rewrite/names.js';
import { restoreProjected } from './rewrite/projected.js';
import { spellOutRecords } from './rewrite/records.js';
import { standardExpressions } from './rewrite/standard-expressions.js';
import { standardStatements } from './rewrite/standard-statements.js';
import { refuseUnsupported } from './rewrite/unsupported.js';
import type { Block } from './tree.js';
import { Dialect } from './write/dialect.js';
import { Page, type Written } from './write/page.js';
import { StatementWriter } from './write/statements.js';

export interface ConvertOptions {
  readonly standard?: boolean;
  /** Finds a module that the given ones import, which is then converted too. */
  readonly load?: (name: string) => Source | undefined;
  /** Whether a module that `load` does not find will be there all the same, in EML. */
  readonly exists?: (name: string) => boolean;
}

export interface Converted {
  /** The EML of each module, by name. */
  readonly modules: ReadonlyMap<string, string>;
  /** In alphabetical order. */
  readonly extensions: readonly string[];
}

type Rewrite = (body: Block, context: Context) => Block;

const REWRITES: readonly Rewrite[] = [
  restoreProjected,
  spellOutRecords,
  dropAnnotations,
  dropEllipses,
  spellOutImports,
  refuseUnsupported,
  spellOutMatches,
  spellOutAssignments,
  useIdioms,
];
const STANDARD_REWRITES: readonly Rewrite[] = [...REWRITES, standardStatements, standardExpressions];

/** Takes the modules by name. Throws an `EmlError` of kind `compile` that lists every place that stands in the way. */
export function convert(sources: ReadonlyMap<string, Source>, options: ConvertOptions = {}): Converted {
  return new Conversion(options).run(sources);
}

class Conversion {
  private readonly problems = new Map<string, Diagnostic>();
  private readonly standard: boolean;

  constructor(private readonly options: ConvertOptions) {
    this.standard = options.standard ?? false;
  }

  run(sources: ReadonlyMap<string, Source>): Converted {
    const program = new Program(this.readAll(sources), this.options.exists ?? (() => false));
    const bodies = this.rewriteAll(program);
    const extensions = this.extensionsFor(bodies);
    this.stopIfRefused();
    const { grammar } = loadExtensions(extensions);
    const modules = new Map<string, string>();
    for (const [module, body] of bodies) {
      const { text, origins } = write(module, body, new Dialect(new Set(extensions), this.standard));
      // What the rewrites do not know to be impossible in EML shows here.
      for (const { line, message } of analyze(new Source(module.source.path, text), {
        grammar,
      }).diagnostics.filter(isError))
        module.refuse({ span: origins[Math.min(line, origins.length) - 1] }, message);
      if (!isPackage(module)) modules.set(module.name, text);
    }
    this.stopIfRefused();
    return { modules, extensions };
  }

  private readAll(given: ReadonlyMap<string, Source>): Map<string, PythonModule> {
    const sources = new Map(given);
    const modules = new Map<string, PythonModule>();
    const errors: Diagnostic[] = [];
    // A map's iterator also visits what is added on the way.
    for (const [name, source] of sources) {
      const refuse = this.refuser(source);
      try {
        modules.set(
          name,
          this.withinStack(source, () => new PythonModule(name, source, readPython(source, refuse), refuse)),
        );
      } catch (error) {
        if (!(error instanceof InvalidPython)) throw error;
        errors.push(diagnostic(source, error.span, INVALID, error.message));
      }
      const module = modules.get(name);
      for (const wanted of module ? importsOf(module) : []) {
        const found = sources.get(wanted) ?? this.options.load?.(wanted);
        if (found) sources.set(wanted, found);
      }
    }
    if (errors.length > 0) throw compileError(errors);
    return modules;
  }

  private rewriteAll(program: Program): Map<PythonModule, Block> {
    const { standard } = this;
    const modules = [...program.modules.values()];
    const bodies = modules.map((module) =>
      this.withinStack(module.source, () =>
        (standard ? STANDARD_REWRITES : REWRITES).reduce(
          (body, rewrite) => rewrite(body, { program, module, standard }),
          module.file.body,
        ),
      ),
    );
    const renamer = new Renamer(program, bodies);
    return new Map(modules.map((module, index) => [module, renamer.rename(bodies[index], module)]));
  }

  /** A first writing, with no extension to count on, shows which there is no doing without. */
  private extensionsFor(bodies: ReadonlyMap<PythonModule, Block>): string[] {
    const extensions = new Set<string>();
    for (const [module, body] of bodies) {
      const dialect = new Dialect(new Set(), this.standard);
      this.withinStack(module.source, () => write(module, body, dialect));
      for (const need of dialect.needs) {
        if (this.standard)
          module.refuse(
            need,
            `${need.what} has no exact form in standard EML, and needs the '${need.extension}' extension`,
          );
        extensions.add(need.extension);
      }
    }
    return [...extensions].sort();
  }

  /** A chain of some thousands of operators is as deep as it is long. */
  private withinStack<Result>(source: Source, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw compileError([
        diagnostic(source, { start: 0, end: 0 }, REFUSED, 'an expression of this file is nested too deeply'),
      ]);
    }
  }

  private refuser(source: Source): Refuse {
    return ({ span }, reason) =>
      this.problems.set(`${source.path}:${span.start}:${reason}`, diagnostic(source, span, REFUSED, reason));
  }

  private stopIfRefused(): void {
    if (this.problems.size === 0) return;
    const inOrder = (a: Diagnostic, b: Diagnostic): number =>
      a.path === b.path ? a.span.start - b.span.start : a.path < b.path ? -1 : 1;
    throw compileError([...this.problems.values()].sort(inOrder));
  }
}

function write({ source, file, refuse }: PythonModule, body: Block, dialect: Dialect): Written {
  const page = new Page(source, file.comments);
  new StatementWriter(page, dialect, refuse).statements(body.statements);
  return page.finish();
}
