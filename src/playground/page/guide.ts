import { LESSONS, type Lesson } from '../model/guide.js';
import { projectOf } from '../model/project.js';
import { ask } from './dialogs.js';
import { element, find, notifyOf, onPress } from './dom.js';
import { Lane } from './lane.js';

/** An example runs in its card, so the guide disturbs no project and no game. */
export function enableGuide(): void {
  const lane = new Lane();
  find('ul', 'lessons').append(...LESSONS.map((lesson) => cardFor(lesson, lane)));
  onPress('open-guide', () => ask(find('dialog', 'guide')));
}

function cardFor({ title, python, eml, extensions }: Lesson, lane: Lane): HTMLElement {
  const output = element('output');
  const run = async (): Promise<void> => {
    output.value = (await lane.run('demonstrate', projectOf(title, eml, extensions))) ?? '';
  };
  const onclick = (): void => void run().catch(notifyOf);
  return element(
    'li',
    {},
    element('h3', {}, title),
    element('pre', { className: 'python' }, python),
    element('pre', { className: 'eml' }, eml),
    element('div', {}, element('button', { ariaLabel: `Run the example: ${title}`, onclick }, 'Run'), output),
  );
}
