/** The project as it stands while one question is answered. */
import type { ExtensionSet } from '../../extensions/load.js';
import { fileOfModule, moduleNameOfFile } from '../../resolve/file-names.js';
import { Inference } from '../analysis/inference.js';
import type { AnalyzedModule } from '../analysis/module.js';
import { Project } from '../analysis/project.js';
import type { Document } from './document.js';

export interface Documents {
  readonly extensions: ExtensionSet;
  open(path: string): Document | undefined;
  paths(): readonly string[];
}

/** The given files, and those that they can import. */
export function projectOf(
  documents: Documents,
  paths: readonly string[],
  moduleOf: (document: Document) => AnalyzedModule,
): Project {
  const moduleAt = (path: string): AnalyzedModule | undefined => {
    const document = documents.open(path);
    return document && moduleOf(document);
  };
  const files = {
    load: (name: string) => moduleAt(fileOfModule(name)),
    moduleNames: () => documents.paths().flatMap((path) => moduleNameOfFile(path) ?? []),
  };
  const given = paths.flatMap((path) => moduleAt(path) ?? []);
  return new Project(given, files, documents.extensions);
}

/** It sees each module with its half-typed lines mended. */
export class View {
  readonly project: Project;
  readonly likely: Inference;
  readonly sure: Inference;

  constructor(
    readonly documents: Documents,
    readonly paths: readonly string[],
  ) {
    this.project = projectOf(documents, paths, ({ module }) => module);
    this.likely = new Inference(this.project, 'likely');
    this.sure = new Inference(this.project, 'sure');
  }

  documentOf(module: AnalyzedModule): Document {
    return this.documents.open(module.source.path) as Document;
  }
}
