/** The lines of a `.in` file. CRLF counts as a line end, and the last line may lack one. */
export function typedLinesOf(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
