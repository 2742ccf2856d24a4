import type { Place, QuickFix } from '../../index.js';
import {
  ENTRY,
  fileOf,
  sourceOf,
  withModule,
  withModuleRenamed,
  withoutModule,
  type Project,
} from '../model/project.js';
import type { Analysis, InModule } from '../model/tasks.js';
import type { Assistant } from './assistance.js';
import { confirmLoss } from './dialogs.js';
import { debounced, find, notify, notifyOf, onPress } from './dom.js';
import { Editor } from './editor.js';
import { Lane } from './lane.js';
import { askNewModule, askRenamedModule } from './module-dialogs.js';
import { showProblems, worstOf } from './problem-list.js';
import { Tabs } from './tabs.js';
import type { Workspace } from './workspace.js';

const TYPING_PAUSE_MS = 200;

/** The modules' tabs, the editor with its language service, and the list of problems below it. */
export class SourcePane {
  /** The name of the module that is shown. */
  private module = ENTRY;
  private readonly service = new Lane();
  private readonly tabs = new Tabs<string>(find('div', 'module-tabs'), (name) => this.show(name));
  private readonly removeButton = onPress('remove-module', () => this.remove());
  private readonly renameButton = onPress('rename-module', () => this.rename());
  private readonly analyzeSoon = debounced(TYPING_PAUSE_MS, () => void this.analyze().catch(notifyOf));
  private readonly editor = new Editor(find('div', 'editor'), this.assistant(), (module) =>
    this.workspace.edit(withModule(this.workspace.project, module)),
  );

  constructor(
    private readonly workspace: Workspace,
    private readonly onAnalyzed: (analysis: Analysis) => void,
  ) {
    onPress('add-module', () => this.add());
    onPress('format', () => this.format());
  }

  /** Starts afresh with the current project. */
  open(): void {
    this.editor.forgetHistory();
    this.show(ENTRY);
    this.forgetFindings();
  }

  /** Catches up with the project. */
  show(wanted = this.module): void {
    const { project } = this.workspace;
    const names = project.modules.map(({ name }) => name);
    const name = (this.module = names.includes(wanted) ? wanted : ENTRY);
    this.tabs.fill(names, fileOf);
    this.tabs.select(name);
    this.removeButton.disabled = this.renameButton.disabled = name === ENTRY;
    this.editor.show({ name, text: sourceOf(project, name) ?? '' });
    this.analyzeSoon();
  }

  goTo({ path, line, column }: Place): void {
    if (this.showFile(path)) this.editor.goTo(line, column);
  }

  private showFile(path: string): boolean {
    const module = this.workspace.project.modules.find(({ name }) => fileOf(name) === path);
    if (module) this.show(module.name);
    return module !== undefined;
  }

  private assistant(): Assistant {
    return {
      complete: (offset) => this.consult((shown) => this.service.run('complete', { ...shown, offset })),
      hover: (offset) => this.consult((shown) => this.service.run('hover', { ...shown, offset })),
      goToDefinition: (offset) => void this.goToDefinition(offset).catch(notifyOf),
      format: () => void this.format().catch(notifyOf),
    };
  }

  /** Gives `undefined` if the answer is out of date when it comes. */
  private async consult<Answer>(ask: (shown: InModule) => Promise<Answer>): Promise<Answer | undefined> {
    const shown = { project: this.workspace.project, module: this.module };
    const answer = await ask(shown);
    return shown.project === this.workspace.project && shown.module === this.module ? answer : undefined;
  }

  private async analyze(): Promise<void> {
    const analysis = await this.consult((shown) => this.service.run('analyze', shown));
    if (!analysis) return;
    this.showFindings(this.workspace.project, analysis);
    this.onAnalyzed(analysis);
  }

  private showFindings(analyzed: Project, { findings }: Analysis): void {
    const of = (name: string): Analysis['findings'] =>
      findings.filter(({ diagnostic }) => diagnostic.path === fileOf(name));
    // A fix's offsets hold only for the text that was analysed.
    const onFix = (fix: QuickFix): void => void (analyzed === this.workspace.project && this.fix(fix));
    this.editor.mark(of(this.module), onFix);
    this.tabs.mark((name) => worstOf(of(name)));
    showProblems(findings, (place) => this.goTo(place), onFix);
  }

  private forgetFindings(): void {
    this.showFindings(this.workspace.project, { findings: [] });
  }

  private fix({ diagnostic, edit, extension }: QuickFix): void {
    const { project } = this.workspace;
    this.goTo(diagnostic);
    if (edit) this.editor.apply(edit);
    else this.workspace.edit({ ...project, extensions: [...project.extensions, extension] });
  }

  private async goToDefinition(offset: number): Promise<void> {
    const found = await this.consult((shown) => this.service.run('define', { ...shown, offset }));
    if (found && this.showFile(found.path)) this.editor.goToOffset(found.span.start);
  }

  private async format(): Promise<void> {
    const formatted = await this.consult((shown) => this.service.run('format', shown));
    if (typeof formatted === 'string') this.editor.rewrite(formatted);
    else if (formatted) notify(`${fileOf(this.module)} cannot be formatted: ${formatted.refusal}.`);
  }

  private async add(): Promise<void> {
    const name = await askNewModule(this.workspace.project);
    if (!name) return;
    this.workspace.edit(withModule(this.workspace.project, { name, text: '' }));
    this.show(name);
    this.forgetFindings();
    this.editor.goTo(1, 1);
  }

  private async rename(): Promise<void> {
    const { module } = this;
    const name = await askRenamedModule(this.workspace.project, module);
    if (!name) return;
    this.workspace.edit(withModuleRenamed(this.workspace.project, module, name));
    this.show(name);
    this.tabs.focus(name);
  }

  private async remove(): Promise<void> {
    const { module } = this;
    if (!(await confirmLoss(`Remove ${fileOf(module)} from the project?`, 'Remove'))) return;
    this.workspace.edit(withoutModule(this.workspace.project, module));
    this.tabs.focus(this.module);
  }
}
