const MS_PER_WRITE = 0.1;
const MS_PER_CHARACTER = 0.001;
/** How far a program may run ahead of that pace. Most never print enough to wait. */
const BURST_MS = 300;

/**
 * Makes a function to call before each write, which holds a program to a pace that the page can follow.
 *
 * Inside a callback a program lets no message and no timer into its worker. So the page cannot ask for a pause, and
 * output that was gathered to be sent later would stay unseen if the program then fell silent in a loop.
 */
export function pacer(now = (): number => performance.now()): (characters: number) => void {
  let due = -Infinity;
  return (characters) => {
    while (now() < due);
    due = Math.max(due, now() - BURST_MS) + MS_PER_WRITE + Math.min(characters * MS_PER_CHARACTER, BURST_MS);
  };
}
