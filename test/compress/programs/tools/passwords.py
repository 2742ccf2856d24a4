import random
import re
import string
from collections import Counter
from math import log2

RULES = {
    "a capital": r"[A-Z]",
    "a digit": "\\d",
    "a symbol": f"[{re.escape(string.punctuation)}]",
    "eight characters": r"^.{8,}$",
}


class Colours:
    RED, GREEN = ('\033[%dm' % n for n in (91, 92))
    END = '\x1b[0m'


def generate(length: int = 12, /, *pools: str, **extra: str) -> str:
    pools = (*pools, *extra.values()) or (string.ascii_letters,)
    chars = [random.choice(pool) for pool in pools]
    chars.extend(random.choices("".join(pools), k=length - len(chars)))
    random.shuffle(chars)
    return "".join(chars)


def entropy(text):
    return -sum(n / len(text) * log2(n / len(text)) for n in Counter(text).values())


def check(password):
    missing = [rule for rule, pattern in RULES.items() if re.search(pattern, password) is None]
    if missing:
        *most, last = missing
        return f"{Colours.RED}needs {', '.join(most)}{' and ' if most else ''}{last}{Colours.END}"
    return Colours.GREEN + "strong" + Colours.END


def mask(password):
    return re.sub(r"(?<=..).(?=.)", "*", password)


if __name__ == '__main__':
    random.seed(0xC0FFEE)
    candidates = [input("Password: ") for _ in range(int(input("How many? ")))]
    candidates += generate(), generate(10, string.ascii_uppercase, string.digits, symbols="!@#")
    width = len(max(candidates, key=len))
    for candidate in candidates:
        print(f"{mask(candidate):{width}} {entropy(candidate):5.2f} bits  {check(candidate)}")
