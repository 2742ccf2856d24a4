/** A module's name and its file, which is relative to the entry's folder and written with `/`. */

export function fileOfModule(name: string): string {
  return `${name.replaceAll('.', '/')}.eml`;
}

/** There is none for a file such as `my-game.eml`, which no import can name. */
export function moduleNameOfFile(path: string): string | undefined {
  return /^([A-Za-z_]\w*(?:\/[A-Za-z_]\w*)*)\.eml$/.exec(path)?.[1].replaceAll('/', '.');
}
