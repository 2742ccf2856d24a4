/** Puts forms together as cases, and cases as programs. A case has a `name`, its `lines`, and may have a `module`. */
import { block, linesOf } from '../differential/lines.js';
import { FUNCTION_BLOCKS, MODULE, TOP_LEVEL_LOOP } from './forms.js';
import { LIBRARY, preludeFor } from './prelude.js';

const OPERAND = /([«‹])(.*?)[»›]/g;
const HOLE = /\$(items|things|errors)?/;

/** Replaces each operand with `write(text, position, canYield)`. */
export function withOperands(text, write) {
  let position = 0;
  return text.replace(OPERAND, (_, mark, operand) => write(operand, position++, mark === '«'));
}

export const operandsOf = (text) =>
  [...text.matchAll(OPERAND)].map(({ 1: mark, index }) => ({
    canYield: mark === '«',
    isIterated: /( for [^«‹]*|Σ.*) in (\[|\[«1»:)?$/.test(text.slice(0, index)),
  }));
export const plain = (text) => withOperands(text, (operand) => operand);
export const hasHole = ({ text }) => HOLE.test(text);
export const filled = (statement, expression) => statement.replace(HOLE, () => expression);
export const usualValuesOf = (statement) => HOLE.exec(statement)?.[1] ?? 'numbers';

/** What stands before the statement in its block. */
export const PLACEMENTS = [
  { text: 'alone', before: [], isPython: false, isFirst: true },
  { text: 'last', before: ['note("before", 0) => ignored'], isPython: false, isFirst: true },
  { text: 'after a yield', before: ['yield "before"'], isPython: true, isFirst: false },
];

const isClass = ({ text }) => text.startsWith('class Inner');
const isLoop = ({ text }) => /^(for|while) .*\n {4}\.\.\./.test(text);
const jumps = (code) => /^(break|continue)$/m.test(code);
const isNonlocal = (code) => /^nonlocal/m.test(code);
const awaits = (code) => /\bawait\b/.test(code);
const yields = (code) => /\byield\b/.test(code);

/** Matrices do not support these. */
const BIT_OPERATOR = /~| (&|\||xor|<<|>>)=? /;

/** Whether Python compiles the code in that block, and eml-ts has it. */
export function fits(holder, code) {
  const isFunction = FUNCTION_BLOCKS.includes(holder);
  const isGlobal = holder === MODULE || holder === TOP_LEVEL_LOOP;
  if ((isGlobal || isClass(holder)) && /^return\b|\bawait\b|\byield\b/m.test(code)) return false;
  if (jumps(code) && (isFunction || isClass(holder) || holder === MODULE)) return false;
  if (yields(code) && (awaits(code) || holder.text.startsWith('async'))) return false;
  if (isClass(holder) && code.includes(':=') && / for |Σ/.test(code)) return false;
  if (/<M>|\^T/.test(code) && BIT_OPERATOR.test(code)) return false;
  if (/^global shared/m.test(code) && isGlobal) return false;
  return !isNonlocal(code) || (!isGlobal && (!isFunction || holder.text.includes('def inner')));
}

/** Standard EML allows little in a class body. */
export const needsPython = (holder, statement) =>
  isClass(holder) && !/^(\$ => \w+$|\w\^|(@cold\n|async )?def )/.test(statement);

const inBlock = (template, body) =>
  template.replace(/^( *)\.\.\.$/m, (_, indent) =>
    linesOf(body)
      .map((line) => indent + line)
      .join('\n'),
  );

/** A block is the last thing in `case`, unless there are variables to show after it. */
function inFunction(holder, body, code) {
  const inner = inBlock(holder.text, body);
  const statements = jumps(code) && !isLoop(holder) ? block('for lap in pair', inner, '"rest" ^0') : inner;
  const bound = isClass(holder) ? ['Inner'] : ['x', 'y'].filter((name) => code.match(`\\b${name}\\b`));
  const ending = bound.length > 0 ? `return Result([${bound.join(', ')}])` : [];
  const define = (header) => block(`${awaits(code) ? 'async ' : ''}def ${header}`, statements, ending);
  return isNonlocal(code)
    ? block('def case(a, x)', define('inner(x)'), 'return inner(x)')
    : define('case(a, x)');
}

function asFunction(holder, body, code) {
  const header = /(async )?(def .*\n *\.\.\.)/;
  return inBlock(awaits(code) ? holder.text.replace(header, 'async $2') : holder.text, body);
}

const reporting = (...statements) => [
  block('try', statements),
  block('except Exception as error', 'report(error)'),
];

function atTopLevel(body, usual) {
  const turn = reporting(inBlock(TOP_LEVEL_LOOP.text, body), 'print(finish(x))');
  return block(
    `for a in ${usual} + oddities`,
    'reset(a)',
    '10 => x',
    turn,
    'print(box.count, cells, grid, table)',
  );
}

/** A statement that is alone in its module has no variables, but for a number in place of `a`. */
function asModule(body, code, usual) {
  if (body.length === 1) return { module: `${code.replace(/\ba\b(?![.^])/g, '(3)')}\n` };
  const defined = preludeFor(code, true).match(/(?<=^(async def|def|class) |^\S.* => )\w+/gm);
  const borrowed = defined.filter((name) => name === 'note' || code.match(`\\b${name}\\b`));
  const start = ['import prelude', `prelude.${usual}[0] => a`, 'prelude.reset(a)'];
  const lines = linesOf([start, borrowed.map((name) => `prelude.${name} => ${name}`), body]);
  return { module: `${lines.join('\n')}\n` };
}

/** The case that runs the code in a block, with `usual` naming the values that `a` takes at first. */
export function caseOf(holder, placement, code, usual) {
  const name = `${code} | ${placement.text} in | ${holder.text}`.replace(/\n */g, ' ⏎ ');
  const body = [...placement.before, code];
  if (holder === MODULE) return { name, ...asModule(body, code, usual) };
  if (holder === TOP_LEVEL_LOOP) return { name, lines: atTopLevel(body, usual) };
  const showsState = /box|cells|grid|table/.test(code) ? 'True' : 'False';
  const define = FUNCTION_BLOCKS.includes(holder) ? asFunction : inFunction;
  return { name, lines: [define(holder, body, code), `attempt(case, ${usual}, ${showsState})`] };
}

/** Each case's output follows a line with `#` and its number. */
export function programOf(cases, isPython) {
  const modules = { ...LIBRARY };
  const parts = cases.map(({ lines, module }, index) => {
    if (module) modules[`case${index}`] = module;
    const importing = () =>
      reporting(`import case${index}`, `print([finish(getattr(case${index}, name, None)) for name in "xy"])`);
    return [`"\\n#${index}" ^0`, lines ?? importing()];
  });
  const text = linesOf(parts).join('\n');
  const prelude = preludeFor(text + Object.values(modules).join(), isPython);
  if (cases.some(({ module }) => module)) modules.prelude = prelude;
  if (!isPython) delete modules['folder.y'];
  return { source: `${prelude}${text}\n`, modules, extensions: isPython ? ['python'] : [] };
}
