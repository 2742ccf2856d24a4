/** From paths to the sessions below them, in a stable order. */
import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, extname, join, normalize, resolve, sep } from 'node:path';
import type { SessionTexts } from '../../sessions/check.js';
import { accessing, entryIn, entryOf, InputError, kindOf, readText } from '../projects/files.js';
import { projectAround, projectAt, SESSIONS_FOLDER } from '../projects/folders.js';
import type { ProgramLocation } from './job.js';
import { parsePage } from './page.js';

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
  private readonly found = new Map<string, FoundSession>();

  /** A session that several paths lead to is given once. */
  search(target: Target): FoundSession[] {
    if ('project' in target) this.addProject(projectAt(target.project) ?? target.project);
    else if (target.length === 0) this.addSurroundings();
    else for (const path of target) this.addPath(normalize(path));
    return [...this.found.values()];
  }

  /** A folder of projects inside a project, such as its examples, stands for itself. */
  private addSurroundings(): void {
    const project = projectAt('.');
    if (project !== undefined) this.addProject(project);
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
    const real = accessing('read', folder, () => realpathSync(folder));
    // Links may form a cycle.
    if (this.searched.has(real)) return;
    this.searched.add(real);
    if (entryIn(folder)) this.addProject(folder);
    const { files, folders } = this.list(folder);
    for (const file of files) {
      const stem = stemOf(file);
      if (file.endsWith('.eml') && (files.has(`${stem}.out`) || files.has(`${stem}.in`)))
        this.addSingle(join(folder, file));
    }
    for (const name of folders) if (name !== 'node_modules') this.addFolder(join(folder, name));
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
    if (kindOf(folder) !== 'folder') return;
    const names = [...this.list(folder).files].filter((file) => /\.(in|out)$/.test(file)).map(stemOf);
    for (const name of names.sort()) {
      if (only === undefined || name === only) this.addOnDisk(join(folder, name), { kind: 'project', path });
    }
  }

  private addOnDisk(stem: string, program: ProgramLocation): void {
    this.add(resolve(stem), { name: nameOf(stem), program, stem });
  }

  private addPage(path: string): void {
    const { modules, sessions } = parsePage(path, readText(path));
    const program = { kind: 'page', path, modules } as const;
    sessions.forEach(({ name, ...texts }, index) =>
      this.add(`${resolve(path)}#${index}`, { name: `${nameOf(path)}#${name}`, program, texts }),
    );
  }

  private add(identity: string, session: FoundSession): void {
    if (!this.found.has(identity)) this.found.set(identity, session);
  }

  /** Sorted, and without what is hidden. */
  private list(folder: string): { files: Set<string>; folders: string[] } {
    this.folders.add(folder);
    const files: string[] = [];
    const folders: string[] = [];
    for (const entry of accessing('read', folder, () => readdirSync(folder, { withFileTypes: true }))) {
      if (entry.name.startsWith('.')) continue;
      const isFolder = entry.isSymbolicLink()
        ? kindOf(join(folder, entry.name)) === 'folder'
        : entry.isDirectory();
      (isFolder ? folders : files).push(entry.name);
    }
    return { files: new Set(files.sort()), folders: folders.sort() };
  }
}

function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

function isSame(first: string, second: string): boolean {
  return resolve(first) === resolve(second);
}

/** A name is the same on every system. */
function nameOf(path: string): string {
  return path.replaceAll(sep, '/');
}
