from datetime import datetime, timedelta
import functools


class InsufficientFunds(Exception):
    pass


def logged(func):
    @functools.wraps(func)
    def wrapper(self, *args, **kwargs):
        result = func(self, *args, **kwargs)
        Account.clock += timedelta(days=9, hours=5)
        self.history.append((Account.clock, func.__name__, *args))
        return result
    return wrapper


class Account:
    clock = datetime(2024, 2, 20, 9, 30)
    __next_id = 1000

    def __init__(self, owner, balance=0):
        Account.__next_id += 1
        self.id, self.owner, self.history = Account.__next_id, owner, []
        self._balance = balance

    @property
    def balance(self):
        return self._balance

    @balance.setter
    def balance(self, value):
        if value < 0:
            raise InsufficientFunds("short by ${:.2f}".format(-value))
        self._balance = value

    @logged
    def deposit(self, amount): self.balance += amount

    @logged
    def withdraw(self, amount): self.balance -= amount

    def __enter__(self):
        self.saved = self.balance
        return self, self.saved

    def __exit__(self, kind, error, traceback):
        if kind is not None:
            self.balance = self.saved
            print("Rolled back:", kind.__name__, error)
        return True


class Savings(Account):
    def withdraw(self, amount):
        Account.withdraw(self, amount + 1.5)


mine, yours = Savings("Ada", 100), Account("Bo")
while (line := input("Transfer: ")) != "done":
    with (yours as (payee, _), mine as (payer, before)):
        payer.withdraw(float(line))
        payee.deposit(float(line))
        print(f"#{payer.id}: {before:8.2f} -> {payer.balance:8.2f}")
for when, what, amount in sorted(mine.history + yours.history):
    print(f"{when:%a %d %b %Y %I:%M %p}  {what.title():10}{amount:>8}")
