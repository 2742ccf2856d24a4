import type { Diagnostic, Place } from '../../index.js';
import {
  ENTRY,
  fileOf,
  isModuleName,
  sourceOf,
  withModule,
  withoutModule,
  type Project,
} from '../model/project.js';
import { ask, confirmLoss, element, find } from './dom.js';
import { Editor } from './editor.js';
import { placeLink } from './places.js';
import { Tabs } from './tabs.js';

export interface SourceEvents {
  readonly project: () => Project;
  readonly edited: (project: Project) => void;
  /** Another module is shown. */
  readonly switched: () => void;
}

const MAX_LISTED_PROBLEMS = 100;

/** The modules' tabs, the editor, and the list of problems below it. */
export class SourcePane {
  /** The name of the module that is shown. */
  module = ENTRY;
  private readonly tabs = new Tabs<string>(find('div', 'module-tabs'), (name) => this.select(name));
  private readonly removeButton = find('button', 'remove-module');
  private readonly editor: Editor;

  constructor(private readonly events: SourceEvents) {
    this.editor = new Editor(find('div', 'editor'), (module) =>
      events.edited(withModule(events.project(), module)),
    );
    find('button', 'add-module').onclick = () => void this.add();
    this.removeButton.onclick = () => void this.remove();
  }

  /** Starts afresh with the current project. */
  open(): void {
    this.editor.forgetHistory();
    this.showDiagnostics([]);
    this.refresh(ENTRY);
  }

  /** Catches up with a change that was not made in the editor. */
  refresh(wanted = this.module): void {
    const names = this.events.project().modules.map(({ name }) => name);
    this.tabs.fill(names, fileOf);
    this.select(names.includes(wanted) ? wanted : ENTRY);
  }

  goTo({ path, line, column }: Place): void {
    const module = this.events.project().modules.find(({ name }) => fileOf(name) === path);
    if (!module) return;
    this.select(module.name);
    this.editor.goTo(line, column);
  }

  showDiagnostics(diagnostics: readonly Diagnostic[]): void {
    const of = (name: string): Diagnostic[] => diagnostics.filter(({ path }) => path === fileOf(name));
    this.editor.mark(of(this.module));
    this.tabs.mark((name) => worstOf(of(name)));
    const items = diagnostics.slice(0, MAX_LISTED_PROBLEMS).map((diagnostic) => this.itemFor(diagnostic));
    find('ul', 'problems').replaceChildren(...items);
  }

  private itemFor(diagnostic: Diagnostic): HTMLElement {
    const { severity, path, line, column, code, message, hint = '' } = diagnostic;
    return element(
      'li',
      { className: severity },
      placeLink(`${path}:${line}:${column}`, diagnostic, (place) => this.goTo(place)),
      ' ',
      element('b', {}, code),
      ` ${message} `,
      element('span', { className: 'muted' }, hint),
    );
  }

  private select(name: string): void {
    this.module = name;
    this.tabs.select(name);
    this.removeButton.disabled = name === ENTRY;
    this.editor.show({ name, text: sourceOf(this.events.project(), name) ?? '' });
    this.events.switched();
  }

  private async add(): Promise<void> {
    const field = find('input', 'module-name');
    const typedName = (): string =>
      field.value
        .trim()
        .replace(/\.eml$/, '')
        .replaceAll('/', '.');
    field.value = '';
    field.oninput = () => field.setCustomValidity(objectionTo(typedName(), this.events.project()));
    if (!(await ask(find('dialog', 'new-module')))) return;
    this.events.edited(withModule(this.events.project(), { name: typedName(), text: '' }));
    this.refresh(typedName());
    this.editor.goTo(1, 1);
  }

  private async remove(): Promise<void> {
    const { module } = this;
    if (!(await confirmLoss(`Remove ${fileOf(module)} from the project?`, 'Remove'))) return;
    this.events.edited(withoutModule(this.events.project(), module));
    this.refresh();
  }
}

function objectionTo(name: string, project: Project): string {
  if (!isModuleName(name)) return 'Use letters, digits and _, and do not start with a digit.';
  return sourceOf(project, name) === undefined ? '' : `There is a ${fileOf(name)} already.`;
}

function worstOf(diagnostics: readonly Diagnostic[]): string {
  if (diagnostics.some(({ severity }) => severity === 'error')) return 'error';
  return diagnostics.length > 0 ? 'warning' : '';
}
