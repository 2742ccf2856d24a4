/** The requests that only read: from what the service says to what the protocol wants. */
import * as lsp from 'vscode-languageserver';
import type { NameKind, OutlineItem } from '../../tools/service/types.js';
import { rangeOf, type EditorProject } from './editor-project.js';
import type { Subject } from './workspace.js';

const KINDS: Readonly<Record<NameKind, readonly [lsp.CompletionItemKind, lsp.SymbolKind]>> = {
  function: [lsp.CompletionItemKind.Function, lsp.SymbolKind.Function],
  method: [lsp.CompletionItemKind.Method, lsp.SymbolKind.Method],
  class: [lsp.CompletionItemKind.Class, lsp.SymbolKind.Class],
  variable: [lsp.CompletionItemKind.Variable, lsp.SymbolKind.Variable],
  field: [lsp.CompletionItemKind.Field, lsp.SymbolKind.Field],
  module: [lsp.CompletionItemKind.Module, lsp.SymbolKind.Module],
  keyword: [lsp.CompletionItemKind.Keyword, lsp.SymbolKind.Key],
};

export function definition({ project, service, path }: Subject, offset: number): lsp.Location[] {
  return service.definitions(path, offset).map((each) => project.locationOf(each));
}

export function references(
  { project, service, path }: Subject,
  offset: number,
  withDefinition: boolean,
): lsp.Location[] {
  return service
    .references(path, offset)
    .filter(({ isDefinition }) => withDefinition || !isDefinition)
    .map((each) => project.locationOf(each));
}

export function hover({ service, path, document }: Subject, offset: number): lsp.Hover | null {
  const found = service.hover(path, offset);
  if (!found) return null;
  const { signature, comment, python, span } = found;
  const value = [fenced('eml', signature), fenced('text', comment), fenced('python', python)]
    .filter(Boolean)
    .join('\n\n');
  return { contents: { kind: lsp.MarkupKind.Markdown, value }, range: rangeOf(document, span) };
}

/** The fence is longer than any in the text, so nothing that a program holds is ever read as Markdown. */
function fenced(language: string, text: string | undefined): string | undefined {
  let fence = '```';
  while (text?.includes(fence)) fence += fence;
  return text && `${fence}${language}\n${text}\n${fence}`;
}

export function completion({ service, path, document }: Subject, offset: number): lsp.CompletionItem[] {
  const { span, items } = service.completions(path, offset);
  const range = rangeOf(document, span);
  return items.map(({ name, kind, signature }, index) => ({
    label: name,
    kind: KINDS[kind][0],
    detail: signature,
    sortText: String(index).padStart(6, '0'),
    textEdit: lsp.TextEdit.replace(range, name),
  }));
}

export function signatureHelp({ service, path }: Subject, offset: number): lsp.SignatureHelp | null {
  const help = service.signatureHelp(path, offset);
  if (!help) return null;
  const { label, comment, active } = help;
  const parameters = help.parameters.map(({ start, end }) => ({ label: [start, end] as [number, number] }));
  return {
    signatures: [{ label, documentation: comment, parameters }],
    activeSignature: 0,
    activeParameter: active ?? parameters.length,
  };
}

export function documentSymbols({ service, path, document }: Subject): lsp.DocumentSymbol[] {
  const convert = ({ name, kind, span, nameSpan, children }: OutlineItem): lsp.DocumentSymbol => ({
    name,
    kind: KINDS[kind][1],
    range: rangeOf(document, span),
    selectionRange: rangeOf(document, nameSpan),
    children: children.map(convert),
  });
  return service.symbols(path).map(convert);
}

/** The definitions in any of the project's files whose names hold the query. */
export function projectSymbols(project: EditorProject, query: string): lsp.SymbolInformation[] {
  const service = project.service();
  const flatten = (
    path: string,
    items: readonly OutlineItem[],
    containerName?: string,
  ): lsp.SymbolInformation[] =>
    items.flatMap(({ name, kind, nameSpan, children }) => [
      { name, kind: KINDS[kind][1], containerName, location: project.locationOf({ path, span: nameSpan }) },
      ...flatten(path, children, name),
    ]);
  return project.files
    .paths()
    .flatMap((path) => (project.files.document(path) ? flatten(path, service.symbols(path)) : []))
    .filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()));
}
