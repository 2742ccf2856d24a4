/** A module's syntax tree, and that tree as text. */
import type { ExtensionSet } from '../extensions/load.js';
import { quote } from '../runtime/operations/repr.js';
import type { AnyNode, Program } from '../syntax/ast.js';
import { isError } from '../syntax/diagnostic.js';
import { parse } from '../syntax/parse.js';
import { Source } from '../syntax/source.js';
import { compileError } from '../embed/error.js';

type Fields = Partial<Pick<AnyNode, 'kind' | 'span'>>;
type Field = [name: string, value: unknown];

/** These say what the node is, and so are shown without the field's name. */
const BARE_FIELDS = ['name', 'text', 'operator'];

/** Throws an `EmlError` of kind `compile` for bad syntax. */
export function parseModule(source: Source, { grammar }: ExtensionSet): Program {
  const { program, diagnostics } = parse(source, { grammar });
  if (diagnostics.some(isError)) throw compileError(diagnostics);
  return program;
}

/** One line for each node, indented under its parent. Given the source, each line ends in `@line:column`. */
export function formatTree(tree: AnyNode, source?: string): string {
  const text = source === undefined ? undefined : new Source('', source);
  const lines: string[] = [];

  function writeNode(indent: string, label: string, node: Fields): void {
    const { kind, span, ...rest } = node;
    const fields = Object.entries<unknown>(rest);
    const position = span && text?.positionAt(span.start);
    // A step of a chain, an entry of a dict and a decorator's argument have no kind.
    const words = [
      label,
      kind ?? 'Item',
      ...fields.map(detailOf),
      position && `@${position.line}:${position.column}`,
    ];
    lines.push(`${indent}${words.filter(Boolean).join(' ')}\n`);
    for (const field of fields) writeChildren(indent + (label === '-' ? '    ' : '  '), field);
  }

  function writeChildren(indent: string, [name, value]: Field): void {
    if (typeof value !== 'object' || value === null) return;
    if (!Array.isArray(value)) return writeNode(indent, `${name}:`, value);
    if (value.length > 0) lines.push(`${indent}${name}:\n`);
    for (const item of value as Fields[]) writeNode(indent, '-', item);
  }

  writeNode('', '', tree);
  return lines.join('');
}

/** What goes on the node's own line: a name, an operator, a literal's value, or a flag that is set. */
function detailOf([name, value]: Field): string | undefined {
  if (typeof value === 'string') return BARE_FIELDS.includes(name) ? value : quote(value);
  if (name !== 'value') return value === true ? `(${name})` : undefined;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return value === null ? 'None' : undefined;
}
