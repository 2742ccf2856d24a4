/** Between a screen and the text of its `.out` file. */

const BOM = '\uFEFF';

/** The screen that a golden stands for: without its BOM and CRLFs, except for those that the program printed. */
export function expectedScreen(golden: string, screen: string): string {
  const text = golden.startsWith(BOM) && !screen.startsWith(BOM) ? golden.slice(1) : golden;
  if (!screen.includes('\r\n')) return text.replaceAll('\r\n', '\n');
  const printed = linesOf(screen);
  return linesOf(text)
    .map((line, index) => (line === printed[index] ? line : line.replace(/\r\n$/, '\n')))
    .join('');
}

/** The text to save for a screen. Reading a file drops one BOM, which must not be the program's. */
export function goldenFor(screen: string): string {
  return screen.startsWith(BOM) ? BOM + screen : screen;
}

/** The screen with CRLF line ends, if the golden was saved with them, and they were not just the program's own. */
export function withLineEndsOf(golden: string, screen: string): string {
  const [crlf, lf] = [/\r\n/g, /(?<!\r)\n/g].map((end) => golden.match(end)?.length ?? 0);
  const isCrlf = crlf > lf && (lf === 0 || !screen.includes('\r\n'));
  return isCrlf ? screen.replace(/(?<!\r)\n/g, '\r\n') : screen;
}

/** Each with its newline, if it has one. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
