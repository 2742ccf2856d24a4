"""Reads lines of text from standard input, and tabulates its words."""
import sys
import textwrap
from collections import defaultdict
from itertools import groupby, zip_longest
from string import punctuation

STOP_WORDS = frozenset('''
    a an and of the to
'''.split())


def words_of(text):
    table = str.maketrans('', '', punctuation)
    return (w for w in text.lower().translate(table).split() if w not in STOP_WORDS)


def table(headers, rows, align=()):
    columns = list(zip(headers, *rows))
    widths = [max(map(len, map(str, column))) for column in columns]

    def line(left, middle, right):
        return left + middle.join('─' * (w + 2) for w in widths) + right

    def cells(row):
        return '│' + '│'.join(f' {v!s:{a}{w}} ' for v, w, a in zip_longest(row, widths, align, fillvalue='<')) + '│'

    return '\n'.join([line(*'┌┬┐'), cells(headers), line(*'├┼┤'), *map(cells, rows), line(*'└┴┘')])


def main(argv=None):
    lines = sys.stdin.read().splitlines()
    index = defaultdict(list)
    for number, text in enumerate(lines, 1):
        for word in words_of(text):
            index[word].append(number)

    common = sorted(index.items(), key=lambda kv: (-len(kv[1]), kv[0]))[:4]
    print(table(('word', 'n', 'lines'), [(w, len(at), at) for w, at in common], align='^>'))

    signature = lambda word: sorted(word)
    for _, group in groupby(sorted(index, key=signature), signature):
        if len(anagrams := list(group)) > 1:
            print('anagrams:', *anagrams)
    print(textwrap.indent(textwrap.shorten(' '.join(lines), 40, placeholder=' …'), '> '))
    print(textwrap.dedent(f'''\
        lines: {len(lines)}
          palindromes: {[w for w in index if w == w[::-1]]}'''))
    return 0


if __name__ == '__main__':
    raise SystemExit(main(sys.argv[1:]))
