/** How much of a screen the terminal keeps. Laying out more would stall the page. */
export const SCROLLBACK = { lines: 2000, characters: 50_000, spans: 4000 };

/** Where the part of a screen that is kept starts. */
export function startOfKept(text: string): number {
  const earliest = Math.max(0, text.length - SCROLLBACK.characters);
  let start = text.length;
  for (let lines = 0; lines <= SCROLLBACK.lines && start > earliest; lines++) {
    start = text.lastIndexOf('\n', start - 1);
    if (start >= earliest && lines === SCROLLBACK.lines) return start + 1;
  }
  return earliest;
}
