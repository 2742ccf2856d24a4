import random
from dataclasses import dataclass
from enum import Enum, auto
from functools import total_ordering
from itertools import product

HEARTS, DIAMONDS, SPADES, CLUBS = chr(9829), chr(9830), chr(9824), chr(9827)
Move = Enum("Move", "HIT STAND")


class Outcome(Enum):
    WIN = auto()
    LOSS = auto()
    PUSH = auto()


@dataclass(frozen=True)
class Card:
    rank: str
    suit: str

    @property
    def value(self):
        return 11 if self.rank == 'A' else 10 if self.rank in 'JQK' else int(self.rank)


@total_ordering
class Hand(object):
    def __init__(self, *cards):
        self.cards = [*cards]

    def __iadd__(self, card):
        self.cards.append(card)
        return self

    def __int__(self):
        total, aces = sum(c.value for c in self.cards), sum(c.rank == 'A' for c in self.cards)
        while total > 21 and aces:
            total -= 10; aces -= 1
        return total

    def __eq__(self, other): return int(self) == int(other)
    def __lt__(self, other): return int(self) < int(other)

    def __str__(self):
        rows = ['', '', '']
        for card in self.cards:
            rows[0] += '|{} | '.format(card.rank.ljust(2))
            rows[1] += '| {} | '.format(card.suit)
            rows[2] += '|_{}| '.format(card.rank.rjust(2, '_'))
        return '\n'.join(rows)


def play(deck):
    player, dealer = Hand(deck.pop(), deck.pop()), Hand(deck.pop())
    while int(player) < 21:
        print(player)
        if {'h': Move.HIT}.get(input('(H)it, (S)tand> ').lower()[:1], Move.STAND) is Move.STAND:
            break
        player += deck.pop()
    while int(dealer) < 17:
        dealer += deck.pop()
    print('You: %d, dealer: %d' % (int(player), int(dealer)))
    if int(player) > 21 or player < dealer <= Hand(Card('A', CLUBS), Card('K', CLUBS)):
        return Outcome.LOSS
    return Outcome.PUSH if player == dealer else Outcome.WIN


random.seed(7)
deck = [Card(*pair) for pair in product([*map(str, range(2, 11)), *'JQKA'], (HEARTS, DIAMONDS, SPADES, CLUBS))]
random.shuffle(deck)
try:
    while True:
        print(play(deck))
except EOFError:
    print('\nCards left:', len(set(deck)))
