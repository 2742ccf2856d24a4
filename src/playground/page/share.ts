import { encodeLink } from '../model/link.js';
import type { Project } from '../model/project.js';
import { ask } from './dialogs.js';
import { find } from './dom.js';

export async function share(project: Project): Promise<void> {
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
