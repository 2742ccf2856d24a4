"""Govern a small kingdom for a few years."""

from __future__ import annotations

import enum
from dataclasses import dataclass, field
from random import randint, random, seed
from typing import ClassVar, Optional


class Harvest(enum.IntEnum):
    POOR = 1
    FAIR = 3
    RICH = 5


@dataclass
class State:
    FOOD_PER_HEAD: ClassVar[int] = 20

    people: int = 95
    grain: int = 2_800  # bushels
    acres: int = 1_000
    deaths: list[int] = field(default_factory=list)
    last: Optional[Harvest] = None

    @property
    def acres_per_head(self) -> float:
        return self.acres / self.people

    def feed(self, bushels: int) -> None:
        starved = max(0, self.people - bushels // self.FOOD_PER_HEAD)
        self.deaths.append(starved)
        self.people -= starved
        self.grain -= bushels

    def sow(self, acres: int) -> None:
        self.last = list(Harvest)[randint(0, 2)]
        self.grain += acres * self.last - acres // 2


def ask(prompt: str, most: int) -> int:
    while not (answer := input(prompt + "? ").strip()).isdigit() or int(answer) > most:
        print("THINK AGAIN. YOU HAVE ONLY", most)
    return int(answer)


def main() -> None:
    state = State()
    for year in range(1, 4):
        print("\nIN YEAR", year, "THERE ARE", state.people, "PEOPLE AND", state.grain, "BUSHELS.")
        state.feed(ask("HOW MANY BUSHELS TO EAT", state.grain))
        state.sow(ask("HOW MANY ACRES TO SOW", state.acres))
        print(f"A {state.last.name} HARVEST OF {state.last} PER ACRE.")
        if random() < 0.3:
            state.people //= 2
            print("A PLAGUE STRUCK!")
    print(state, f"{state.acres_per_head:.2f}", chr(7) * 2)


if __name__ == "__main__":
    seed(12)
    main()
