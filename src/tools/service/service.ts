/** The language service. This file keeps the documents, and converts between the host's offsets and the source's. */
import { EmlError } from '../../embed/error.js';
import { loadExtensions, type ExtensionSet } from '../../extensions/load.js';
import type { Diagnostic } from '../../syntax/diagnostic.js';
import type { Span } from '../../syntax/source.js';
import { checkModule } from '../check/check.js';
import { formatModule } from '../format/format.js';
import { completionsAt } from './completion.js';
import { Cursor } from './cursor.js';
import { Document } from './document.js';
import { fixesFor } from './fixes.js';
import { hoverAt } from './hover.js';
import { mentionAt, type Mention } from './mentions.js';
import { definitionsOf, originsOf, referencesTo } from './navigation.js';
import { outlineOf } from './outline.js';
import { refusalToRename } from './rename.js';
import { signatureHelpAt } from './signature-help.js';
import type * as api from './types.js';
import { projectOf, View, type Documents } from './view.js';

/** It counts for every module, as it may import that module and set its variables. */
const ENTRY = 'main.eml';

/** Throws an `ExtensionError` if the extensions cannot be used. To change them, make another service. */
export function createLanguageService(project: api.ProjectText): api.LanguageService {
  return new Service(project);
}

class Service implements api.LanguageService {
  private readonly extensions: ExtensionSet;
  private readonly latest = new Map<string, Document>();

  constructor(private readonly text: api.ProjectText) {
    this.extensions = loadExtensions(text.extensions);
  }

  diagnostics(path: string): Diagnostic[] {
    const { document, diagnostics } = this.check(path);
    return diagnostics.map((each) => ({ ...each, span: document.toHost(each.span) }));
  }

  quickFixes(path: string, { start, end }: Span): api.QuickFix[] {
    const { document, diagnostics } = this.check(path);
    const [first, last] = [start, end].map((offset) => document.source.lineAt(document.fromHost(offset)));
    return diagnostics
      .filter(({ line, span }) => line <= last && document.source.lineAt(span.end) >= first)
      .flatMap((found) => {
        const diagnostic = { ...found, span: document.toHost(found.span) };
        return fixesFor(document, found).map((fix): api.QuickFix => {
          if ('extension' in fix) return { ...fix, diagnostic };
          const text = document.withHostLineEnds(fix.text);
          return { title: fix.title, diagnostic, edit: { path, span: document.toHost(fix.span), text } };
        });
      });
  }

  definitions(path: string, offset: number): api.FileSpan[] {
    const { view, document } = this.viewAround(path);
    const mention = mentionAt(view, document, document.fromHost(offset));
    const sites = mention ? originsOf(view, mention) : [];
    return sites.map(({ module, span }) => fileSpan({ document: view.documentOf(module), span }));
  }

  references(path: string, offset: number): api.Reference[] {
    const { view, document } = this.viewAround(path, this.text.paths());
    const mention = mentionAt(view, document, document.fromHost(offset));
    if (!mention) return [];
    const sites = definitionsOf(view, mention);
    return referencesTo(view, mention).map((each) => ({
      ...fileSpan(each),
      isDefinition: sites.some(
        ({ module, span }) => module === each.document.module && span.end === each.span.end,
      ),
    }));
  }

  rename(path: string, offset: number, newName: string): api.Renaming {
    const { view, document } = this.viewAround(path, this.text.paths());
    const mention = mentionAt(view, document, document.fromHost(offset));
    if (!mention) return { refusal: 'There is no name here.' };
    const references = referencesTo(view, mention);
    const refusal = refusalToRename(view, mention, references, newName);
    if (refusal !== undefined) return { refusal };
    return { edits: references.map((each) => ({ ...fileSpan(each), text: newName })) };
  }

  hover(path: string, offset: number): api.Hover | undefined {
    const { view, document } = this.viewAround(path);
    const hover = hoverAt(view, document, document.fromHost(offset));
    return hover && { ...hover, span: document.toHost(hover.span) };
  }

  completions(path: string, offset: number): api.Completions {
    const documents = this.documents();
    const document = required(documents, path);
    const end = document.fromHost(offset);
    const before = document.textOf({ start: document.lineAround(end).start, end });
    const stem = before.split(/[^\w\u2080-\u2089]/).at(-1) as string;
    const start = end - stem.length;
    // Only a statement says which block a blank line is in.
    const isBlank = document.textOf(document.lineAround(end)).trim() === '';
    const { text } = document.source;
    const typed = isBlank
      ? new Document(path, `${text.slice(0, end)}_${text.slice(end)}`, document.grammar)
      : document;
    const view = new View({ ...documents, open: (each) => (each === path ? typed : documents.open(each)) }, [
      path,
      ENTRY,
    ]);
    const items = /^\d/.test(stem) ? [] : completionsAt(new Cursor(view, typed, start), stem);
    return { span: document.toHost({ start, end }), items };
  }

  signatureHelp(path: string, offset: number): api.SignatureHelp | undefined {
    const { view, document } = this.viewAround(path);
    return signatureHelpAt(new Cursor(view, document, document.fromHost(offset)));
  }

  symbols(path: string): api.OutlineItem[] {
    return outlineOf(required(this.documents(), path));
  }

  format(path: string): string | undefined {
    try {
      return formatModule(path, required(this.documents(), path).hostText, this.extensions.grammar);
    } catch (error) {
      if (error instanceof EmlError) return undefined;
      throw error;
    }
  }

  private check(path: string): { document: Document; diagnostics: Diagnostic[] } {
    const documents = this.documents();
    const document = required(documents, path);
    const project = projectOf(documents, [path, ENTRY], ({ asWritten }) => asWritten);
    return { document, diagnostics: checkModule(document.asWritten, project) };
  }

  private viewAround(path: string, others: readonly string[] = [ENTRY]): { view: View; document: Document } {
    const documents = this.documents();
    return { document: required(documents, path), view: new View(documents, [path, ...others]) };
  }

  /** It reads each file once, so that one answer never mixes two versions. */
  private documents(): Documents {
    const opened = new Map<string, Document | undefined>();
    const open = (path: string): Document | undefined => {
      if (!opened.has(path)) opened.set(path, this.refresh(path));
      return opened.get(path);
    };
    return { extensions: this.extensions, open, paths: () => this.text.paths() };
  }

  private refresh(path: string): Document | undefined {
    const text = this.text.read(path);
    if (text === undefined) this.latest.delete(path);
    else if (text !== this.latest.get(path)?.hostText)
      this.latest.set(path, new Document(path, text, this.extensions.grammar));
    return this.latest.get(path);
  }
}

function required(documents: Documents, path: string): Document {
  const document = documents.open(path);
  if (!document) throw new RangeError(`the project has no file ${path}`);
  return document;
}

function fileSpan({ document, span }: Pick<Mention, 'document' | 'span'>): api.FileSpan {
  return { path: document.path, span: document.toHost(span) };
}
