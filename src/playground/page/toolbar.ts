import { ask } from './dialogs.js';
import { element, find, onPress } from './dom.js';
import { share } from './share.js';
import type { Workspace } from './workspace.js';

/** The extensions' switches, and Share. */
export class Toolbar {
  private readonly switches: readonly HTMLInputElement[];

  constructor(
    private readonly workspace: Workspace,
    extensions: readonly string[],
  ) {
    this.switches = extensions.map((value) =>
      element('input', { type: 'checkbox', role: 'switch', value, onchange: () => this.switchExtensions() }),
    );
    find('div', 'switches').append(...this.switches.map((input) => element('label', {}, input, input.value)));
    onPress('open-extensions', () => ask(find('dialog', 'extensions')));
    onPress('share', () => share(workspace.project));
  }

  show(): void {
    const { extensions } = this.workspace.project;
    find('span', 'extension-count').textContent = extensions.length > 0 ? String(extensions.length) : '';
    for (const input of this.switches) input.checked = extensions.includes(input.value);
  }

  private switchExtensions(): void {
    const extensions = this.switches.filter(({ checked }) => checked).map(({ value }) => value);
    this.workspace.edit({ ...this.workspace.project, extensions });
  }
}
