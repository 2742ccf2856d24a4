/** Each reads what follows its keyword. */
import type * as ast from '../ast.js';
import { parseFailure } from '../problem.js';
import type { TokenReader } from '../token-reader.js';

/** `import a, b` is two statements. */
export function readImport(read: TokenReader, start: number): ast.Block {
  const imports = [readModule(read, start)];
  while (read.accept(',')) imports.push(readModule(read, read.next().start));
  return imports;
}

function readModule(read: TokenReader, start: number): ast.Import {
  const [module, ...rest] = readPath(read);
  const submodules = rest.length > 0 && { submodules: rest.map(({ name }) => name) };
  const alias = read.accept('as') && { alias: read.name() };
  return { kind: 'Import', span: read.spanFrom(start), module, ...submodules, ...alias };
}

export function readFromImport(read: TokenReader, start: number): ast.Block {
  if (read.at('.')) {
    const hint = "Write the module's whole name, from the entry file's folder: from folder.m import name.";
    throw parseFailure(read.next(), 'relative imports are not supported', hint, 'E_UNSUPPORTED');
  }
  const module = readPath(read).map(({ name }) => name);
  read.expect('import');
  if (read.at('*')) {
    const hint = 'List the names that you use.';
    throw parseFailure(read.next(), "'import *' is not supported", hint, 'E_UNSUPPORTED');
  }
  const isBracketed = read.accept('(');
  const names = [readMember(read)];
  while (read.accept(',') && !(isBracketed && read.at(')'))) names.push(readMember(read));
  if (isBracketed) read.expect(')');
  return [{ kind: 'FromImport', span: read.spanFrom(start), module: module.join('.'), names }];
}

function readMember(read: TokenReader): ast.FromImport['names'][number] {
  const member = read.name();
  return { name: member.name, variable: read.accept('as') ? read.name() : member };
}

export function readPath(read: TokenReader): ast.Name[] {
  const path = [read.name()];
  while (read.accept('.')) path.push(read.name());
  return path;
}
