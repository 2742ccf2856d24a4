/**
 * The names that CPython has. The data is a run of paragraphs, each a heading and then names, whose further
 * lines are indented. A type's paragraph leaves out what it inherits. A name that ends in "?" is one that `dir`
 * lists, but that cannot be read.
 */
import type { PythonNames } from '../../runtime/library.js';
import type { Type } from '../../runtime/values/type.js';
import { UserClass } from '../../runtime/classes/user-class.js';
import { PYTHON_NAMES } from './python-names-data.js';

/** What the import system gives a module that comes from a file. */
export const FILE_MODULE_NAMES = [
  '__builtins__',
  '__cached__',
  '__file__',
  '__loader__',
  '__package__',
  '__spec__',
];

class NameIndex implements PythonNames {
  /** Each paragraph is read when it is first needed, and most runs need none. */
  private readonly paragraphs = new Map<string, ReadonlySet<string>>();
  /** With what the type inherits, as every failed `hasattr` asks. */
  private readonly byType = new WeakMap<Type, ReadonlySet<string>>();

  hasBuiltin(name: string): boolean {
    return this.under('builtins').has(name);
  }

  hasModule(name: string): boolean {
    return this.under('modules').has(name);
  }

  hasMember(moduleName: string, name: string): boolean {
    return this.membersOf(moduleName).has(name);
  }

  hasAttribute(type: Type, name: string): boolean {
    return this.listedFor(type).has(name) && !name.endsWith('?');
  }

  membersOf(moduleName: string): ReadonlySet<string> {
    return this.under(`module:${moduleName}`);
  }

  /** What `dir` lists for every value of the type. */
  attributesOf(type: Type): string[] {
    return Array.from(this.listedFor(type), (name) => name.replace('?', ''));
  }

  private listedFor(type: Type): ReadonlySet<string> {
    let names = this.byType.get(type);
    if (names) return names;
    const added = this.under(`type:${type instanceof UserClass ? 'class' : type.fullName}`);
    const inherited = type.base ? this.listedFor(type.base) : [];
    this.byType.set(type, (names = new Set([...added, ...inherited])));
    return names;
  }

  private under(heading: string): ReadonlySet<string> {
    let names = this.paragraphs.get(heading);
    if (!names) this.paragraphs.set(heading, (names = readParagraph(heading)));
    return names;
  }
}

function readParagraph(heading: string): Set<string> {
  const start = PYTHON_NAMES.indexOf(`\n${heading} `);
  if (start < 0) return new Set();
  const [paragraph] = PYTHON_NAMES.slice(start + 1).split(/\n(?! )/, 1);
  return new Set(paragraph.split(/\s+/).slice(1));
}

export const pythonNames = new NameIndex();
