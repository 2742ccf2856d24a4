import random, re, string


class Board:
    def __init__(self, size=6, bombs=4):
        self.size = size
        self.bombs = {divmod(n, size) for n in random.sample(range(size ** 2), bombs)}
        self.dug = set()

    def around(self, row, col):
        for r in range(max(0, row-1), min(self.size-1, row+1)+1):
            for c in range(max(0, col-1), min(self.size-1, col+1)+1):
                if (r, c) != (row, col):
                    yield r, c

    def count(self, *cell):
        return len(self.bombs & set(self.around(*cell)))

    def dig(self, row, col):
        self.dug.add((row, col))
        if (row, col) in self.bombs:
            return False
        if self.count(row, col) == 0:
            for cell in self.around(row, col):
                if cell in self.dug:
                    continue  # don't dig where you've already dug
                self.dig(*cell)
        return True

    def __bool__(self):
        return len(self.dug) < self.size ** 2 - len(self.bombs)

    def __str__(self):
        text = '   ' + ' '.join(string.ascii_uppercase[:self.size]) + '\n'
        for r in range(self.size):
            cells = ['#' if (r, c) not in self.dug else '*' if (r, c) in self.bombs else str(self.count(r, c) or '.')
                     for c in range(self.size)]
            text += f'{r + 1:2} {" ".join(cells)}\n'
        return text


def play():
    board = Board()
    while board:
        print(board)
        found = re.fullmatch(r'\s*([a-f])\s*,?\s*([1-6])\s*', input('Where? '), flags=re.I)
        if not found:
            print("Invalid location. Try again.")
        elif not board.dig(int(found[2]) - 1, ord(found.group(1).lower()) - ord('a')):
            print("SORRY GAME OVER :(", board.bombs)
            return
    print("CONGRATULATIONS!")


random.seed(9)
try:
    play()
except (EOFError, KeyboardInterrupt):
    raise SystemExit
