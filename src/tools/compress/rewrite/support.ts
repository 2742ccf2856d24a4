/** What Python has and what eml-ts has, as the library's own tables tell it. */
import { CallbackHost } from '../../../embed/callback-host.js';
import { DEFAULT_LIMITS } from '../../../embed/limits.js';
import { library } from '../../../modules/index.js';
import { Thread } from '../../../runtime/thread.js';

/** The evaluator gives these to a module or a class, so the table of builtins lacks them. */
const GIVEN_NAMES = ['__name__', '__doc__', '__class__', '__qualname__'];

const members = new Map<string, ReadonlySet<string>>();

export function pythonHasBuiltin(name: string): boolean {
  return library.python.hasBuiltin(name);
}

export function pythonHasModule(name: string): boolean {
  return library.python.hasModule(name.split('.')[0]);
}

export function lacksBuiltin(name: string): boolean {
  return pythonHasBuiltin(name) && !library.builtins.has(name) && !GIVEN_NAMES.includes(name);
}

export function supportsModule(name: string): boolean {
  return library.modules.has(name);
}

export function pythonHasMember(module: string, name: string): boolean {
  return library.python.hasMember(module, name);
}

/** For a module of the library. Its members are known only once it is set up, which takes a thread. */
export function lacksMember(module: string, name: string): boolean {
  let names = members.get(module);
  if (!names) {
    const thread = new Thread(new CallbackHost('', {}), library, DEFAULT_LIMITS);
    names = new Set(['__name__', ...Object.keys(library.modules.get(module)?.(thread) ?? {})]);
    members.set(module, names);
  }
  return pythonHasMember(module, name) && !names.has(name);
}
