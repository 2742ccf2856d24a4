/** What the forms refer to, and the code that runs a case and prints all that it did. */

const OPERATORS = 'add radd sub mul rmul truediv mod pow lt le gt ge getitem';
const PYTHON_OPERATORS = 'floordiv and or xor lshift rshift rpow neg pos invert delitem';

/** Each prints its name, so that the output shows when an operation took place. */
const methods = (names, parameters) =>
  names
    .split(' ')
    .map((name) => `    def __${name}__(${parameters}):\n        "${name}" ^0(" ")\n        return self`)
    .join('\n');

const standard = (moreMethods) => `class Thing:
${methods(OPERATORS, 'self, other')}
${moreMethods}
    def __setitem__(self, key, value):
        print("setitem", key, value)
    def __iter__(self):
        "iter" ^0(" ")
        return iter(pair)
    def __enter__(self):
        "enter" ^0(" ")
        return self
    def __exit__(self, kind, error, traceback):
        print("exit", kind)
        return kind == ZeroDivisionError
    def __hash__(self):
        return 7
    def __index__(self):
        return 1
    def __repr__(self):
        return "thing"
class Box:
    ValueError => Error
    def give(self, value):
        return value
    def __repr__(self):
        return "box"
Thing() => thing
Box() => box
[box] => boxes
[] => cells
{} => table
[] => grid
(1, 2) => pair
{"option": 1} => options
0 => level
20 => x
[0] => turns
[1, 2, 3, 2] => numbers
[[1, 2], [3, 4], [5, 6], [7, 8, 9]] => items
[thing] * 4 => things
[ValueError(1), ValueError(2), ValueError(3), ValueError] => errors
[0, thing] => oddities
def same(value):
    return value
def nothing():
    pass
async def later(value):
    return value
def again():
    turns[0] += 1
    return turns[0] < 3
def reset(a):
    a => box.held
    1 => box.count
    0 => turns[0]
    cells.clear()
    cells.extend((5, 6, 7, 8))
    grid.clear()
    grid.extend(([1, 2], [3, 4]))
    table.clear()
    table.update({1: 2, 2: 3})
def report(error):
    print(type(error).__name__, str(error).split(" (/")[0].split(" (y.")[0], repr(error.__cause__), repr(error.__context__))
def attempt(case, usual, showsState):
    for a in usual + oddities:
        reset(a)
        try:
            print(finish(case(a, 10)))
        except Exception as error:
            report(error)
        if showsState:
            print(box.count, cells, grid, table)`;

/** `note` changes what the operands around it read, so that a late read shows. */
const note = (...changes) => `def note(label, value):
    label ^0(" ")
${[...changes, 'box.count += 100', 'cells.reverse()'].map((line) => `    ${line}`).join('\n')}
    return value`;

const finish = (more = '') => `def finish(value):
    type(value).__name__ => kind
    if kind == "Result":
        return [finish(part) for part in value.parts]
    if kind == "coroutine":
        return finish(run_temporal(same, value))${more}
    if kind == "type":
        return [value.__name__, getattr(value, "x", None), getattr(value, "y", None), getattr(value, "held", None)]
    if kind == "module":
        return value.__name__
    return callable(value) ? finish(value()) : value
class Result:
    def __init__(self, parts):
        parts => self.parts
@temporal_loop
async def unused():
    pass`;

const STANDARD = `${standard('')}
${note()}
${finish()}
def gather(first, second, third):
    return [first, second, third]`;

/** CPython orders a set of strs by random hashes, so such a set is shown sorted. */
const FINISH_IN_PYTHON = `
    if kind == "generator":
        return finish(drain(value))
    if kind == "set" and len(value) > 1 and str in map(type, value):
        return sorted(map(repr, value))`;

const PYTHON = `${standard(methods(PYTHON_OPERATORS, 'self, *others'))}
${note('global level', 'level += 1')}
${finish(FINISH_IN_PYTHON)}
def drain(generator):
    None => value
    try:
        while True:
            note("yields", generator.send(value)) => value
            value ^0(" ")
    except StopIteration as stop:
        return stop.value
def gather(*given, **named):
    return [given, named]
def named(first, second):
    return [first, second]
def relay(value):
    return (yield value)
def tagged(tag):
    def decorate(target):
        print("decorate", tag)
        return target
    return decorate`;

/** `matrix` is made only where it is used, as numpy is slow to load. */
export function preludeFor(text, isPython) {
  return `${isPython ? PYTHON : STANDARD}\n${/\bmatrix\b/.test(text) ? '<M>([[1], [2]]) => matrix\n' : ''}`;
}

export const LIBRARY = { y: '"y runs" ^0\n9 => held\n', 'folder.y': '"folder.y runs" ^0\n' };
