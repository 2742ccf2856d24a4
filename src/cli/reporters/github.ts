/** The workflow commands by which a step of GitHub Actions marks a line of a file. */
import { relative, sep } from 'node:path';
import { visible } from '../../syntax/format-diagnostic.js';

export interface AnnotationPlace {
  readonly path?: string;
  readonly line?: number;
  readonly column?: number;
  readonly title?: string;
}

/** One line, whatever the texts hold, so that none of them can start a command of its own. */
export function annotation(
  level: 'error' | 'warning' | 'notice',
  place: AnnotationPlace,
  message: string,
): string {
  const { path, line, column, title } = place;
  const properties = Object.entries({
    file: path && relative('.', path).replaceAll(sep, '/'),
    line,
    col: column,
    title,
  })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${level} ${properties.join(',')}::${escaped(message, /[%\r\n]/g)}\n`;
}

function escaped(text: string, special: RegExp): string {
  return visible(text.replace(special, encodeURIComponent));
}
