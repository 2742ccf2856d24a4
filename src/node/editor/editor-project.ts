/** The language service of one project, kept in step with its `eml.json`. */
import type { Location, Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { ExtensionError } from '../../extensions/extension-error.js';
import type { Extension } from '../../extensions/extension.js';
import type { Span } from '../../syntax/source.js';
import { createLanguageService } from '../../tools/service/service.js';
import type { FileSpan, LanguageService } from '../../tools/service/types.js';
import { extensionsIn } from '../projects/extensions.js';
import { InputError } from '../projects/files.js';
import type { EditorFiles } from './project-files.js';

export class EditorProject {
  /** Why `eml.json` is not followed, if it is not. */
  configProblem: string | undefined;
  configured: readonly string[] = [];
  private current: LanguageService | undefined;
  /** The text that the service last read, which is what its offsets are into. */
  private readonly lastRead = new Map<string, TextDocument | undefined>();

  constructor(
    readonly files: EditorFiles,
    private readonly requested: readonly (string | Extension)[],
  ) {}

  /** Follows `eml.json` as it is now. */
  service(): LanguageService {
    this.configProblem = undefined;
    try {
      const text = this.configText();
      return this.serviceWith(text === undefined ? [] : extensionsIn('eml.json', text));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ExtensionError)) throw error;
      this.configProblem = error.message;
      return this.serviceWith([]);
    }
  }

  configText(): string | undefined {
    const path = this.files.configPath();
    return path === undefined ? undefined : this.read(path);
  }

  locationOf({ path, span }: FileSpan): Location {
    const document = this.lastRead.get(path) as TextDocument;
    return { uri: document.uri, range: rangeOf(document, span) };
  }

  private read(path: string): string | undefined {
    const document = this.files.document(path);
    this.lastRead.set(path, document);
    return document?.getText();
  }

  private serviceWith(configured: readonly string[]): LanguageService {
    if (this.current && configured.join() === this.configured.join()) return this.current;
    this.current = createLanguageService({
      read: (path) => this.read(path),
      paths: () => this.files.paths(),
      extensions: [...configured, ...this.requested],
    });
    this.configured = configured;
    return this.current;
  }
}

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}
