/** From paths to the sessions below them, in a stable order. */
import { realpathSync } from 'node:fs';
import { basename, dirname, extname, join, normalize, resolve } from 'node:path';
import type { SessionTexts } from '../../sessions/check.js';
import type { Skipped } from '../../sessions/result.js';
import { accessing, entryIn, entryOf, InputError, kindOf, readText } from '../projects/files.js';
import { projectAround, projectAt, SESSIONS_FOLDER } from '../projects/folders.js';
import { refuseSpecialFile } from '../projects/special-files.js';
import type { ProgramLocation } from './job.js';
import { listingOf, nameOf, stemOf, type Listing } from './listing.js';
import { parsePage } from './page.js';
import { straysAmongSessions, straysBelowSessions, straysBesideProject, straysElsewhere } from './strays.js';

export interface SessionOnDisk {
  readonly name: string;
  readonly program: ProgramLocation;
  /** The path of its files, without `.in` or `.out`. */
  readonly stem: string;
}

export interface SessionOnPage {
  readonly name: string;
  readonly program: ProgramLocation;
  readonly texts: SessionTexts;
}

export type FoundSession = SessionOnDisk | SessionOnPage;

/** Some paths and all below them, or one project alone. */
export type Target = readonly string[] | { readonly project: string };

export class Discovery {
  /** Every folder in which a change could matter. It is filled as far as the search got, even if that throws. */
  readonly folders = new Set<string>();
  private readonly searched = new Set<string>();
  private readonly searchedForStrays = new Set<string>();
  private readonly strays = new Map<string, Skipped>();
  private readonly found = new Map<string, FoundSession>();

  /** A session that several paths lead to is given once. */
  search(target: Target): FoundSession[] {
    if ('project' in target) this.addProject(projectAt(target.project) ?? target.project);
    else if (target.length === 0) this.addSurroundings();
    else for (const path of target) this.addPath(normalize(path));
    return [...this.found.values()];
  }

  /** What the search passed over, but for what it then found to belong to a session after all. */
  get skipped(): Skipped[] {
    const isUsed = (file: string): boolean => this.found.has(file.replace(/\.(in|out|eml)$/, ''));
    return [...this.strays].flatMap(([file, stray]) => (isUsed(file) ? [] : stray));
  }

  /** A folder of projects inside a project, such as its examples, stands for itself. */
  private addSurroundings(): void {
    const project = projectAt('.');
    if (project !== undefined) {
      this.addProject(project);
      this.skip(straysBesideProject(project, this.list(project)));
    }
    if (this.found.size === 0) this.addFolder('.');
    const outer = this.found.size === 0 ? projectAround('.') : undefined;
    if (outer !== undefined) this.addProject(outer);
  }

  private addPath(path: string): void {
    const kind = kindOf(path);
    if (kind === undefined) throw new InputError(`cannot read ${path}: no such file or folder`);
    if (kind === 'file') return this.addFile(path);
    const project = projectAt(path);
    if (project !== undefined) this.addProject(project);
    this.addFolder(path);
  }

  private addFolder(folder: string): void {
    if (!isFirstVisit(this.searched, folder)) return;
    if (entryIn(folder)) this.addProject(folder);
    const listing = this.list(folder);
    const { files, folders } = listing;
    const isSessions = isSessionsOfProject(folder);
    if (!isSessions) this.skip(straysElsewhere(folder, listing));
    for (const file of files) {
      const stem = stemOf(file);
      if (file.endsWith('.eml') && (files.has(`${stem}.out`) || files.has(`${stem}.in`)))
        this.addSingle(join(folder, file));
    }
    for (const name of isSessions ? withoutData(folders) : folders) this.addFolder(join(folder, name));
  }

  private addFile(path: string): void {
    const folder = dirname(path);
    const stem = stemOf(path);
    const project = projectAt(folder);
    this.folders.add(folder);
    if (!['.eml', '.in', '.out'].includes(extname(path))) return this.addPage(path);
    if (project !== undefined) {
      if (isSame(folder, join(project, SESSIONS_FOLDER))) return this.addProject(project, basename(stem));
      const isEntry = isSame(path, entryOf(project)) && !kindOf(`${stem}.out`) && !kindOf(`${stem}.in`);
      if (isEntry && kindOf(join(project, SESSIONS_FOLDER))) return this.addProject(project);
    }
    this.addSingle(`${stem}.eml`);
  }

  private addSingle(path: string): void {
    this.addOnDisk(stemOf(path), { kind: 'single', path });
  }

  private addProject(project: string, only?: string): void {
    const path = entryOf(project);
    const folder = join(project, SESSIONS_FOLDER);
    this.folders.add(project).add(dirname(path));
    const listing =
      kindOf(folder) === 'folder' ? this.list(folder) : { files: new Set<string>(), folders: [] };
    const names = [...listing.files].filter((file) => /\.(in|out)$/.test(file)).map(stemOf);
    for (const name of names.sort()) {
      if (only === undefined || name === only) this.addOnDisk(join(folder, name), { kind: 'project', path });
    }
    if (only !== undefined) return;
    // The `eml` folder of a project is no second one.
    if (names.length === 0 && projectAt(project) === project)
      this.skip([{ path: nameOf(path), reason: 'this project has no sessions' }]);
    this.skip(straysAmongSessions(folder, listing, new Set(names)));
    for (const name of withoutData(listing.folders)) this.skipBelowSessions(join(folder, name));
  }

  private skipBelowSessions(folder: string): void {
    if (!isFirstVisit(this.searchedForStrays, folder)) return;
    const listing = this.list(folder);
    this.skip(straysBelowSessions(folder, listing));
    for (const name of withoutData(listing.folders)) this.skipBelowSessions(join(folder, name));
  }

  private addOnDisk(stem: string, program: ProgramLocation): void {
    this.folders.add(`${stem}.files`);
    this.add(resolve(stem), { name: nameOf(stem), program, stem });
  }

  private addPage(path: string): void {
    // A shell names a pipe that has a writer, as in `<(curl ...)`, by one of these.
    if (!/^\/(dev|proc)\//.test(path)) refuseSpecialFile(path);
    const { modules, sessions } = parsePage(path, readText(path));
    const program = { kind: 'page', path, modules } as const;
    sessions.forEach(({ name, ...texts }, index) =>
      this.add(`${resolve(path)}#${index}`, { name: `${nameOf(path)}#${name}`, program, texts }),
    );
  }

  private add(identity: string, session: FoundSession): void {
    if (!this.found.has(identity)) this.found.set(identity, session);
  }

  private skip(strays: readonly Skipped[]): void {
    for (const stray of strays)
      if (!this.strays.has(resolve(stray.path))) this.strays.set(resolve(stray.path), stray);
  }

  private list(folder: string): Listing {
    this.folders.add(folder);
    return listingOf(folder);
  }
}

function isSessionsOfProject(folder: string): boolean {
  return basename(resolve(folder)) === SESSIONS_FOLDER && entryIn(join(folder, '..')) !== undefined;
}

/** A session's `NAME.files` holds its program's data, whatever that is named. */
function withoutData(folders: readonly string[]): string[] {
  return folders.filter((name) => !name.endsWith('.files'));
}

/** Links may form a cycle. */
function isFirstVisit(visited: Set<string>, folder: string): boolean {
  const real = accessing('read', folder, () => realpathSync(folder));
  return !visited.has(real) && !!visited.add(real);
}

function isSame(first: string, second: string): boolean {
  return resolve(first) === resolve(second);
}
