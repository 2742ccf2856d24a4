/** EML for someone who knows Python. Each lesson's two programs print the same. */

export interface Lesson {
  readonly title: string;
  readonly python: string;
  readonly eml: string;
  readonly extensions?: readonly string[];
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'A value flows right, and ^0 prints it',
    python: 'name = "Ada"\nprint("Hi, " + name)\nprint(1, end="!")',
    eml: '"Ada" => name\n"Hi, " + name ^0\n1 ^0("!")',
  },
  {
    title: '^+ declares a name, and then adds to it',
    python: 'n = 10\nn += 5\nn *= 2\nprint(n)',
    eml: 'n^+10\nn^+5\nn^*2\nn ^0',
  },
  {
    title: 'A range includes its end, and Σ sums over one',
    python: 'r = range(1, 4)\nprint(list(r))\nprint(sum(i**2 for i in r))',
    eml: '[1:3] => r\nlist(r) ^0\nΣ(i^2, i in [1:3]) ^0',
  },
  {
    title: 'Blocks are as in Python, and ? : chooses',
    python: 'def odd(n):\n    return n % 2 == 1\nprint("y" if odd(3) else "n")',
    eml: 'def odd(n):\n    return n % 2 == 1\nodd(3) ? "y" : "n" ^0',
  },
  {
    title: "The builtins and modules are Python's",
    python: 'import math\nd = {"a": 16}\nprint(math.sqrt(d["a"]))',
    eml: 'import math\n{"a": 16} => d\nmath.sqrt(d["a"]) ^0',
  },
  {
    title: 'The extension python adds the rest of its syntax',
    python: 'a, b = 7, 2\nhalf = lambda n: n // b\nprint(f"{half(a)} each")',
    eml: '7, 2 => a, b\nlambda n: n // b => half\nf"{half(a)} each" ^0',
    extensions: ['python'],
  },
];
