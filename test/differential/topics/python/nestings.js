/** The forms of the enumerated test in one another, in blocks and with values that chance picks. Successive programs go through all their pairs. */
import { caseOf, filled, fits, operandsOf, PLACEMENTS, programOf } from '../../../enumerated/cases.js';
import { plain, withOperands } from '../../../enumerated/cases.js';
import { BLOCKS, EXPRESSIONS, firsts, STATEMENTS } from '../../../enumerated/forms.js';
import { canNest, nested } from '../../../enumerated/nesting.js';
import { noted, yielded } from '../../../enumerated/order.js';

/** Every pair comes up within this many programs. */
const TURNS_FOR_ALL = 120;

const placesIn = (text) => operandsOf(text).map((_, position) => ({ text, position }));

const asStatement = ({ text }) => filled(text, '«a»');

/** Most values are unsupported in a matrix or as a base class, so these are built but not run. */
const UNRUN = ['<M>($)', '($)^T', 'class x(($)):\n        pass'].map((text) => `if not pair:\n    ${text}`);
const isBase = ({ text, position }) =>
  /class x.*@/.test(withOperands(text, (_, at) => (at === position ? '@' : '')));

const UNSUPPORTED_OF_BYTES = /\(b"[^"]*"\)(\.count| %)/;

/** Each has the template of a statement, and may have the block that it is for. */
const PAIRS = [
  ...[...EXPRESSIONS.map(({ text }) => `print(${text})`), ...STATEMENTS.map(asStatement)]
    .flatMap(placesIn)
    .filter((place) => !isBase(place))
    .flatMap(({ text, position }) =>
      firsts(EXPRESSIONS)
        .filter((child) => canNest(text, position, child.text))
        .map((child) => ({ text: nested(text, position, child.text) })),
    )
    .filter(({ text }) => !UNSUPPORTED_OF_BYTES.test(text)),
  ...UNRUN.flatMap((text) => firsts(EXPRESSIONS).map((child) => ({ text: filled(text, child.text) }))),
  ...STATEMENTS.map((statement) => ({ text: asStatement(statement) })),
  ...firsts(BLOCKS).flatMap((holder) =>
    firsts(STATEMENTS).map((statement) => ({ holder, text: asStatement(statement) })),
  ),
];

export function nestings(chance, turn) {
  const cases = PAIRS.filter((_, index) => index % TURNS_FOR_ALL === turn % TURNS_FOR_ALL).flatMap(
    ({ holder, text }) => {
      const dressed = withOperands(text, (...operand) =>
        chance.pick([noted, noted, yielded, String])(...operand),
      );
      const placement = chance.pick(PLACEMENTS);
      const choices = [
        [holder ?? chance.pick(BLOCKS), placement, dressed],
        [holder ?? BLOCKS[0], PLACEMENTS[0], plain(text)],
      ];
      const choice = choices.find(([block, { before }, code]) => fits(block, [...before, code].join('\n')));
      return choice ? [caseOf(...choice, chance.word('numbers numbers items things errors'))] : [];
    },
  );
  return { ...programOf(cases, true), parts: () => cases.map((each) => programOf([each], true)) };
}
