/** Makes a failing program small, by whole statements and clauses. */

const indentOf = (line) => line.length - line.trimStart().length;

/** The index after the line's block, if it has one, and otherwise after the line. */
function endOf(lines, start) {
  let end = start + 1;
  while (end < lines.length && indentOf(lines[end]) > indentOf(lines[start])) end++;
  return end;
}

/** The index after the clauses that continue the statement. */
function endOfClauses(lines, start) {
  let end = endOf(lines, start);
  const continues = (line) =>
    indentOf(line) === indentOf(lines[start]) && /^\s*(elif|else|except|finally)\b/.test(line);
  while (end < lines.length && continues(lines[end])) end = endOf(lines, end);
  return end;
}

/** The program without the statement at `start`, without that clause alone, or with its body in its place. */
function reductionsAt(lines, start) {
  const end = endOf(lines, start);
  const last = endOfClauses(lines, start);
  const body = lines.slice(start + 1, end);
  const lifted = body.map((line) => line.slice(indentOf(body[0]) - indentOf(lines[start])));
  const replacing = (stop, replacement) => [...lines.slice(0, start), ...replacement, ...lines.slice(stop)];
  return [
    replacing(last, []),
    ...(last > end ? [replacing(end, [])] : []),
    ...(body.length > 0 ? [replacing(last, lifted)] : []),
  ];
}

const textOf = (lines) => lines.map((line) => `${line}\n`).join('');

async function firstThatFails(candidates, stillFails) {
  for (const candidate of candidates) if (await stillFails(textOf(candidate))) return candidate;
  return undefined;
}

/** Drops long runs of top-level statements, from the end, which takes a long program down in few tries. */
async function withoutLongRuns(lines, stillFails) {
  let statements = [];
  for (let start = 0; start < lines.length; start += statements.at(-1).length) {
    statements.push(lines.slice(start, endOfClauses(lines, start)));
  }
  for (let size = statements.length >> 1; size > 1; size >>= 1) {
    for (let start = statements.length - size; start >= 0; start -= size) {
      const rest = statements.toSpliced(start, size);
      if (await stillFails(textOf(rest.flat()))) statements = rest;
    }
  }
  return statements.flat();
}

/** Reduces until no single reduction still fails. `stillFails` is also offered programs that don't compile. */
export async function shrink(source, stillFails) {
  let lines = await withoutLongRuns(source.trimEnd().split('\n'), stillFails);
  for (let before = Infinity; lines.length < before;) {
    before = lines.length;
    for (let start = 0; start < lines.length;) {
      const smaller = await firstThatFails(reductionsAt(lines, start), stillFails);
      if (smaller) lines = smaller;
      else start++;
    }
  }
  return textOf(lines);
}
