/** A project from the files of a folder or a zip, found as the command finds them. */
import { SHIPPED_NAMES } from '../../extensions/shipped.js';
import type { Session } from '../../index.js';
import { moduleNameOfFile } from '../../resolve/file-names.js';
import { parseConditions, type Conditions } from '../../sessions/conditions.js';
import { decodeText } from '../../syntax/decode.js';
import { README } from '../model/files.js';
import { CONFIG } from '../model/parts.js';
import { ENTRY, type Module } from '../model/project.js';
import type { Opened } from '../model/tasks.js';
import { asConditions, asFields, asProject, InvalidData, requireExtensionsAmong } from '../model/validate.js';

/** Whether a file may be part of a project. No other is read. */
export function isOfInterest(path: string): boolean {
  const isForeign = /(?:^|\/)(?:\.|__MACOSX\/|node_modules\/)/.test(path);
  return !isForeign && /\.eml$|(?:^|\/)(?:eml\.json|README\.md|sessions\/[^/]+\.(?:in|out|json))$/.test(path);
}

/** Throws `InvalidData`. The project may lie in a folder of its own, whose name it then takes. */
export function projectFrom(name: string, files: ReadonlyMap<string, Uint8Array>): Opened {
  const entryFolder = entryFolderAmong([...files.keys()]);
  const root = entryFolder.replace(/(?<=^|\/)eml\/$/, '');
  const folder = new Folder(files);
  const config = [entryFolder, root].map((each) => each + CONFIG).find((path) => files.has(path));
  const project = asProject({
    name: root.split('/').at(-2) ?? name,
    modules: folder.modulesIn(entryFolder),
    sessions: folder.sessionsIn(`${root}sessions/`),
    extensions: config === undefined ? [] : folder.extensionsIn(config),
    readme: files.has(root + README) ? folder.text(root + README) : undefined,
  });
  return { project: requireExtensionsAmong(SHIPPED_NAMES, project), leftOut: folder.leftOut };
}

function entryFolderAmong(paths: readonly string[]): string {
  const folders = paths.flatMap((path) => /^(.*\/|)main\.eml$/s.exec(path)?.[1] ?? []);
  const depthOf = (folder: string): number =>
    folder.split('/').length - (/(?:^|\/)eml\/$/.test(folder) ? 0.5 : 0);
  const [first, second] = folders.sort((a, b) => depthOf(a) - depthOf(b));
  if (folders.length === 0) throw new InvalidData('it has no main.eml');
  if (folders.length > 1 && depthOf(first) === depthOf(second))
    throw new InvalidData(`it holds more than one project: ${first} and ${second}`);
  return first;
}

class Folder {
  /** Each with its reason. */
  readonly leftOut: string[] = [];

  constructor(private readonly files: ReadonlyMap<string, Uint8Array>) {}

  text(path: string): string {
    const { text, failure } = decodeText(this.files.get(path) ?? new Uint8Array());
    if (failure) throw new InvalidData(`${path}:${failure.line}:${failure.column}: ${failure.message}`);
    return text;
  }

  extensionsIn(path: string): unknown {
    const { extensions = [], ...rest } = asFields(parseJson(path, this.text(path)), path);
    const [unknownKey] = Object.keys(rest);
    if (unknownKey === undefined) return extensions;
    throw new InvalidData(`${path} has the unknown key ${JSON.stringify(unknownKey)}`);
  }

  /** The entry comes first. */
  modulesIn(folder: string): Module[] {
    const modules = this.pathsIn(folder, /\.eml$/).flatMap((path) => {
      const name = moduleNameOfFile(path);
      if (name === undefined) this.leftOut.push(`${path} (no import can name it)`);
      return name === undefined ? [] : { name, text: this.text(folder + path) };
    });
    return modules.sort((a, b) => Number(b.name === ENTRY) - Number(a.name === ENTRY));
  }

  sessionsIn(folder: string): Session[] {
    const names = this.pathsIn(folder, /^[^/]+\.(?:in|out)$/).map((path) => path.replace(/\.\w+$/, ''));
    return [...new Set(names)].flatMap((name) => {
      const [input, golden, conditions] = ['in', 'out', 'json'].map((suffix) => `${folder}${name}.${suffix}`);
      if (this.files.has(input) && this.files.has(golden)) {
        return {
          name,
          input: this.text(input),
          expected: this.text(golden),
          ...this.conditionsIn(conditions),
        };
      }
      this.leftOut.push(`the session ${name} (it needs both ${name}.in and ${name}.out)`);
      return [];
    });
  }

  private conditionsIn(path: string): Conditions {
    return this.files.has(path) ? asConditions(() => parseConditions(path, this.text(path))) : {};
  }

  private pathsIn(folder: string, pattern: RegExp): string[] {
    return [...this.files.keys()]
      .filter((path) => path.startsWith(folder))
      .map((path) => path.slice(folder.length))
      .filter((path) => pattern.test(path))
      .sort();
  }
}

function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidData(`${path} is not valid JSON`);
  }
}
