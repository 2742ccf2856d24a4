import { editsBetween } from '../model/edits.js';
import type { Library } from '../model/library.js';
import { isLocal, originOf, ownOriginal, type Original } from '../model/original.js';
import type { Project } from '../model/project.js';
import type { Shelf } from '../model/shelf.js';
import { projectAtAddress, recordInHistory } from './address.js';
import { ConflictList } from './conflicts.js';
import { askName, confirmLoss } from './dialogs.js';
import { dismissNotice, find, notify, onPress } from './dom.js';
import { NewProjectDialog } from './new-project.js';
import { Panes } from './panes.js';
import { Picker } from './picker.js';
import { Toolbar } from './toolbar.js';
import { Transfer } from './transfer.js';
import type { Workspace } from './workspace.js';

const NOT_KEPT =
  'This browser is not keeping your edits, so a reload will lose them. Download or share them.';

/** Holds the open project, saves it, and goes from one project to another. */
export class Playground implements Workspace {
  project: Project;
  readonly panes = new Panes(this, async () => {
    if (originOf(this.original) === 'folder') await this.refresh();
  });
  private readonly toolbar: Toolbar;
  private readonly picker = new Picker((id) => this.choose(this.library.find(id) ?? this.original));
  private readonly newProject = new NewProjectDialog();
  private readonly resetButton = onPress('reset', () => this.reset());
  private readonly deleteButton = onPress('delete-project', () => this.remove());
  private readonly conflicts = new ConflictList((conflict, winner) => {
    this.shelf.settle(this.original, conflict, winner);
    this.reload();
  });

  constructor(
    private original: Original,
    private readonly library: Library,
    private readonly shelf: Shelf,
  ) {
    this.project = original.project;
    this.toolbar = new Toolbar(this, library.extensions);
    new Transfer(this, (project) => this.add(project));
    onPress('new', async () => this.add(await this.newProject.ask()));
    onPress('rename-project', () => this.rename());
    this.open(original, 'replaceState');
  }

  edit(project: Project): void {
    if (!this.shelf.save(this.original, project)) notify(NOT_KEPT);
    this.project = project;
    this.panes.show();
    this.showStanding();
  }

  /** Takes up what has changed on disk or in another tab, which the next key typed here would overwrite. */
  async refresh(): Promise<void> {
    try {
      await this.library.refresh();
    } finally {
      const original = this.library.find(this.original.id);
      if (original) this.reload(original);
      else this.open(this.library.home, 'replaceState');
    }
  }

  /** Follows Back, Forward or a pasted link. An address that leads nowhere leaves all as it is. */
  async followAddress(): Promise<void> {
    const original = await projectAtAddress(this.library);
    if (!original || original.id === this.original.id) return recordInHistory(this.original, 'replaceState');
    dismissNotice();
    this.open(original, 'replaceState');
  }

  private choose(original: Original): void {
    dismissNotice();
    this.open(original, 'pushState');
  }

  private open(original: Original, entry: 'pushState' | 'replaceState'): void {
    this.original = original;
    this.project = this.shelf.load(original);
    recordInHistory(original, entry);
    if (originOf(original) !== 'shared') this.shelf.rememberChoice(this.library.home.id, original.id);
    this.panes.open();
    this.showStanding();
  }

  private reload(original = this.original): void {
    const project = this.shelf.load(original);
    this.original = original;
    if (editsBetween(this.project, project).length > 0) {
      this.project = project;
      this.panes.show();
    }
    this.showStanding();
  }

  /** Shows how the project stands to its original and to the other projects. */
  private showStanding(): void {
    const { original, shelf } = this;
    const isEdited = shelf.isEdited(original);
    document.title = `${this.project.name} · EML playground`;
    this.picker.show(this.library.listings(), original.id);
    this.toolbar.show();
    this.conflicts.show(shelf.conflicts(original), originOf(original));
    this.resetButton.disabled = !isEdited;
    this.deleteButton.disabled = !isLocal(original);
    find('span', 'not-on-disk').hidden = !isEdited || originOf(original) !== 'folder';
  }

  private add(project: Project | undefined): void {
    if (!project) return;
    const original = ownOriginal(project);
    const isKept = this.library.add(original);
    this.choose(original);
    if (!isKept) notify(NOT_KEPT);
  }

  private async rename(): Promise<void> {
    const name = await askName({
      title: 'Rename the project',
      label: 'Project name',
      verb: 'Rename',
      value: this.project.name,
      objectionTo: (typed) => (typed === '' ? 'Give the project a name.' : ''),
    });
    if (name) this.edit({ ...this.project, name });
  }

  private async reset(): Promise<void> {
    if (!(await confirmLoss(`Discard your edits to ${this.project.name}?`, 'Discard'))) return;
    this.edit(this.original.project);
    this.picker.focus();
  }

  private async remove(): Promise<void> {
    if (!(await confirmLoss(`Delete ${this.project.name} from this browser?`, 'Delete'))) return;
    this.library.remove(this.original);
    this.open(this.library.home, 'replaceState');
    this.picker.focus();
  }
}
