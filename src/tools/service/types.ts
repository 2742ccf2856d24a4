/**
 * The language service as a host sees it. A path is relative to the entry's folder and written with `/`, as in
 * `main.eml` or `shop/prices.eml`. An offset counts UTF-16 units of the text as the host gave it, CRLF and all.
 */
import type { Extension } from '../../extensions/extension.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import type { Span } from '../../syntax/source.js';

/** The service asks afresh for each answer, and analyses again only what has changed. */
export interface ProjectText {
  /** The text as it is now, saved or not. */
  read(path: string): string | undefined;
  /** Every `.eml` file of the project. */
  paths(): readonly string[];
  readonly extensions?: readonly (string | Extension)[];
}

export interface FileSpan {
  readonly path: string;
  readonly span: Span;
}

export interface Reference extends FileSpan {
  readonly isDefinition: boolean;
}

export interface TextEdit extends FileSpan {
  readonly text: string;
}

/** What mends a diagnostic: an edit, or turning on an extension. */
export type QuickFix = { readonly title: string; readonly diagnostic: Diagnostic } & (
  | { readonly edit: TextEdit; readonly extension?: undefined }
  | { readonly edit?: undefined; readonly extension: string }
);

export type Renaming =
  | { readonly edits: readonly TextEdit[]; readonly refusal?: undefined }
  | { readonly edits?: undefined; readonly refusal: string };

export interface Hover {
  readonly span: Span;
  /** Of the name under the cursor, as EML. */
  readonly signature?: string;
  /** The comment above its definition, as plain text. */
  readonly comment?: string;
  /** The projection of the line. */
  readonly python?: string;
}

export type NameKind = 'function' | 'method' | 'class' | 'variable' | 'field' | 'module' | 'keyword';

export interface Completions {
  /** The part of a name that has been typed. The items are not filtered by it. */
  readonly span: Span;
  /** The likeliest first. */
  readonly items: readonly Completion[];
}

export interface Completion {
  readonly name: string;
  readonly kind: NameKind;
  readonly signature?: string;
}

export interface SignatureHelp {
  readonly label: string;
  /** Where each parameter is in the label. */
  readonly parameters: readonly Span[];
  /** The index of the one that is being typed, if there is one. */
  readonly active: number | undefined;
  readonly comment?: string;
}

export interface OutlineItem {
  readonly name: string;
  readonly kind: NameKind;
  readonly span: Span;
  readonly nameSpan: Span;
  readonly children: readonly OutlineItem[];
}

/** None of it runs the program. Each method throws a `RangeError` for a path that has no text. */
export interface LanguageService {
  /** What `check` says of this file. */
  diagnostics(path: string): Diagnostic[];
  /** For the diagnostics on the lines of the span. */
  quickFixes(path: string, span: Span): QuickFix[];
  definitions(path: string, offset: number): FileSpan[];
  references(path: string, offset: number): Reference[];
  /** It is refused where it could change what the program does. */
  rename(path: string, offset: number, newName: string): Renaming;
  hover(path: string, offset: number): Hover | undefined;
  completions(path: string, offset: number): Completions;
  signatureHelp(path: string, offset: number): SignatureHelp | undefined;
  symbols(path: string): OutlineItem[];
  /** The whole text in the standard layout, unless it has a syntax error. */
  format(path: string): string | undefined;
}
