/** The names of extensions' temporaries. */

const STEM = '_eml_t';

/** For where there is only a name, and no node to ask. */
export function isFreshName(name: string): boolean {
  return name.startsWith(STEM) && /^_*\d+$/.test(name.slice(STEM.length));
}

/** Gives names that are neither in the text nor `declared`. The same text always gets the same ones. */
export function freshNames(text: string, declared: ReadonlySet<string>): () => string {
  let prefix: string | undefined;
  let count = 0;
  return () => {
    prefix ??= unusedPrefix(text);
    while (declared.has(prefix + ++count));
    return prefix + count;
  };
}

function unusedPrefix(text: string): string {
  let longest = STEM.length - 1;
  for (const [used] of text.matchAll(new RegExp(`${STEM}_*`, 'g'))) longest = Math.max(longest, used.length);
  return STEM.padEnd(longest + 1, '_');
}
