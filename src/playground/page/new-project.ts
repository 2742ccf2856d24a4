import type { Diagnostic } from '../../index.js';
import { projectOf, type Project } from '../model/project.js';
import { ask } from './dialogs.js';
import { counted, element, find } from './dom.js';
import { Lane } from './lane.js';
import { problemItem } from './problem-list.js';

const MAX_LISTED_REFUSALS = 100;

/** Asks for a new project: a blank one, or one converted from pasted Python. */
export class NewProjectDialog {
  private readonly converter = new Lane('converter.js');
  private readonly dialog = find('dialog', 'new-project');
  private readonly name = find('input', 'new-name');
  private readonly python = find('textarea', 'python');
  private readonly status = find('p', 'conversion');
  private readonly refusals = find('ul', 'refusals');
  private made: Project | undefined;

  constructor() {
    find('form', 'new-project-form').onsubmit = (event) => {
      event.preventDefault();
      this.create().catch((error: Error) => this.say(error.message));
    };
  }

  /** Gives `undefined` if the user cancels. What they pasted is then still there the next time. */
  async ask(): Promise<Project | undefined> {
    this.made = undefined;
    this.say('');
    await ask(this.dialog);
    this.converter.stop();
    if (this.made) this.name.value = this.python.value = '';
    return this.made;
  }

  private async create(): Promise<void> {
    const name = this.name.value.trim() || 'untitled';
    const python = this.python.value;
    if (python.trim() === '') return this.finish(projectOf(name, ''));
    this.converter.stop();
    this.say('Converting…');
    const conversion = await this.converter.run('convert', { name, python });
    if (!conversion) return;
    if ('project' in conversion) return this.finish(conversion.project);
    const { refusals } = conversion;
    this.say(`This cannot be converted: ${counted(refusals.length, 'problem')}.`, refusals);
    this.select(refusals[0]);
  }

  private finish(project: Project): void {
    this.made = project;
    this.dialog.close();
  }

  private say(status: string, refusals: readonly Diagnostic[] = []): void {
    this.status.textContent = status;
    this.refusals.replaceChildren(
      ...refusals.slice(0, MAX_LISTED_REFUSALS).map((each) => this.itemFor(each)),
    );
  }

  private itemFor(refusal: Diagnostic): HTMLElement {
    const item = problemItem(refusal, () => this.select(refusal));
    item.append(element('pre', {}, refusal.sourceLine.trim()));
    return item;
  }

  private select({ span, line }: Diagnostic): void {
    const { python } = this;
    python.focus();
    python.setSelectionRange(span.start, span.end);
    python.scrollTop = (line - 3) * parseFloat(getComputedStyle(python).lineHeight);
  }
}
