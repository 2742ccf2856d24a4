/** The language service's answers. Offsets are the editor's, in which every line ends with one character. */
import {
  createLanguageService,
  EmlError,
  formatTree,
  parse,
  transpile,
  type LanguageService,
} from '../../index.js';
import { fileOf, sourceOf, withPlainLineEnds, type Project } from '../model/project.js';
import type { Analysis, AtOffset, Finding, InModule, ResultOf } from '../model/tasks.js';

let texts = new Map<string, string>();
/** It is kept while the extensions stay, as it analyses again only what has changed. */
let kept: { readonly extensions: string; readonly service: LanguageService } | undefined;

function serviceFor({ modules, extensions }: Project): LanguageService {
  texts = new Map(modules.map(({ name, text }) => [fileOf(name), withPlainLineEnds(text)]));
  if (kept?.extensions !== extensions.join()) {
    const service = createLanguageService({
      read: (path) => texts.get(path),
      paths: () => [...texts.keys()],
      extensions,
    });
    kept = { extensions: extensions.join(), service };
  }
  return kept.service;
}

export function analyze({ project, module }: InModule): Analysis {
  const service = serviceFor(project);
  const source = sourceOf(project, module) ?? '';
  const options = { path: fileOf(module), extensions: project.extensions };
  return {
    findings: [...texts].flatMap(([path, text]) => findingsIn(service, path, text)),
    python: unlessInvalid(() => transpile(source, options)),
    tree: unlessInvalid(() => formatTree(parse(source, options), source)),
  };
}

export function complete({ project, module, offset }: AtOffset): ResultOf<'complete'> {
  return serviceFor(project).completions(fileOf(module), offset);
}

export function hover({ project, module, offset }: AtOffset): ResultOf<'hover'> {
  return serviceFor(project).hover(fileOf(module), offset);
}

export function define({ project, module, offset }: AtOffset): ResultOf<'define'> {
  return serviceFor(project).definitions(fileOf(module), offset).at(0);
}

export function format({ project, module }: InModule): ResultOf<'format'> {
  return serviceFor(project).format(fileOf(module)) ?? { refusal: 'it has a syntax error' };
}

function findingsIn(service: LanguageService, path: string, text: string): Finding[] {
  const diagnostics = service.diagnostics(path);
  const fixes = diagnostics.length > 0 ? service.quickFixes(path, { start: 0, end: text.length }) : [];
  return diagnostics.map((diagnostic) => ({
    diagnostic,
    fixes: fixes.filter(
      ({ diagnostic: { code, span } }) => code === diagnostic.code && span.start === diagnostic.span.start,
    ),
  }));
}

function unlessInvalid(show: () => string): string | undefined {
  try {
    return show();
  } catch (error) {
    if (error instanceof EmlError) return undefined;
    throw error;
  }
}
