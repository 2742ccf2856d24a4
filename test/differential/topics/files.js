/** A text file that is written, opened again in any mode, worked on, and then read back byte for byte. */
import { block, guarded, probe, SHOW } from '../lines.js';

const PIECES = ['a', 'bc', 'line', ' ', '\\n', '\\n', '\\n', '\\r', '\\r\\n', 'é', '€', '😀', '\\ufeff'];
const NEWLINES = 'None None "" "\\n" "\\r" "\\r\\n"';

const text = (chance) => `"${chance.some(0, 8, () => chance.pick(PIECES)).join('')}"`;
/** Now and then, a text that goes on past the first chunk that is decoded. */
const content = (chance) =>
  chance.happens(0.2) ? `"x" * ${chance.between(8180, 8192)} + ${text(chance)} * 2` : `${text(chance)} * 2`;
const size = (chance) => chance.word('0 1 1 2 3 5 8 -1 8190 9000');

function opening(chance, mode) {
  const encoding = chance.word('utf-8 utf-8 utf-8 utf-8 utf-8-sig latin-1 ascii');
  const errors = chance.maybe(0.15, `, errors="${chance.word('replace ignore backslashreplace')}"`);
  return `open("data", "${mode}", encoding="${encoding}", newline=${chance.word(NEWLINES)}${errors})`;
}

const reading = (chance) =>
  chance.oneOf(
    () => `f.${chance.word('read readline readlines')}(${chance.maybe(0.6, size(chance))})`,
    () => 'f.readline()',
    () => 'next(f)',
    () => 'list(f)',
  );

const writing = (chance) =>
  chance.oneOf(
    () => `f.write(${text(chance)})`,
    () => `f.writelines([${text(chance)}, ${text(chance)}])`,
    () => `print(${text(chance)}, 1, file=f)`,
  );

const other = (chance) =>
  chance.oneOf(
    () => `f.seek(${chance.word('0 0 0 1 4 30 0,2 -1')})`,
    () => `f.${chance.word('flush flush readable writable seekable isatty close')}()`,
    () => `f.truncate(${chance.word('None None 0 3 20')})`,
    () => `f.${chance.word('closed name mode encoding errors')}`,
    () => (chance.happens(0.5) ? 'f.tell()' : 'f'),
  );

function step(chance, mode) {
  const usual = mode.includes('+') ? [reading, writing] : [mode.includes('r') ? reading : writing];
  return chance.pick([...usual, ...usual, ...usual, other, other, chance.pick([reading, writing])])(chance);
}

function visit(chance) {
  const mode = chance.word('r r r rt w a a x r+ r+ w+ a+');
  const steps = chance.some(1, 7, () => probe(step(chance, mode)));
  return [
    guarded(block(`with ${opening(chance, mode)} as f`, steps)),
    probe('open("data", encoding="latin-1", newline="").read()[-60:]'),
  ];
}

export function files(chance) {
  return [
    SHOW,
    `open("data", "w", encoding="utf-8", newline="").write(${content(chance)})`,
    chance.some(1, 3, () => visit(chance)),
  ];
}
