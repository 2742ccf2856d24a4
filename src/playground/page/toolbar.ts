import { editsBetween } from '../model/edits.js';
import { encodeLink } from '../model/link.js';
import type { Project } from '../model/project.js';
import type { Original } from '../model/shelf.js';
import { ask, confirmLoss, element, find, notifyOf } from './dom.js';

export interface ToolbarEvents {
  readonly project: () => Project;
  readonly chosen: (original: Original) => void;
  readonly edited: (project: Project) => void;
  readonly reset: () => void;
}

/** The picker, the extensions' switches, Reset and Share. */
export class Toolbar {
  private readonly picker = find('select', 'picker');
  private readonly resetButton = find('button', 'reset');
  private readonly originals = new Map<string, Original>();
  private readonly switches: readonly HTMLInputElement[];

  constructor(
    extensions: readonly string[],
    private readonly events: ToolbarEvents,
  ) {
    this.switches = extensions.map((value) =>
      element('input', { type: 'checkbox', role: 'switch', value, onchange: () => this.switchExtensions() }),
    );
    find('div', 'switches').append(...this.switches.map((input) => element('label', {}, input, input.value)));
    find('button', 'open-extensions').onclick = () => void ask(find('dialog', 'extensions'));
    find('button', 'share').onclick = () => void share(events.project()).catch(notifyOf);
    this.resetButton.onclick = () => void this.reset();
    this.picker.onchange = () => {
      const original = this.originals.get(this.picker.value);
      if (original) events.chosen(original);
    };
  }

  /** Adds to the picker those that it lacks. */
  offer(label: string, originals: readonly Original[]): void {
    const added = originals.filter(({ id }) => !this.originals.has(id));
    if (added.length === 0) return;
    for (const original of added) this.originals.set(original.id, original);
    const options = added.map(({ id, project }) => element('option', { value: id }, project.name));
    this.picker.append(element('optgroup', { label }, ...options));
  }

  show(original: Original, project: Project): void {
    const { length } = project.extensions;
    this.picker.value = original.id;
    this.resetButton.disabled = !editsBetween(original.project, project);
    find('span', 'extension-count').textContent = length > 0 ? String(length) : '';
    for (const input of this.switches) input.checked = project.extensions.includes(input.value);
  }

  private switchExtensions(): void {
    const extensions = this.switches.filter(({ checked }) => checked).map(({ value }) => value);
    this.events.edited({ ...this.events.project(), extensions });
  }

  private async reset(): Promise<void> {
    if (await confirmLoss(`Discard your edits to ${this.events.project().name}?`, 'Discard'))
      this.events.reset();
  }
}

async function share(project: Project): Promise<void> {
  const field = find('input', 'link');
  const copy = find('button', 'copy-link');
  field.value = new URL(`#${await encodeLink(project)}`, location.href).href;
  find('p', 'link-is-local').hidden = !['127.0.0.1', 'localhost'].includes(location.hostname);
  copy.textContent = 'Copy';
  copy.onclick = () => void copyFrom(field).then((label) => (copy.textContent = label));
  await ask(find('dialog', 'sharing'));
}

/** Gives the button's next label. A page served over plain HTTP has no clipboard, and the user must copy. */
async function copyFrom(field: HTMLInputElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied';
  } catch {
    field.select();
    return 'Selected';
  }
}
