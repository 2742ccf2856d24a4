/** A name's kind, signature and comment, for a person to read. */
import { Type } from '../../runtime/values/type.js';
import type * as ast from '../../syntax/ast.js';
import type { Source } from '../../syntax/source.js';
import { calleeOf, labelOf, writtenParts } from '../analysis/callees.js';
import type { Inference } from '../analysis/inference.js';
import { isModule, type Meaning } from '../analysis/meaning.js';
import { nativeCallee } from '../analysis/natives.js';
import type { Site } from './navigation.js';
import type { NameKind } from './types.js';

export function kindOf(meaning: Meaning | undefined): NameKind {
  if (isModule(meaning)) return 'module';
  if (meaning?.kind === 'function') return meaning.isBound ? 'method' : 'function';
  if (meaning?.kind !== 'native') return meaning?.kind === 'class' ? 'class' : 'variable';
  if (meaning.value instanceof Type) return 'class';
  return nativeCallee(meaning.value) ? 'function' : 'variable';
}

/** There is one for a module, and for whatever can be called. */
export function signatureText(meaning: Meaning | undefined, inference: Inference): string | undefined {
  if (isModule(meaning)) return `import ${meaning.name}`;
  if (meaning?.kind === 'function' && meaning.node.kind === 'Function') {
    const { isAsync, name } = meaning.node;
    return `${isAsync ? 'async ' : ''}def ${name.name}(${writtenParts(meaning).join(', ')})`;
  }
  const callee = calleeOf(meaning, inference);
  if (meaning?.kind === 'class') return `class ${callee ? labelOf(callee) : meaning.node.name.name}`;
  return callee && labelOf(callee);
}

/** The comment above a definition, or else the comment or docstring that starts its body. */
export function commentOn({ module, span }: Site): string | undefined {
  const { source } = module;
  if (span.end === 0) return commentFrom(source, 1, 1);
  const definition = module.all('Function', 'Class').find(({ name }) => name.span.start === span.start);
  if (definition)
    return commentFrom(source, firstLineOf(source, definition) - 1, -1) ?? openingOf(source, definition);
  const statement = module.all('Assign', 'Overlay').find(({ target }) => target.span.end === span.end);
  return statement && commentFrom(source, source.lineAt(statement.span.start) - 1, -1);
}

function firstLineOf(
  source: Source,
  { span, decorators }: ast.FunctionDefinition | ast.ClassDefinition,
): number {
  return source.lineAt(Math.min(span.start, decorators?.at(0)?.span.start ?? Infinity));
}

function openingOf(
  source: Source,
  { body }: ast.FunctionDefinition | ast.ClassDefinition,
): string | undefined {
  const first = body.at(0);
  if (first?.kind === 'ExpressionStatement' && first.expression.kind === 'String')
    return first.expression.value.replace(/^[ \t]+/gm, '').trim();
  // A comment above a class's first method is that method's.
  return first && first.kind !== 'Function'
    ? commentFrom(source, source.lineAt(first.span.start) - 1, -1)
    : undefined;
}

/** The run of comment lines that starts at this line, and goes up or down. */
function commentFrom(source: Source, start: number, step: 1 | -1): string | undefined {
  const lastLine = source.lineAt(source.text.length);
  const lines: string[] = [];
  for (let line = start; line >= 1 && line <= lastLine; line += step) {
    const text = /^\s*#+ ?(.*)/.exec(source.lineText(line))?.[1];
    if (text === undefined) break;
    lines.push(text);
  }
  return (step === 1 ? lines : lines.reverse()).join('\n').trim() || undefined;
}
