import type { Place } from '../../index.js';
import { Game } from '../model/game.js';
import type { Project } from '../model/project.js';
import { editsKey, type Original, type Shelf } from '../model/shelf.js';
import { NOTHING_TYPED } from '../model/tasks.js';
import { debounced, notify, notifyOf } from './dom.js';
import { Inspector } from './inspector.js';
import { Lane } from './lane.js';
import { SessionsPane } from './sessions-pane.js';
import { SourcePane } from './source-pane.js';
import { Terminal } from './terminal.js';
import { Toolbar } from './toolbar.js';

const TYPING_PAUSE_MS = 200;

/** Holds the open project and its game, and keeps the panes in step with them. */
export class Playground {
  readonly toolbar: Toolbar;
  private project: Project;
  private game: Game | undefined;
  private readonly analyzer = new Lane('analyze');
  private readonly player = new Lane('play');
  private readonly analyzeSoon = debounced(TYPING_PAUSE_MS, () => void this.analyze().catch(notifyOf));
  private readonly goTo = (place: Place): void => this.source.goTo(place);
  private readonly sessions = new SessionsPane(this.goTo);
  private readonly inspector = new Inspector(() => ({
    project: this.project,
    typed: this.game?.typed ?? NOTHING_TYPED,
  }));
  private readonly source: SourcePane = new SourcePane({
    project: () => this.project,
    edited: (project) => this.edit(project),
    switched: this.analyzeSoon,
  });
  private readonly terminal = new Terminal({
    run: () => this.run(),
    stop: () => this.game?.stop(),
    type: (line) => this.game?.type(line),
    goTo: this.goTo,
  });

  constructor(
    private original: Original,
    extensions: readonly string[],
    private readonly shelf: Shelf,
    onChosen: (original: Original) => void,
  ) {
    this.project = original.project;
    this.toolbar = new Toolbar(extensions, {
      project: () => this.project,
      chosen: onChosen,
      edited: (project) => this.edit(project),
      reset: () => {
        this.edit(this.original.project);
        this.source.refresh();
      },
    });
  }

  /** Opens a project with the edits that were saved for it. It writes nothing. */
  open(original: Original): void {
    this.original = original;
    this.play(undefined);
    this.show(this.shelf.load(original));
    this.source.open();
    document.title = `${original.project.name} · EML playground`;
  }

  run(): void {
    const { terminal } = this;
    this.play(
      new Game(this.project, this.player, {
        write: (kind, text) => terminal.write(kind, text),
        report: (text) => terminal.report(text),
        show: (state) => {
          terminal.show(state);
          this.followGame();
        },
      }),
    );
    terminal.focus();
  }

  /** Takes up what another tab has saved, which the next key typed here would otherwise overwrite. */
  followStorage(key: string | null): void {
    if (key !== editsKey(this.original.id)) return;
    this.show(this.shelf.load(this.original));
    this.source.refresh();
  }

  private play(game: Game | undefined): void {
    this.game?.stop();
    this.terminal.clear();
    this.sessions.offer(undefined);
    this.game = game;
    game?.start();
  }

  private followGame(): void {
    const { game } = this;
    if (!game || game.state === 'running') return;
    this.sessions.offer({ project: game.project, typed: game.typed });
    this.inspector.refreshTrace();
  }

  private edit(project: Project): void {
    if (!this.shelf.save(this.original, project))
      notify(
        'This browser is not keeping your edits, so a reload will lose them. Share makes a link with them.',
      );
    this.show(project);
  }

  private show(project: Project): void {
    this.project = project;
    this.toolbar.show(this.original, project);
    this.sessions.show(project);
    this.analyzeSoon();
  }

  private async analyze(): Promise<void> {
    const { project } = this;
    const { module } = this.source;
    const analysis = await this.analyzer.run({ project, module });
    if (!analysis || project !== this.project || module !== this.source.module) return;
    this.source.showDiagnostics(analysis.diagnostics);
    this.inspector.showAnalysis(analysis);
  }
}
