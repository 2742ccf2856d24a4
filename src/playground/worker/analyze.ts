import { check, EmlError, formatTree, parse, transpile } from '../../index.js';
import { fileOf, type Project } from '../model/project.js';
import type { Analysis } from '../model/tasks.js';
import { sourcesOf } from './sources.js';

export function analyze(project: Project, moduleName: string): Analysis {
  const { extensions } = project;
  const modules = sourcesOf(project);
  // Each is checked as an entry, so that one which nothing imports yet is checked too.
  const diagnostics = project.modules.flatMap(({ name, text }) =>
    check(text, { path: fileOf(name), modules, extensions }).filter(({ path }) => path === fileOf(name)),
  );
  const source = modules[moduleName];
  const options = { path: fileOf(moduleName), extensions };
  return {
    diagnostics,
    python: unlessInvalid(() => transpile(source, options)),
    tree: unlessInvalid(() => formatTree(parse(source, options), source)),
  };
}

function unlessInvalid(show: () => string): string | undefined {
  try {
    return show();
  } catch (error) {
    if (error instanceof EmlError) return undefined;
    throw error;
  }
}
