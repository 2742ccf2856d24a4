import copy
import random
import sys
import time

BLANK = ''
KEYS = dict(zip('ADWS', range(4)))


def slide(row):
    tiles = [t for t in row if t != BLANK]
    i = 0
    while i < len(tiles) - 1:
        if tiles[i] == tiles[i + 1]:
            tiles[i:i + 2] = [tiles[i] * 2]
        i += 1
    return tiles + [BLANK] * (4 - len(tiles))


def move(board, key):
    rows = copy.deepcopy(board)
    if key in 'WS': rows = [list(r) for r in zip(*rows)]
    rows = [slide(r[::-1])[::-1] if KEYS[key] & 1 else slide(r) for r in rows]
    return list(map(list, zip(*rows))) if key in 'WS' else rows


def addTile(board):
    y, x = random.choice([(y, x) for y in range(4)
                                 for x in range(4) if board[y][x] is BLANK])
    board[y][x] = random.choices((2, 4), weights=(9, 1))[0]


def slowPrint(text, interval=0.0):
    for character in text:
        print(character, flush=True, end='')
        time.sleep(interval)
    print()


def draw(board):
    rule = '+-----' * 4 + '+'
    template = '\n'.join([rule, '|{:^5}' * 4 + '|'] * 4 + [rule])
    print(template.format(*sum(board, [])))
    print('Score:', sum(filter(None, sum(board, []))))


random.seed(2048)
board = [[BLANK] * 4 for _ in range(4)]
addTile(board); addTile(board)
slowPrint('Twenty Forty-Eight')
while 1:
    draw(board)
    keys = input('WASD or Q> ').upper().strip()
    if keys == 'Q':
        sys.exit(0)
    for key in keys:
        if key not in KEYS.keys():
            sys.stdout.write("\033[31m?\033[0m\n")
        elif (moved := move(board, key)) != board:
            board = moved
            addTile(board)
