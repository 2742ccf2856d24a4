/** Which cases there are. A suite is a list of groups, and a group has a `name`, `isPython`, and its `cases()`. */
import { caseOf, filled, fits, hasHole, needsPython, PLACEMENTS, plain, usualValuesOf } from './cases.js';
import { BLOCKS, EXPRESSIONS, firsts, STATEMENTS } from './forms.js';
import { inEveryPosition, withEveryOperand } from './order.js';

const [CALL] = EXPRESSIONS;
const placesOf = (holders, placements) =>
  holders.flatMap((holder) => placements.map((placement) => ({ holder, placement })));
const PLACES = placesOf(BLOCKS, PLACEMENTS);
const MAIN_PLACES = placesOf(firsts(BLOCKS), firsts(PLACEMENTS));
const MAIN_STATEMENTS = firsts(STATEMENTS).filter(hasHole);

/** A list of one case, or of none if Python would refuse it. */
function combine({ holder, placement }, statement, expression) {
  const code = plain(filled(statement.text, expression.text));
  if (!fits(holder, [...placement.before, code].join('\n'))) return [];
  const parts = [holder, placement, statement, expression];
  const isPython = parts.some((part) => part.isPython) || needsPython(holder, statement.text);
  return [{ ...caseOf(holder, placement, code, usualValuesOf(statement.text)), isPython, statement }];
}

/** The cases of the first choice that has any, going round from the one whose turn it is. */
function inTurn(choices, turn, casesOf) {
  for (let step = 0; step < choices.length; step++) {
    const cases = casesOf(choices[(turn + step) % choices.length]);
    if (cases.length > 0) return cases;
  }
  return [];
}

const inPlaces = (places) => (statement) => places.flatMap((place) => combine(place, statement, CALL));

/** In every place and in every statement, though not in every statement in every place. */
function everywhere(expression) {
  const offset = EXPRESSIONS.indexOf(expression);
  const cases = MAIN_PLACES.flatMap((place, index) =>
    inTurn(MAIN_STATEMENTS, offset + index, (statement) => combine(place, statement, expression)),
  );
  const passedOver = MAIN_STATEMENTS.filter(
    (statement) => !cases.some((each) => each.statement === statement),
  );
  const rest = passedOver.flatMap((statement) =>
    inTurn(MAIN_PLACES, offset, (place) => combine(place, statement, expression)),
  );
  return [...cases, ...rest];
}

const product = (statement) =>
  MAIN_PLACES.flatMap((place) =>
    firsts(EXPRESSIONS).flatMap((expression) => combine(place, statement, expression)),
  );

function withEveryExpression(statement) {
  if (!hasHole(statement)) return inPlaces(PLACES)(statement);
  const offset = STATEMENTS.indexOf(statement);
  return EXPRESSIONS.flatMap((expression, index) =>
    inTurn(PLACES, offset + index, (place) => combine(place, statement, expression)),
  );
}

/** Standard cases run without the extension, so there are two groups for each batch of forms that begins standard. */
function groups(title, forms, casesOf, batchSize = 1) {
  const batches = forms.flatMap((_, index) =>
    index % batchSize === 0 ? [forms.slice(index, index + batchSize)] : [],
  );
  const nameOf = (form) => plain(form.text).replace(/\n */g, ' ⏎ ');
  return batches.flatMap((batch) =>
    (batch[0].isPython ? [true] : [false, true]).map((isPython) => ({
      name: `${isPython ? 'python' : 'standard'}, ${title}${batchSize > 1 ? ', from' : ':'} ${nameOf(batch[0])}`,
      isPython,
      cases: () => batch.flatMap(casesOf).filter((each) => each.isPython === isPython),
    })),
  );
}

const asResult = (form) => inEveryPosition(`return ${form.text}`, form.isPython);
const asStatement = (form) =>
  inEveryPosition(filled(form.text, '«a»'), form.isPython, usualValuesOf(form.text));

/** Every pair of kinds of block, statement and expression, and the operands of every form in their order. */
export const PAIRS = [
  ...groups('statements in every block', firsts(STATEMENTS), inPlaces(MAIN_PLACES), 5),
  ...groups('expressions in every statement and block', firsts(EXPRESSIONS), everywhere, 5),
  ...groups('operands of expressions', EXPRESSIONS, asResult, 20),
  ...groups('operands of statements', STATEMENTS, asStatement, 20),
];

/** Every triple of kinds. */
export const TRIPLES = groups('every expression in every block', MAIN_STATEMENTS, product);

/** The other forms of each kind in pairs, and every expression in every other. */
export const VARIANTS = [
  ...groups('every form of expression in statements', STATEMENTS, withEveryExpression, 3),
  ...groups('every form of block with statements', firsts(STATEMENTS), inPlaces(PLACES), 3),
  ...groups('every expression as each operand of expressions', firsts(EXPRESSIONS), withEveryOperand, 3),
];
