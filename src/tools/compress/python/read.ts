import { MAX_SOURCE_LENGTH } from '../../../syntax/limits.js';
import type { Source, Span } from '../../../syntax/source.js';
import type { Block, Expression } from '../tree.js';
import { Reader, type Refuse } from './reader.js';
import { readScript } from './statements.js';
import { invalid, parseSyntax } from './syntax.js';

export interface PythonFile {
  readonly body: Block;
  readonly annotations: readonly Expression[];
  readonly comments: readonly Span[];
}

/** Throws `InvalidPython` at the first error. */
export function readPython(source: Source, refuse: Refuse): PythonFile {
  if (source.text.length > MAX_SOURCE_LENGTH)
    invalid({ span: { start: 0, end: 0 } }, 'the file is too large');
  const { script, comments } = parseSyntax(source);
  const reader = new Reader(source, refuse);
  for (const span of comments.slice(0, 2)) checkEncoding(reader, span);
  return { body: readScript(reader, script), annotations: reader.annotations, comments };
}

/** Python would read the file's bytes as other characters than the converter was given. */
function checkEncoding(reader: Reader, span: Span): void {
  const encoding = /coding[:=][ \t]*([-\w.]+)/.exec(reader.text({ span }))?.[1];
  if (encoding === undefined || reader.source.lineAt(span.start) > 2 || /^utf[-_]?8/i.test(encoding)) return;
  if (/[^\0-\x7f]/.test(reader.source.text))
    reader.refuse({ span }, `the file declares the encoding ${encoding}; save it as UTF-8`);
}
