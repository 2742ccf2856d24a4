/** Projects to and from the user's disk. */
import { fitForFile } from '../model/files.js';
import type { Project } from '../model/project.js';
import type { Opened } from '../model/tasks.js';
import { ask } from './dialogs.js';
import { download, find, notify, notifyOf, onPress } from './dom.js';
import { Lane } from './lane.js';
import type { Workspace } from './workspace.js';

export class Transfer {
  private readonly lane = new Lane();
  private readonly dialog = find('dialog', 'opening');

  constructor(
    workspace: Workspace,
    private readonly onOpened: (project: Project) => void,
  ) {
    onPress('download-zip', () => this.download(workspace.project));
    onPress('open-project', () => ask(this.dialog));
    this.enablePicker('zip', (files) => this.openZip(files[0]));
    this.enablePicker('folder', (files) => this.openFolder(files));
  }

  private enablePicker(kind: string, open: (files: File[]) => Promise<void>): void {
    const input = find('input', `${kind}-picker`);
    onPress(`open-${kind}`, () => input.click());
    input.onchange = () => {
      const files = Array.from(input.files ?? []);
      input.value = '';
      this.dialog.close();
      if (files.length > 0) open(files).catch(notifyOf);
    };
  }

  private async download(project: Project): Promise<void> {
    const zip = await this.lane.run('zip', project);
    if (zip) download(`${fitForFile(project.name)}.zip`, zip);
    if (project.sessions.length === 0)
      notify(
        'This project has no sessions, so eml-ts verify has nothing to check. Play it, and keep the game.',
      );
  }

  private async openZip(zip: File): Promise<void> {
    this.take(zip.name, await this.lane.run('openZip', { name: zip.name.replace(/\.zip$/i, ''), zip }));
  }

  private async openFolder(picked: readonly File[]): Promise<void> {
    const [name] = picked[0].webkitRelativePath.split('/');
    const files = picked.map((content) => ({
      path: content.webkitRelativePath.slice(name.length + 1),
      content,
    }));
    this.take(name, await this.lane.run('openFolder', { name, files }));
  }

  private take(name: string, opened: Opened | undefined): void {
    if (!opened) return;
    if ('refusal' in opened) return notify(`${name} cannot be opened: ${opened.refusal}.`);
    this.onOpened(opened.project);
    if (opened.leftOut.length > 0) notify(`Left out: ${opened.leftOut.join('; ')}.`);
  }
}
