import { pythonOf } from '../../extensions/python-supplements.js';
import { findNeeds } from '../../projection/needs.js';
import { StatementWriter } from '../../projection/statements.js';
import type * as ast from '../../syntax/ast.js';
import { isError } from '../../syntax/diagnostic.js';
import { blocksOf } from '../../syntax/forms.js';
import { contains } from '../analysis/spans.js';
import { statementAt } from './cursor.js';
import { commentOn, signatureText } from './describe.js';
import type { Document } from './document.js';
import { mentionAt, type Mention } from './mentions.js';
import { meaningOf, originsOf, type Site } from './navigation.js';
import type { Hover } from './types.js';
import type { View } from './view.js';

/** A longer text is cut, as a table may run to hundreds of lines. */
const MAX_LENGTH = 400;

export function hoverAt(view: View, document: Document, offset: number): Hover | undefined {
  const mention = mentionAt(view, document, offset);
  const python = pythonAt(view, document, offset);
  const about = mention && describe(view, mention);
  if (python === undefined && about?.signature === undefined) return undefined;
  return {
    span: mention?.span ?? document.lineAround(offset),
    ...about,
    python: python && shortened(python),
  };
}

function describe(view: View, mention: Mention): Pick<Hover, 'signature' | 'comment'> {
  const site = originsOf(view, mention).at(0);
  const signature = signatureText(meaningOf(view, mention), view.likely) ?? (site && signatureAt(view, site));
  return { signature, comment: site && commentOn(site) };
}

/** The head of the method, or the statement that first gives the variable a value. */
function signatureAt(view: View, { module, span }: Site): string {
  const node = module.all('Function').find(({ name }) => name.span.start === span.start);
  const head = node && signatureText({ kind: 'function', module, node, isBound: false }, view.likely);
  const document = view.documentOf(module);
  const statement = document.standInAt(span.start) ? undefined : statementAt(document, span.start);
  const shown =
    statement && blocksOf(statement).length === 0 ? statement.span : document.lineAround(span.start);
  return head ?? shortened(document.textOf(shown).trim());
}

function pythonAt(view: View, document: Document, offset: number): string | undefined {
  const line = document.lineAround(offset);
  const [margin] = /^\s*/.exec(document.textOf(line)) as RegExpExecArray;
  const start = line.start + margin.length;
  const statement = statementAt(document, start);
  if (!statement || start === line.end || document.source.text[start] === '#' || document.standInAt(start))
    return undefined;
  const { resolved, diagnostics } = document.module;
  if (diagnostics.some((each) => isError(each) && contains(statement.span, each.span))) return undefined;
  const write = (node: ast.Statement): string[] => {
    const needs = findNeeds(resolved, pythonOf(view.project.extensions));
    const module = { ...resolved, program: { ...resolved.program, body: [node] } };
    return new StatementWriter(module, needs).writeProgram().split('\n');
  };
  const clause = /^(elif|except|else|finally)\b/.exec(document.textOf({ start, end: line.end }))?.[0];
  if (clause !== undefined && blocksOf(statement).length > 0)
    return clauseOf(statement, clause, start, write);
  const lines = write(statement);
  const isWritten = /^(@|(async|def|class|if|while|for|try|with)\b)/.test(document.textOf(statement.span));
  // What an extension expands into a block is shown whole.
  return (isWritten ? lines.slice(0, lines.findIndex((each) => /^[^@#]/.test(each)) + 1) : lines).join('\n');
}

/** The head of a clause after the first, which starts at `start`. */
function clauseOf(
  node: ast.Statement,
  keyword: string,
  start: number,
  write: (node: ast.Statement) => string[],
): string | undefined {
  const isHere = ({ span }: ast.AnyNode): boolean => span.end > start;
  if (keyword === 'elif' && node.kind === 'If')
    return `el${write({ ...node, branches: node.branches.filter(isHere) })[0]}`;
  if (keyword === 'except' && node.kind === 'Try')
    return write({ ...node, handlers: node.handlers.filter(isHere) }).find((each) =>
      each.startsWith('except'),
    );
  return `${keyword}:`;
}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH).join('')}…` : text;
}
