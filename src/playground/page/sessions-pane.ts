import type { Session } from '../../index.js';
import { withoutSession, withSession } from '../model/project.js';
import type { Verdict } from '../model/tasks.js';
import { confirmLoss } from './dialogs.js';
import { changedLine } from './diff-view.js';
import { element, find, notifyOf, onPress } from './dom.js';
import { Lane } from './lane.js';
import { withLinks, type GoTo } from './places.js';
import type { Workspace } from './workspace.js';

export interface SessionsActions {
  readonly goTo: GoTo;
  /** Takes up what has changed on disk. */
  readonly refresh: () => Promise<void>;
}

/** The project's sessions with their verdicts. */
export class SessionsPane {
  private readonly verifier = new Lane();
  private readonly verifyButton = onPress('verify', () => this.verify());
  private readonly summary = find('span', 'verify-summary');
  private readonly list = find('ul', 'session-list');

  constructor(
    private readonly workspace: Workspace,
    private readonly actions: SessionsActions,
  ) {}

  /** Lists the sessions as unverified: an earlier verdict says nothing of a project that has changed. */
  show(): void {
    const { sessions } = this.workspace.project;
    this.verifier.stop();
    this.verifyButton.disabled = sessions.length === 0;
    this.summary.textContent = sessions.length === 0 ? 'This project has no sessions.' : '';
    this.list.replaceChildren(...sessions.map((session) => this.itemFor(session)));
  }

  private async verify(): Promise<void> {
    this.summary.textContent = 'Verifying…';
    await this.actions.refresh().catch(notifyOf);
    const { project } = this.workspace;
    this.show();
    this.summary.textContent = 'Verifying…';
    const verdicts = await this.verifier.run('verify', project).catch((error: unknown) => {
      this.show();
      throw error;
    });
    if (!verdicts) return;
    const passed = verdicts.filter((verdict) => verdict.passed).length;
    this.summary.textContent = `${passed} passed, ${verdicts.length - passed} failed`;
    this.list.replaceChildren(...project.sessions.map((session, at) => this.itemFor(session, verdicts[at])));
  }

  private itemFor(session: Session, verdict?: Verdict): HTMLElement {
    const { name } = session;
    const expected = verdict?.newGolden;
    const item = element('li', {}, element('div', {}, ...(verdict ? this.reportOf(verdict) : [name])));
    if (expected !== undefined)
      item.append(
        action('Accept', `Accept the new screen of ${name}`, () => this.accept({ ...session, expected })),
      );
    item.append(action('Delete', `Delete the session ${name}`, () => this.remove(name)));
    return item;
  }

  private reportOf({ passed, report }: Verdict): (Node | string)[] {
    const [headline = '', ...details] = report.split(/(?<=\n)/);
    return [
      element('b', { className: passed ? 'added' : 'removed' }, headline),
      ...details.flatMap((line) => changedLine(line, '  ') ?? withLinks(line, this.actions.goTo)),
    ];
  }

  private accept(session: Session): Promise<void> {
    this.workspace.edit(withSession(this.workspace.project, session));
    this.verifyButton.focus();
    return this.verify();
  }

  private async remove(name: string): Promise<void> {
    if (!(await confirmLoss(`Delete the session ${name}?`, 'Delete'))) return;
    this.workspace.edit(withoutSession(this.workspace.project, name));
    find('div', 'sessions').focus();
  }
}

/** An `input`, so that a copied report does not take in its label. */
function action(value: string, ariaLabel: string, act: () => Promise<void>): HTMLElement {
  return element('input', { type: 'button', value, ariaLabel, onclick: () => void act().catch(notifyOf) });
}
