import { find } from './dom.js';

/** Opens a dialog, and gives whether it was closed with its `ok` button. */
export function ask(dialog: HTMLDialogElement): Promise<boolean> {
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === 'ok');
  });
}

export function confirmLoss(question: string, verb: string): Promise<boolean> {
  find('h2', 'confirm-question').textContent = question;
  find('button', 'confirm-ok').textContent = verb;
  return ask(find('dialog', 'confirm'));
}

export interface NameQuestion {
  readonly title: string;
  readonly label: string;
  readonly verb: string;
  readonly value?: string;
  readonly note?: string;
  /** Says why a name will not do, or gives ''. */
  readonly objectionTo: (name: string) => string;
}

/** Gives `undefined` if the user cancels. */
export async function askName(question: NameQuestion): Promise<string | undefined> {
  const { title, label, verb, value = '', note = '', objectionTo } = question;
  const field = find('input', 'name');
  const object = (objection: string): void => {
    field.setCustomValidity(objection);
    find('p', 'name-objection').textContent = objection;
  };
  find('h2', 'naming-title').textContent = title;
  find('p', 'name-note').textContent = note;
  find('button', 'name-ok').textContent = verb;
  field.ariaLabel = label;
  field.value = value;
  field.oninput = () => object(objectionTo(field.value.trim()));
  object('');
  const answered = ask(find('dialog', 'naming'));
  field.select();
  return (await answered) ? field.value.trim() : undefined;
}

export function enableCancelButtons(): void {
  for (const button of document.querySelectorAll<HTMLElement>('dialog .cancel'))
    button.onclick = () => button.closest('dialog')?.close();
}
