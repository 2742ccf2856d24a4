/** Finds the project of each open document. */
import { dirname } from 'node:path';
import { TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Extension } from '../../extensions/extension.js';
import type { LanguageService } from '../../tools/service/types.js';
import { InputError } from '../projects/files.js';
import { entryAround } from '../projects/module-files.js';
import { EditorProject } from './editor-project.js';
import { fileOf, FolderFiles, untitledFiles } from './project-files.js';

/** A document, with all that it takes to answer a request about it. */
export interface Subject {
  readonly project: EditorProject;
  readonly service: LanguageService;
  readonly path: string;
  readonly document: TextDocument;
}

export class Workspace {
  readonly open = new TextDocuments(TextDocument);
  private readonly projects = new Map<string, EditorProject>();

  /** `extensions` are on in every project, beside those of its `eml.json`. */
  constructor(private readonly extensions: readonly (string | Extension)[]) {}

  /** An editor may send `eml.json` too, so that it is followed before it is saved. It is no subject. */
  subjectAt(uri: string): Subject | undefined {
    if (uri.endsWith('/eml.json')) return undefined;
    const project = this.projectOf(uri);
    const path = project.files.pathOf(uri);
    const document = project.files.document(path);
    return document && { project, service: project.service(), path, document };
  }

  openProjects(): Set<EditorProject> {
    return new Set(this.open.keys().flatMap((uri) => this.subjectAt(uri)?.project ?? []));
  }

  /** Lets go of what was worked out for the projects that have no open document left. */
  forgetClosedProjects(): void {
    const inUse = this.openProjects();
    for (const [key, project] of this.projects) if (!inUse.has(project)) this.projects.delete(key);
  }

  private projectOf(uri: string): EditorProject {
    const file = fileOf(uri);
    const key = file === undefined ? uri : importRootOf(file);
    const files = file === undefined ? untitledFiles(uri, this.open) : new FolderFiles(key, this.open);
    const project = this.projects.get(key) ?? new EditorProject(files, this.extensions);
    this.projects.set(key, project);
    return project;
  }
}

function importRootOf(file: string): string {
  try {
    return dirname(entryAround(file));
  } catch (error) {
    if (error instanceof InputError) return dirname(file);
    throw error;
  }
}
