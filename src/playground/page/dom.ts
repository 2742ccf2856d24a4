/** Every string that reaches the page through here becomes a text node, never markup. */

type Tag = keyof HTMLElementTagNameMap;

export function element<Name extends Tag>(
  tag: Name,
  properties: Partial<Omit<HTMLElementTagNameMap[Name], 'innerHTML' | 'outerHTML'>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** An element of index.html. */
export function find<Name extends Tag>(tag: Name, id: string): HTMLElementTagNameMap[Name] {
  const found = document.querySelector<HTMLElementTagNameMap[Name]>(`${tag}#${id}`);
  if (!found) throw new Error(`the page has no ${tag}#${id}`);
  return found;
}

/** Shows a message across the top of the page until it is dismissed. */
export function notify(message: string): void {
  find('span', 'notice-text').textContent = message;
  find('div', 'notice').hidden = false;
}

export function dismissNotice(): void {
  find('div', 'notice').hidden = true;
}

export function notifyOf(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error));
}

/** Gives a function that does the action once its calls have paused. */
export function debounced(milliseconds: number, action: () => void): () => void {
  let timer: number | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

export function download(fileName: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  element('a', { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Makes a button of index.html do something that may fail. */
export function onPress(id: string, action: () => unknown): HTMLButtonElement {
  const button = find('button', id);
  button.onclick = () => void Promise.resolve(action()).catch(notifyOf);
  return button;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
