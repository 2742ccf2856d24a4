#!/usr/bin/env python3
"""
HURKLE

A creature hides on a grid. Find it in five guesses.
"""
import random
from typing import Optional, Tuple

SIZE = 10
GUESSES = 5

HINTS = {
    (1, 0): "NORTH",  # up the page
    (-1, 0): "SOUTH",
    # The sides
    (0, 1): "EAST",
    (0, -1): "WEST",
}


class GaveUp(Exception):
    pass


def sign(n: int) -> int:
    return (n > 0) - (n < 0)


def ask(number: int) -> Optional[Tuple[int, int]]:
    text = input(f"GUESS #{number}? ").strip()
    if text.lower() in ("q", "quit"):
        raise GaveUp("YOU GAVE UP")
    try:
        x, y = (int(part) for part in text.split(","))
    except ValueError:
        print("TYPE TWO NUMBERS, LIKE 3,4")
        return None
    return x, y


def play() -> bool:
    hurkle = random.randrange(SIZE), random.randrange(SIZE)
    for number in range(1, GUESSES + 1):
        while (guess := ask(number)) is None:
            pass
        if guess == hurkle:
            print("\nYOU FOUND HIM IN", number, "GUESSES!")
            return True
        east, north = map(sign, (hurkle[0] - guess[0], hurkle[1] - guess[1]))
        print(
            "GO "
            + HINTS.get((north, 0), "")
            + HINTS.get((0, east), "")
        )
        # Then the next guess

    print("SORRY, HE WAS AT {},{}".format(*hurkle))
    return False


def main() -> None:
    random.seed(7)
    print(" " * 33 + "HURKLE", end="\n\n")
    wins = games = 0
    try:
        while True:
            wins += play()
            games += 1
    except (GaveUp, EOFError) as reason:
        print(reason)
    finally:
        print(f"{wins} of {games} ({wins / max(games, 1):.0%})")


if __name__ == "__main__":
    main()
