#!/usr/bin/env python3
"""
Acey Ducey

Two cards are dealt. Bet on whether the third falls between them.
"""
import random
from typing import Final, List, Literal, NamedTuple, Tuple

Suit = Literal["\u2665", "\u2666", "\u2663", "\u2660"]
SUITS: Final[Tuple[Suit, ...]] = ("\u2665", "\u2666", "\u2663", "\u2660")
FACES = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}


class Card(NamedTuple):
    suit: Suit
    rank: int

    def __str__(self) -> str:
        return f"{FACES.get(self.rank, self.rank)} {self.suit}"


class Deck:
    def __init__(self) -> None:
        self.cards: List[Card] = []

    def deal(self) -> Card:
        if len(self.cards) < 3:
            self.cards = [Card(suit, rank) for suit in SUITS for rank in range(2, 15)]
            random.shuffle(self.cards)
        return self.cards.pop()


def get_bet(cash: int) -> int:
    while True:
        try:
            bet = int(input("What is your bet? "))
            if bet < 0:
                raise ValueError("Bet must be more than zero")
        except ValueError as e:
            print(e)
        else:
            if bet <= cash:
                return bet
            print("Sorry, my friend, but you bet too much.\n" f"You have only {cash} dollars.")


def main() -> None:
    print(" " * 26 + "ACEY DUCEY CARD GAME\n\n")
    deck, cash = Deck(), 100
    while cash > 0:
        low, high = sorted([deck.deal(), deck.deal()], key=lambda c: c.rank)
        print("Your cards:", low, high, sep="\n  ")
        if (bet := get_bet(cash)) == 0:
            print("CHICKEN!!")
            continue
        card = deck.deal()
        won = low.rank < card.rank < high.rank
        cash += bet if won else -bet
        print(card, "You win!!!" if won else "Sorry, you lose", f"You now have ${cash:,}")
        if not input("Again? ").lower().startswith("y"):
            break
    else:
        print("You blew your wad.")


if __name__ == "__main__":
    random.seed(4)
    main()
