/** The syntax of what stands between braces in `str.format`: `name[!conversion][:spec]`. */
import { valueError } from '../../../runtime/errors.js';
import type { Scanner } from './scanner.js';

/** A part that was left out is empty. */
export interface ReplacementField {
  readonly name: string;
  readonly conversion: string;
  readonly spec: string;
  /** Whether `spec` holds fields of its own. */
  readonly hasFields: boolean;
}

/** Reads from after the opening brace to after the closing one. */
export function readField(scanner: Scanner): ReplacementField {
  const name = readName(scanner);
  const conversion = scanner.accept('!') ? readConversion(scanner) : '';
  if (scanner.accept('}')) return { name, conversion, spec: '', hasFields: false };
  if (!scanner.isAtEnd && !scanner.accept(':')) throw valueError("expected ':' after conversion specifier");
  const spec = scanner.takeEnclosed('{', '}');
  if (spec === undefined) throw valueError("unmatched '{' in format spec");
  return { name, conversion, spec, hasFields: spec.includes('{') };
}

/** Within square brackets, no character ends the name. */
function readName(scanner: Scanner): string {
  const start = scanner.offset;
  for (let isInBrackets = false; !scanner.isAtEnd; scanner.offset++) {
    const unit = scanner.peek();
    if (isInBrackets) isInBrackets = unit !== ']';
    else if (unit === '}' || unit === ':' || unit === '!') return scanner.text.slice(start, scanner.offset);
    else if (unit === '{') throw valueError("unexpected '{' in field name");
    else isInBrackets = unit === '[';
  }
  throw valueError("expected '}' before end of string");
}

function readConversion(scanner: Scanner): string {
  if (scanner.isAtEnd) throw valueError('end of string while looking for conversion specifier');
  return scanner.take();
}

/** Reads a field's name up to its next `.` or `[`. */
export function readPathPart(path: Scanner): string {
  const start = path.offset;
  while (!path.isAtEnd && path.peek() !== '.' && path.peek() !== '[') path.offset++;
  return path.text.slice(start, path.offset);
}

/** Reads `.name` or `[name]`. */
export function readPathStep(path: Scanner): { isAttribute: boolean; name: string } {
  const isAttribute = path.accept('.');
  const name = isAttribute ? readPathPart(path) : readSubscript(path);
  if (name === '') throw valueError('Empty attribute in format string');
  return { isAttribute, name };
}

/** `readName` has seen to it that the bracket is closed. */
function readSubscript(path: Scanner): string {
  if (!path.accept('[')) throw valueError("Only '.' or '[' may follow ']' in format field specifier");
  const start = path.offset;
  path.offset = path.text.indexOf(']', start) + 1;
  return path.text.slice(start, path.offset - 1);
}
