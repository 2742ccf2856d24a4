"""A coffee machine, with a class for each of its states."""
from abc import ABC, abstractmethod
from collections import Counter
from typing import final, override

MENU = {
    "espresso": {"needs": Counter(water=50, coffee=18), "cost": 1.5},
    "latte": {"needs": Counter(water=200, milk=150, coffee=24), "cost": 2.5},
}
COINS = dict(quarters=.25, dimes=.1, pennies=.01)
stock = Counter({"water": 300, "milk": 200, "coffee": 100})


class State(ABC):
    registry = {}

    def __init_subclass__(cls, /, word=None, **kwargs):
        super().__init_subclass__(**kwargs)
        cls.registry[word] = cls

    @abstractmethod
    def run(self) -> "State | None":
        raise NotImplementedError()


class Idle(State):
    @override
    def run(self):
        choice = input(f"What would you like? ({'/'.join(MENU)}): ")
        if choice in MENU:
            return Paying(choice, **MENU[choice])
        return self.registry[choice]() if choice in self.registry else None


@final
class Report(State, word="report"):
    def run(self):
        print(*(f"{k.capitalize()}: {v}{'g' if k == 'coffee' else 'ml'}" for k, v in stock.items()), sep="\n")
        return Idle()


class Paying(State):
    def __init__(self, drink, needs, cost):
        self.__dict__.update(drink=drink, needs=needs, cost=cost)

    def run(self):
        if short := self.needs - stock:
            print(f"Sorry, there is not enough {', '.join(short)}.")
        elif (paid := sum(int(input(f"How many {coin}? ")) * worth for coin, worth in COINS.items())) < self.cost:
            print(f"${paid} is not enough. Money refunded.")
        else:
            stock.subtract(self.needs)
            print(f"Here is ${round(paid - self.cost, 2)} in change, and your {self.drink} ☕️.")
        return Idle()


state = Idle()
while state := state.run():
    pass
