import type { Builder, Extension, Reader, Target } from '../extension.js';

function targets(read: Reader, build: Builder): Target {
  const items = [item(read, build)];
  if (!read.at(',')) return items[0];
  while (read.accept(',') && !['\n', 'in', ')'].some((end) => read.at(end))) items.push(item(read, build));
  return build.unpack(items);
}

function item(read: Reader, build: Builder): Target {
  if (!read.accept('(')) return read.target();
  const inner = targets(read, build);
  read.expect(')');
  return inner;
}

/** `pair => a, b` and `for i, (key, value) in items:`, in comprehensions too. */
export const unpacking: Extension = { name: 'unpacking', target: targets };
