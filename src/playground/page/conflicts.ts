import { structuredPatch } from 'diff';
import type { Conflict } from '../model/edits.js';
import type { Origin } from '../model/original.js';
import { changedLine } from './diff-view.js';
import { element, find } from './dom.js';

export type Settle = (conflict: Conflict, winner: 'edit' | 'original') => void;

const MAX_DIFF_EDITS = 2000;

/** Offers a choice for each part that has changed both in the page and outside it. */
export class ConflictList {
  private readonly list = find('ul', 'conflicts');
  private shown = '';

  constructor(private readonly settle: Settle) {}

  show(conflicts: readonly Conflict[], origin: Origin): void {
    const key = JSON.stringify(conflicts);
    if (key === this.shown) return;
    const hadFocus = this.list.contains(document.activeElement);
    this.shown = key;
    this.list.hidden = conflicts.length === 0;
    this.list.replaceChildren(...conflicts.map((conflict) => this.itemFor(conflict, origin)));
    if (hadFocus) (this.list.querySelector('button') ?? find('select', 'picker')).focus();
  }

  private itemFor(conflict: Conflict, origin: Origin): HTMLElement {
    const [where, theirs] = origin === 'folder' ? ['on disk', 'the file'] : ['in the example', 'the example'];
    const choice = (label: string, winner: 'edit' | 'original'): HTMLElement =>
      element(
        'button',
        { ariaLabel: `${label}: ${conflict.part}`, onclick: () => this.settle(conflict, winner) },
        label,
      );
    const summary = element(
      'summary',
      {},
      element('b', {}, conflict.part),
      ` ${whatHappened(conflict, where)}`,
    );
    const diff = element('pre');
    const ontoggle = (): void => diff.replaceChildren(`- ${theirs}, + yours\n`, ...diffOf(conflict));
    return element(
      'li',
      {},
      element('details', { ontoggle }, summary, diff),
      choice('Keep mine', 'edit'),
      choice(`Use ${theirs}`, 'original'),
    );
  }
}

function whatHappened({ text, base, original }: Conflict, where: string): string {
  const yours = text === null ? 'removed' : base === null ? 'added' : 'edited';
  if (base === undefined) return `may have changed ${where} since you ${yours} it here.`;
  const theirs = original === null ? 'was deleted' : base === null ? 'has appeared' : 'has changed';
  return `${theirs} ${where} since you ${yours} it here.`;
}

function diffOf({ part, original, text }: Conflict): (Node | string)[] {
  const options = { context: 2, maxEditLength: MAX_DIFF_EDITS };
  const patch = structuredPatch(part, part, original ?? '', text ?? '', '', '', options);
  if (!patch) return ['They differ too much to compare.'];
  return patch.hunks
    .flatMap(({ newStart, lines }) => [
      `@ line ${newStart}`,
      ...lines.filter((line) => !line.startsWith('\\')),
    ])
    .map((line) => changedLine(`${line}\n`) ?? `${line}\n`);
}
