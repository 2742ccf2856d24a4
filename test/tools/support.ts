import { createLanguageService } from '../../src/index.js';

const CURSOR = '‸';

/** A service over these files. One of them may have a `‸`, which marks the cursor. */
export function editing(marked, extensions = []) {
  const given = typeof marked === 'string' ? { 'main.eml': marked } : marked;
  const files = Object.fromEntries(
    Object.entries(given).map(([path, text]) => [path, text.replace(CURSOR, '')]),
  );
  const path = Object.keys(given).find((each) => given[each].includes(CURSOR)) ?? 'main.eml';
  const offset = given[path].indexOf(CURSOR);
  const service = createLanguageService({
    read: (each) => files[each],
    paths: () => Object.keys(files),
    extensions,
  });

  /** A span as `path:line text`. */
  const show = ({ path, span }) =>
    `${path}:${files[path].slice(0, span.start).split('\n').length} ${files[path].slice(span.start, span.end)}`;
  const apply = (edits) => {
    for (const { path, span, text } of edits.toSorted((a, b) => b.span.start - a.span.start))
      files[path] = files[path].slice(0, span.start) + text + files[path].slice(span.end);
    return files;
  };
  return {
    service,
    files,
    path,
    offset,
    show,
    apply,
    ask: (method, ...rest) => service[method](path, offset, ...rest),
  };
}

export const SHOP = `# What things cost.

# In cents.
# Never <b>negative</b>.
def price(item, count):
    return count

class Cart:
    def __init__(self, owner):
        # Starts empty.
        owner => self.owner
        [] => self.items

    def put(self, item):
        self.items.append(price(item, 1))

# The most that a cart holds.
10 => limit
`;
