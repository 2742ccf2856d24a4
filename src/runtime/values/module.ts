import { call } from '../calls/call.js';
import { attributeError } from '../errors.js';
import { unsupported } from '../halt.js';
import { Namespace } from './namespace.js';
import { quote } from '../operations/repr.js';
import { makeStr } from './text.js';
import type { Thread } from '../thread.js';
import { Type } from './type.js';
import { EmlObject, type Value } from './value.js';

export const moduleType = new Type('module');

export class Module extends EmlObject {
  readonly globals = new Namespace();
  /** True while its body runs, which only a circular import can see. */
  isInitializing = false;
  private readonly deleted = new Set<string>();

  /** A module of the library or the host has no path. */
  constructor(
    readonly name: string,
    readonly path: string | undefined,
  ) {
    super();
    this.globals.set('__name__', makeStr(name));
  }

  get type(): Type {
    return moduleType;
  }

  override repr(): string {
    return `<module ${quote(this.name)} ${this.path === undefined ? '(built-in)' : `from ${quote(this.path)}`}>`;
  }

  override ownAttribute(_thread: Thread, name: string): Value | undefined {
    return this.globals.get(name);
  }

  override missingAttribute(thread: Thread, name: string): Value {
    const hook = this.globals.get('__getattr__');
    if (hook !== undefined) return call(thread, hook, [makeStr(name)]);
    if (this.lacks(thread, name)) throw unsupported(`'${this.name}.${name}'`);
    throw attributeError(`module '${this.name}' has no attribute '${name}'${this.renamingAdvice(thread)}`);
  }

  /** Whether CPython's module would have the name now, if this one does not. */
  lacks(thread: Thread, name: string): boolean {
    return (
      this.path === undefined && !this.deleted.has(name) && thread.library.python.hasMember(this.name, name)
    );
  }

  /** CPython suspects a module beside the entry file of hiding another, and says so even of a circular import. */
  private renamingAdvice(thread: Thread): string {
    const { name, path } = this;
    if (path === undefined || name === '__main__') return '';
    const advice = ` (consider renaming ${quote(path)}`;
    if (thread.library.python.hasModule(name) && name !== 'numpy') {
      return `${advice} since it has the same name as the standard library module named '${name}' and prevents importing that standard library module)`;
    }
    return this.isInitializing
      ? `${advice} if it has the same name as a library you intended to import)`
      : '';
  }

  override changeAttribute(thread: Thread, name: string, value: Value | undefined): true | undefined {
    // `print` and `input` would not follow it to the new stream.
    if (this.name === 'sys' && /^std(in|out|err)$/.test(name)) throw unsupported(`replacing 'sys.${name}'`);
    const changed = this.globals.change(name, value) ?? (this.lacks(thread, name) || undefined);
    if (value === undefined) this.deleted.add(name);
    return changed;
  }

  override ownAttributeNames(): string[] {
    return this.globals.names();
  }
}
