/** What a module or a session may be called. An objection is a sentence for the user, or '' if there is none. */
import { fileOf, type Project } from './project.js';

/** EML's keywords, and those of Python that it reserves. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  `and as assert async await break class continue def del elif else except finally for from global if import in is
   lambda nonlocal not or pass raise return try while with yield SUM`.split(/\s+/),
);
export const CONSTANTS: ReadonlySet<string> = new Set(['True', 'False', 'None']);
/** An import finds these before any file. */
export const BUILT_IN_MODULES: readonly string[] = ['sys', 'time', '__main__'];

/** What a file's name cannot hold on some system, or what would hide the file. */
export const UNFIT_FOR_FILES = /^\.|[<>:"/\\|?*\p{Cc}]/gu;
const MAX_SESSION_NAME_LENGTH = 60;

export function isModuleName(name: string): boolean {
  return /^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*$/.test(name);
}

/** One may type a module's name or its file's. */
export function moduleNameFrom(typed: string): string {
  return typed.replace(/\.eml$/, '').replaceAll('/', '.');
}

export function objectionToModule(name: string, project: Project): string {
  if (!isModuleName(name)) return 'Use letters, digits and _, and do not start with a digit.';
  const words = name.split('.');
  const keyword = words.find((word) => KEYWORDS.has(word) || CONSTANTS.has(word));
  if (keyword) return `${keyword} is a keyword, so no import can name it.`;
  if (BUILT_IN_MODULES.includes(words[0]))
    return `${words[0]} is built in, so import ${words[0]} would never find this file.`;
  if (words.length > 1 && !project.extensions.some((each) => each === 'imports' || each === 'python'))
    return 'A module in a subfolder needs the extension imports.';
  return project.modules.map((other) => clashBetween(name, other.name)).find(Boolean) ?? '';
}

function clashBetween(name: string, other: string): string {
  // Many disks do not tell the cases apart.
  if (name.toLowerCase() === other.toLowerCase()) return `There is a ${fileOf(other)} already.`;
  const [outer, inner] = [name, other].sort();
  return inner.startsWith(`${outer}.`) ? `${fileOf(outer)} would hide ${fileOf(inner)} from imports.` : '';
}

export function objectionToSession(name: string): string {
  if (name === '') return 'Give the session a name.';
  if (name.length > MAX_SESSION_NAME_LENGTH)
    return `A session's name has at most ${MAX_SESSION_NAME_LENGTH} characters.`;
  if (name.search(UNFIT_FOR_FILES) < 0) return '';
  return 'A session\'s name is that of its files, so it cannot start with a dot or hold < > : " / \\ | ? *';
}
