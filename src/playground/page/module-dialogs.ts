import { moduleNameFrom, objectionToModule } from '../model/names.js';
import { fileOf, withoutModule, type Project } from '../model/project.js';
import { askName, type NameQuestion } from './dialogs.js';

export function askNewModule(project: Project): Promise<string | undefined> {
  return askModuleName(project, { title: 'Add a module', verb: 'Add' });
}

export function askRenamedModule(project: Project, module: string): Promise<string | undefined> {
  return askModuleName(withoutModule(project, module), {
    title: `Rename ${fileOf(module)}`,
    verb: 'Rename',
    value: module,
    note: 'An import of the old name will be listed as a problem.',
  });
}

async function askModuleName(
  others: Project,
  question: Omit<NameQuestion, 'label' | 'objectionTo'>,
): Promise<string | undefined> {
  const objectionTo = (typed: string): string => objectionToModule(moduleNameFrom(typed), others);
  const typed = await askName({ ...question, label: 'Module name', objectionTo });
  return typed && moduleNameFrom(typed);
}
