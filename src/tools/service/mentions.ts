/** Every place where a name is written, and in which role. */
import type * as ast from '../../syntax/ast.js';
import { plain } from '../../syntax/display-forms.js';
import { moduleNameOf } from '../../syntax/forms.js';
import type { Span } from '../../syntax/source.js';
import * as t from '../../syntax/tokens.js';
import type { Meaning } from '../analysis/meaning.js';
import { attributeSpan, contains, importSpans } from '../analysis/spans.js';
import { Cursor } from './cursor.js';
import type { Document } from './document.js';
import type { View } from './view.js';

type Role =
  /** `node` is this mention, or on a half-typed line another of the same variable. There is none for a builtin. */
  | { readonly role: 'variable'; readonly node: ast.Name | undefined }
  /** After a dot, or after `from ... import`. */
  | { readonly role: 'member'; readonly owner: Meaning | undefined; readonly node?: ast.Attribute }
  | { readonly role: 'keyword'; readonly call: ast.Call }
  | { readonly role: 'module'; readonly moduleName: string };

export type Mention = Role & { readonly document: Document; readonly name: string; readonly span: Span };

export function mentionAt(view: View, document: Document, offset: number): Mention | undefined {
  const line = document.lineAround(offset);
  for (const { 0: word, index } of document.textOf(line).matchAll(/[\w\u2080-\u2089]+/g)) {
    const start = line.start + index;
    if (offset < start || offset > start + word.length) continue;
    return mentionsIn(view, document, plain(word)).find(({ span }) => span.start === start);
  }
  return undefined;
}

/** In the order of the text. What an extension built is left out, as it is written nowhere. */
export function mentionsIn(view: View, document: Document, name: string): Mention[] {
  const isMended = (span: Span): boolean =>
    document.mended.standIns.some((standIn) => contains(standIn, span));
  const parsed = parsedRoles(view, document, name).filter(([span]) => !isMended(span));
  const byStart = new Map<number, Mention>();
  for (const [span, role] of [...parsed, ...halfTypedRoles(view, document, name)]) {
    if (plain(document.textOf(span)) === name) byStart.set(span.start, { ...role, document, name, span });
  }
  return [...byStart.values()].sort((a, b) => a.span.start - b.span.start);
}

/** Where two roles have one place, the later counts. */
function parsedRoles({ likely, project }: View, { module }: Document, name: string): [Span, Role][] {
  const roles: [Span, Role][] = [];
  for (const node of module.all('Name'))
    if (node.name === name) roles.push([node.span, { role: 'variable', node }]);
  for (const node of module.all('Attribute')) {
    if (node.name === name)
      roles.push([attributeSpan(node), { role: 'member', owner: likely.of(module, node.object), node }]);
  }
  for (const call of module.all('Call')) {
    for (const {
      span: { start },
    } of call.keywords?.filter((keyword) => keyword.name === name) ?? []) {
      roles.push([
        { start, end: start + name.length },
        { role: 'keyword', call },
      ]);
    }
  }
  for (const node of module.all('Import', 'FromImport')) {
    const { words, names } = importSpans(module.source, node);
    const parts = moduleNameOf(node).split('.');
    words.forEach((span, index) =>
      roles.push([span, { role: 'module', moduleName: parts.slice(0, index + 1).join('.') }]),
    );
    for (const span of names) roles.push([span, { role: 'member', owner: project.find(moduleNameOf(node)) }]);
  }
  return roles;
}

function halfTypedRoles(view: View, document: Document, name: string): [Span, Role][] {
  return document.mended.standIns
    .flatMap((span) => document.grammar.tokenizer.tokenize(document.source.text, span))
    .filter(({ tokenType, image }) => tokenType === t.Name && plain(image) === name)
    .map((token): [Span, Role] => {
      const cursor = new Cursor(view, document, token.startOffset);
      const dot = cursor.tokens.length - 1;
      if (cursor.spelling(dot) !== '.')
        return [t.spanOf(token), { role: 'variable', node: cursor.variables.get(name) }];
      return [t.spanOf(token), { role: 'member', owner: cursor.meaningEndingAt(dot - 1) }];
    });
}
