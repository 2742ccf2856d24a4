/** The requests that change text. */
import { diffLines } from 'diff';
import * as lsp from 'vscode-languageserver';
import type { TextEdit } from '../../tools/service/types.js';
import { published } from './diagnostics.js';
import { rangeOf, type EditorProject } from './editor-project.js';
import type { Subject } from './workspace.js';

/** Past this many changed lines, working out the least edit takes longer than it is worth. */
const MAX_DIFFED_LINES = 500;

export function codeActions(subject: Subject, { range, context }: lsp.CodeActionParams): lsp.CodeAction[] {
  const { project, service, path, document } = subject;
  if (context.only?.includes(lsp.CodeActionKind.QuickFix) === false) return [];
  const span = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
  return service.quickFixes(path, span).flatMap((fix) => {
    const edit = fix.edit ? workspaceEdit(project, [fix.edit]) : turnOn(project, fix.extension);
    const diagnostics = [published(document, fix.diagnostic)];
    return edit ? { title: fix.title, kind: lsp.CodeActionKind.QuickFix, diagnostics, edit } : [];
  });
}

export function rename(
  { project, service, path }: Subject,
  offset: number,
  newName: string,
): lsp.WorkspaceEdit {
  const { edits, refusal } = service.rename(path, offset, newName);
  if (!edits) throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, refusal);
  return workspaceEdit(project, edits);
}

/** Only the lines that change are replaced, so that the editor keeps its cursor, marks and folds. */
export function formatting({ service, path, document }: Subject): lsp.TextEdit[] {
  const text = document.getText();
  const formatted = service.format(path) ?? text;
  const changes = diffLines(text, formatted, { maxEditLength: MAX_DIFFED_LINES });
  if (!changes) return [lsp.TextEdit.replace(rangeOf(document, { start: 0, end: text.length }), formatted)];
  const edits: { start: number; end: number; newText: string }[] = [];
  let offset = 0;
  for (const { added, removed, value } of changes) {
    const start = offset;
    if (!added) offset += value.length;
    if (!added && !removed) continue;
    if (edits.at(-1)?.end !== start) edits.push({ start, end: start, newText: '' });
    const edit = edits[edits.length - 1];
    edit.end = offset;
    if (added) edit.newText += value;
  }
  return edits.map((edit) => lsp.TextEdit.replace(rangeOf(document, edit), edit.newText));
}

function workspaceEdit(project: EditorProject, edits: readonly TextEdit[]): lsp.WorkspaceEdit {
  const changes: Record<string, lsp.TextEdit[]> = {};
  for (const edit of edits) {
    const { uri, range } = project.locationOf(edit);
    (changes[uri] ??= []).push(lsp.TextEdit.replace(range, edit.text));
  }
  return { changes };
}

/** Rewrites `eml.json`, or makes one. One that could not be read is not written over. */
function turnOn(project: EditorProject, extension: string): lsp.WorkspaceEdit | undefined {
  const path = project.files.configPath();
  if (path === undefined || project.configProblem !== undefined) return undefined;
  const names = [...project.configured, extension].map((name) => JSON.stringify(name));
  const text = `{ "extensions": [${names.join(', ')}] }\n`;
  const existing = project.configText();
  if (existing !== undefined)
    return workspaceEdit(project, [{ path, span: { start: 0, end: existing.length }, text }]);
  const uri = project.files.uriOf(path);
  const insertion = lsp.TextEdit.insert(lsp.Position.create(0, 0), text);
  return {
    documentChanges: [
      lsp.CreateFile.create(uri),
      lsp.TextDocumentEdit.create({ uri, version: null }, [insertion]),
    ],
  };
}
