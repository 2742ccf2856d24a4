/** `eml-ts/compress`: Python to EML. It is an entry point of its own, as it brings a parser of Python. */
import { Source } from '../../syntax/source.js';
import { convert } from './convert.js';

export { EmlError } from '../../embed/error.js';
export { formatError } from '../../embed/format-error.js';

export interface CompressOptions {
  /** The name of the file, for diagnostics. */
  readonly path?: string;
  /** The Python source of the modules that it imports, by name. One in a subfolder is named `folder.name`. */
  readonly modules?: Readonly<Record<string, string>>;
  /** Write standard EML, or refuse. */
  readonly standard?: boolean;
}

/** `run(result.source, result)` runs it. */
export interface Compressed {
  readonly source: string;
  readonly modules: Record<string, string>;
  /** The extensions that the source and the modules need, and no others. */
  readonly extensions: string[];
}

const ENTRY = '__main__';

/**
 * The EML that means the same as a Python program. Throws an `EmlError` of kind `compile`, whose diagnostics have
 * the code `E_INVALID_PYTHON`, or `E_CANNOT_CONVERT` at every place that stands in the way.
 */
export function compress(python: string, options: CompressOptions = {}): Compressed {
  const { path = 'main.py', modules = {}, standard } = options;
  if (![python, ...Object.values(modules)].every((text) => typeof text === 'string'))
    throw new TypeError('the source and each module must be a string');
  const others = Object.entries(modules).map(
    ([name, text]) => [name, new Source(`${name.replaceAll('.', '/')}.py`, text)] as const,
  );
  const converted = convert(new Map([...others, [ENTRY, new Source(path, python)]]), { standard });
  const { [ENTRY]: source, ...rest } = Object.fromEntries(converted.modules);
  return { source, modules: rest, extensions: [...converted.extensions] };
}
