import type { Place } from '../../index.js';
import { Game } from '../model/game.js';
import { hasSameSource } from '../model/project.js';
import { NOTHING_PLAYED } from '../model/tasks.js';
import { Inspector } from './inspector.js';
import { Keeper } from './keeper.js';
import { WorkerPlayer } from './player.js';
import { SessionsPane } from './sessions-pane.js';
import { SourcePane } from './source-pane.js';
import { Terminal } from './terminal.js';
import type { Workspace } from './workspace.js';

/** Holds the game, and keeps the panes in step with it and with the open project. */
export class Panes {
  private game: Game | undefined;
  private readonly player = new WorkerPlayer();
  private readonly source: SourcePane;
  private readonly sessions: SessionsPane;
  private readonly keeper: Keeper;
  private readonly goTo = (place: Place): void => this.source.goTo(place);
  private readonly inspector = new Inspector(() => ({
    project: this.workspace.project,
    ...(this.game?.played ?? NOTHING_PLAYED),
  }));
  private readonly terminal = new Terminal({
    run: () => this.run(),
    stop: () => this.game?.stop(),
    type: (line) => this.game?.type(line),
    goTo: this.goTo,
  });

  /** `refresh` takes up what has changed on disk. */
  constructor(
    private readonly workspace: Workspace,
    refresh: () => Promise<void>,
  ) {
    this.source = new SourcePane(workspace, (analysis) => this.inspector.showAnalysis(analysis));
    this.sessions = new SessionsPane(workspace, { goTo: this.goTo, refresh });
    this.keeper = new Keeper(workspace);
  }

  /** Starts afresh with another project. */
  open(): void {
    this.play(undefined);
    this.source.open();
    this.sessions.show();
    this.inspector.open(this.workspace.project.readme);
  }

  /** Catches up with a change to the project. */
  show(): void {
    const { game, workspace } = this;
    this.source.show();
    this.sessions.show();
    this.terminal.markOutdated(game !== undefined && !hasSameSource(game.project, workspace.project));
  }

  run(): void {
    const { terminal } = this;
    this.play(
      new Game(this.workspace.project, this.player, {
        write: (writer, text) => terminal.write(writer, text),
        report: (text) => terminal.report(text),
        show: (state) => {
          terminal.show(state);
          this.keeper.offer(this.game);
          if (state !== 'running') this.inspector.refreshTrace();
        },
      }),
    );
    terminal.focus();
  }

  private play(game: Game | undefined): void {
    this.game?.stop();
    this.game = game;
    this.terminal.clear();
    this.terminal.markOutdated(false);
    this.keeper.offer(game);
    void game?.start();
  }
}
