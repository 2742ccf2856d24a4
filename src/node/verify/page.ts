/** A published project page: Markdown with a `### name` for each module and session, and their text in fences. */
import type { Session } from '../../sessions/verify.js';
import { InputError } from '../projects/files.js';

export interface Page {
  readonly modules: ReadonlyMap<string, string>;
  readonly sessions: readonly Session[];
}

/** A `###` heading and the fenced blocks below it. */
interface Listing {
  readonly section: string;
  readonly title: string;
  readonly line: number;
  readonly blocks: Block[];
}

interface Block {
  /** The last line of prose before it, such as `Input:`. */
  readonly caption: string;
  readonly language: string;
  readonly text: string;
}

export function parsePage(path: string, markdown: string): Page {
  const modules = new Map<string, string>();
  const sessions: Session[] = [];
  for (const { section, title, line, blocks } of entriesOf(path, markdown)) {
    const textOf = (what: string, isIt: (block: Block) => boolean): string => {
      const block = blocks.find(isIt);
      if (!block) throw new InputError(`${path}:${line}: this heading has no ${what} block below it`);
      return block.text;
    };
    const captioned = (caption: string): string => textOf(`"${caption}"`, (each) => each.caption === caption);
    if (section === 'Modules' && title.endsWith('.eml')) {
      const source = textOf('eml', ({ language }) => language === 'eml');
      modules.set(title.replace(/^.*\/|\.eml$/g, ''), source);
    } else if (section === 'Sessions') {
      sessions.push({
        name: title.split(' - ')[0],
        input: captioned('Input:'),
        expected: captioned('Screen:'),
      });
    }
  }
  if (!modules.has('main'))
    throw new InputError(`${path} is not a project page: it has no "### main.eml" under "## Modules"`);
  return { modules, sessions };
}

function entriesOf(path: string, markdown: string): Listing[] {
  const lines = markdown.split(/\r?\n/);
  const entries: Listing[] = [];
  let section = '';
  let caption = '';
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index].trimEnd();
    // The project's own README comes last, and may have any headings.
    if (line === '## README' && entries.length > 0) break;
    const [, fence, language = ''] = /^(`{3,})\s*([^`\s]*)[^`]*$/.exec(line) ?? [];
    if (fence) {
      const end = closingOf(lines, index, fence);
      if (end === undefined) throw new InputError(`${path}:${index + 1}: this block is never closed`);
      const text = lines.slice(index + 1, end).map((each) => `${each}\n`);
      const entry = entries.at(-1);
      if (entry?.section === section) entry.blocks.push({ caption, language, text: text.join('') });
      index = end;
    } else if (line.startsWith('## ')) {
      section = line.slice(3).trim();
    } else if (line.startsWith('### ')) {
      entries.push({ section, title: line.slice(4).trim(), line: index + 1, blocks: [] });
    }
    if (line !== '') caption = line;
  }
  return entries;
}

function closingOf(lines: readonly string[], opening: number, fence: string): number | undefined {
  for (let index = opening + 1; index < lines.length; index++) {
    if (lines[index].startsWith(fence) && /^`+\s*$/.test(lines[index])) return index;
  }
  return undefined;
}
