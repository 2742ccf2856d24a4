/** Hierarchies with several bases, in which methods, properties and exceptions are inherited and overridden. */
import { block, guarded, probe, SHOW } from '../../lines.js';

const NAMES = [...'ABCDE'];

const PRELUDE = `def traced(function):
    def wrapper(*given, **named):
        print("calling", function.__name__)
        return function(*given, **named)
    return wrapper
def marked(mark):
    def decorate(cls):
        getattr(cls, "marks", ()) + (mark,) => cls.marks
        return cls
    return decorate`;

function members(chance, name) {
  const parent = chance.pick(['super()', 'super()', `super(${name}, self)`]);
  const traced = chance.maybe(0.2, '@traced');
  const chained = (own, inherited) => `return ${own}${chance.maybe(0.6, ` + ${inherited}`)}`;
  return [
    `"${name}" => label`,
    block('def __init__(self, size=1, **more)', `${parent}.__init__(**more)`, `size => self.size_${name}`),
    [traced, block('def who(self, mark="")', chained(`"${name}" + mark`, `${parent}.who(mark=mark)`))],
    ['@classmethod', traced, block('def make(cls)', chained(`[cls.__name__, "${name}"]`, 'super().make()'))],
    ['@staticmethod', block('def plain(v=0)', `return "${name}", v`)],
    [
      [
        '@property',
        block('def value(self)', chained(`[getattr(self, "_value", "${name}")]`, `${parent}.value`)),
      ],
      chance.some(0, 1, () => [
        '@value.setter',
        block('def value(self, new)', `("${name}", new) => self._value`),
      ]),
      chance.some(0, 1, () => ['@value.deleter', block('def value(self)', 'del self._value')]),
    ],
    block('def __add__(self, other)', `return ${chance.pick([`"${name}.add"`, 'NotImplemented'])}`),
    block('def __radd__(self, other)', `return "${name}.radd"`),
    block('def __eq__(self, other)', `print("${name}.eq")`, `return ${chance.word('True NotImplemented')}`),
    block('def __lt__(self, other)', `return "${name}.lt"`),
    block('def __gt__(self, other)', `return "${name}.gt"`),
    block('def __str__(self)', chained(`"${name}:"`, `${parent}.__str__()`)),
    block(
      'def __getattr__(self, name)',
      block('if name[0] == "_"', 'raise AttributeError(name)'),
      `return ["${name}", name]`,
    ),
    block('def secret(self)', `"${name}" => self.__hidden`, 'return sorted(vars(self))'),
    block('for step in [1:2]', 'step * 2 => doubled'),
  ].filter(() => chance.happens(0.4));
}

/** A class whose bases have no order is reported, and made again without them. */
function definition(chance, index, roots) {
  const name = NAMES[index];
  const choices = [...NAMES.slice(0, index), ...roots];
  const bases = [...new Set(chance.some(1, 2, () => chance.pick(choices)))].join(', ');
  const body = ['pass', members(chance, name)];
  return [
    block('try', chance.maybe(0.2, `@marked("${name}")`), block(`class ${name}(${bases})`, body)),
    block('except TypeError as error', 'error ^0', block(`class ${name}(${roots[0]})`, body)),
  ];
}

const ROOT = `class Root:
    def who(self, mark=""):
        return "."
    @classmethod
    def make(cls):
        return []
    [] => value
    def __repr__(self):
        return type(self).__name__ + "()"`;

const USES = `p.who() p.who("!") P.who(q) p.make() P.make() p.plain() P.plain(v=2) p.value p.label P.label p+q p==q p!=q p<q
  str(p) p.secret() vars(p) isinstance(p,Q) issubclass(P,(Q,int)) P.__mro__ P.__bases__ super(Q,p).who() P(size=3)
  P(1,2) P(other=1) P.marks p.doubled len({p}) p.who type(P.value)`;

export function inheritance(chance) {
  const change = () =>
    chance.pick([
      '5 => p.value',
      'p.value += [1]',
      'del p.value',
      '"changed" => Q.label',
      'del Q.who',
      '(lambda self, mark="": "patched") => Q.who',
      'property(lambda self: ["late"]) => Q.value',
    ]);
  const steps = chance.some(8, 14, () =>
    chance.happens(0.8) ? probe(chance.word(USES)) : guarded(change()),
  );
  const pairs = chance.some(5, 5, () => `(${chance.pick(NAMES)}, ${chance.pick(NAMES)})`);
  const classes = NAMES.map((_, index) => definition(chance, index, ['Root']));
  return [
    SHOW,
    PRELUDE,
    ROOT,
    classes,
    block(`for P, Q in [${pairs.join(', ')}]`, 'P(), Q() => p, q', steps),
  ];
}

export function ownExceptions(chance) {
  const builtIn = () =>
    chance.word('Exception Exception ValueError KeyError LookupError OSError StopIteration');
  const classes = NAMES.map((name, index) => {
    const base = index > 0 && chance.happens(0.6) ? NAMES[chance.between(0, index - 1)] : builtIn();
    const initialiser = chance.pick([
      'super().__init__(f"code {code}")',
      'super().__init__(code, more)',
      'pass',
    ]);
    const body = [
      block('def __init__(self, code=0, *more)', initialiser, 'code => self.code'),
      block('def __str__(self)', `return "${name}/" + super().__str__()`),
    ].filter(() => chance.happens(0.4));
    return block(`class ${name}(${base})`, '"""An error."""', body);
  });
  const kind = () => (chance.happens(0.7) ? chance.pick(NAMES) : builtIn());
  const made = () => kind() + chance.pick(['', '()', '(2)', '("text")', '("a", 2)']);
  const raising = () => `raise ${made()}${chance.maybe(0.3, ` from ${chance.pick([made(), 'None', '3'])}`)}`;
  const described =
    'print(repr(e), e, e.args, getattr(e, "code", None), repr(e.__cause__), repr(e.__context__), e.__suppress_context__)';
  const trial = () => [
    block(
      'try',
      block('try', raising()),
      block(`except (${kind()}, ${kind()}) as e`, described, chance.pick(['pass', 'raise', raising()])),
    ),
    block('except Exception as e', described),
    block('else', '"handled" ^0'),
  ];
  return [classes, chance.some(6, 10, trial), raising()];
}
