/** `eml-ts lsp`: what the server can do, and who answers each request. */
import * as lsp from 'vscode-languageserver/node';
import type { Extension } from '../../extensions/extension.js';
import * as answers from './answers.js';
import { DiagnosticsPublisher } from './diagnostics.js';
import { codeActions, formatting, rename } from './edits.js';
import { Workspace, type Subject } from './workspace.js';

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  completionProvider: { triggerCharacters: ['.'] },
  definitionProvider: true,
  documentFormattingProvider: true,
  documentSymbolProvider: true,
  hoverProvider: true,
  referencesProvider: true,
  renameProvider: true,
  signatureHelpProvider: { triggerCharacters: ['(', ','] },
  workspaceSymbolProvider: true,
};

const WATCHERS = [{ globPattern: '**/*.eml' }, { globPattern: '**/eml.json' }];

export function serve(extensions: readonly (string | Extension)[]): void {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const workspace = new Workspace(extensions);
  connection.onInitialize(({ capabilities }) => {
    if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) watchFiles(connection);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'eml-ts' } };
  });
  followChanges(connection, workspace);
  answerRequests(connection, workspace);
  workspace.open.listen(connection);
  connection.listen();
}

/** Without it, a change on disk shows at the next edit. */
function watchFiles(connection: lsp.Connection): void {
  connection.onInitialized(() => {
    connection.client
      .register(lsp.DidChangeWatchedFilesNotification.type, { watchers: WATCHERS })
      .catch((error: unknown) => connection.console.warn(`files are not watched: ${String(error)}`));
  });
}

function followChanges(connection: lsp.Connection, workspace: Workspace): void {
  const publisher = new DiagnosticsPublisher(connection, workspace);
  workspace.open.onDidChangeContent(({ document }) => publisher.refresh(document.uri));
  workspace.open.onDidSave(({ document }) => publisher.refresh(document.uri));
  workspace.open.onDidClose(({ document }) => {
    publisher.clear(document.uri);
    publisher.refresh();
    workspace.forgetClosedProjects();
  });
  connection.onDidChangeWatchedFiles(() => publisher.refresh());
}

function answerRequests(connection: lsp.Connection, workspace: Workspace): void {
  const about =
    <Params extends { textDocument: lsp.TextDocumentIdentifier }, Result>(
      answer: (subject: Subject, params: Params) => Result,
    ) =>
    (params: Params): Result | null => {
      const subject = workspace.subjectAt(params.textDocument.uri);
      return subject ? answer(subject, params) : null;
    };
  const at = <Params extends lsp.TextDocumentPositionParams, Result>(
    answer: (subject: Subject, offset: number, params: Params) => Result,
  ) =>
    about((subject, params: Params) => answer(subject, subject.document.offsetAt(params.position), params));

  connection.onCodeAction(about(codeActions));
  connection.onCompletion(at(answers.completion));
  connection.onDefinition(at(answers.definition));
  connection.onDocumentFormatting(about(formatting));
  connection.onDocumentSymbol(about(answers.documentSymbols));
  connection.onHover(at(answers.hover));
  connection.onReferences(
    at((subject, offset, { context }) => answers.references(subject, offset, context.includeDeclaration)),
  );
  connection.onRenameRequest(at((subject, offset, { newName }) => rename(subject, offset, newName)));
  connection.onSignatureHelp(at(answers.signatureHelp));
  connection.onWorkspaceSymbol(({ query }) =>
    [...workspace.openProjects()].flatMap((project) => answers.projectSymbols(project, query)),
  );
}
