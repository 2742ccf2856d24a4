import { intern } from '../../../runtime/values/intern.js';
import { SHORT_LENGTH } from '../../../runtime/values/text.js';

const MAX_ENTRIES = 256;

/**
 * What short formats have been parsed to, as a program uses the same few again and again. All runs share it, so
 * an entry must follow from its text alone, and using it must count the same steps as parsing afresh.
 */
export class ParseCache<Parsed> {
  private readonly entries = new Map<string, Parsed>();

  get(text: string): Parsed | undefined {
    return text.length > SHORT_LENGTH ? undefined : this.entries.get(text);
  }

  add(text: string, parse: (text: string) => Parsed): Parsed {
    if (text.length > SHORT_LENGTH) return parse(text);
    const key = intern(text);
    const parsed = parse(key);
    if (this.entries.size === MAX_ENTRIES) this.entries.clear();
    this.entries.set(key, parsed);
    return parsed;
  }
}

/** A stretch of a template: literal text, and then what is to be filled in, if anything. */
export interface Piece<Field> {
  readonly literal: string;
  readonly field: Field | undefined;
  /** The offset of the next piece. */
  readonly end: number;
}

/** Its pieces are parsed as they are reached, since Python fills in the fields before a fault in the text. */
export interface Template<Field> {
  readonly text: string;
  /** Those that need no parsing again, by their number. A long template keeps none. */
  readonly pieces: (Piece<Field> | undefined)[] | undefined;
}

export function unparsed<Field>(text: string): Template<Field> {
  return { text, pieces: text.length > SHORT_LENGTH ? undefined : [] };
}
