/** Keeps the editor's diagnostics up to date. */
import {
  DiagnosticSeverity,
  Range,
  type Connection,
  type Diagnostic as Published,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { isError, type Diagnostic } from '../../syntax/diagnostic.js';
import { rangeOf } from './editor-project.js';
import type { Subject, Workspace } from './workspace.js';

const SOURCE = 'eml-ts';

/** Checks one document at a turn of the event loop, so that a newer edit or a request never waits for all. */
export class DiagnosticsPublisher {
  private stale: string[] = [];
  private turn: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
  ) {}

  /** A change to one file can matter to any other. The one that changed is checked first. */
  refresh(changed?: string): void {
    const open = this.workspace.open.keys();
    this.stale = [...open.filter((uri) => uri === changed), ...open.filter((uri) => uri !== changed)];
    this.schedule();
  }

  clear(uri: string): void {
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  private schedule(): void {
    clearTimeout(this.turn);
    if (this.stale.length > 0) this.turn = setTimeout(() => this.publishNext());
  }

  private publishNext(): void {
    const uri = this.stale.shift() as string;
    try {
      const subject = this.workspace.subjectAt(uri);
      if (subject)
        void this.connection.sendDiagnostics({
          uri,
          version: subject.document.version,
          diagnostics: diagnosticsOf(subject),
        });
    } catch (error) {
      this.connection.console.error(`error E_INTERNAL in ${uri}: ${String(error)}`);
    }
    this.schedule();
  }
}

function diagnosticsOf({ project, service, path, document }: Subject): Published[] {
  const found = service.diagnostics(path).map((each) => published(document, each));
  const message = project.configProblem;
  if (message === undefined) return found;
  return [
    {
      range: Range.create(0, 0, 0, 0),
      severity: DiagnosticSeverity.Error,
      code: 'E_CONFIG',
      source: SOURCE,
      message,
    },
    ...found,
  ];
}

export function published(document: TextDocument, diagnostic: Diagnostic): Published {
  const { span, code, message, hint } = diagnostic;
  return {
    range: rangeOf(document, span),
    severity: isError(diagnostic) ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: SOURCE,
    message: hint === undefined ? message : `${message}\n${hint}`,
  };
}
