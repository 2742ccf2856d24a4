import math
from fractions import Fraction
from functools import cache, reduce
from itertools import count, islice, takewhile
from operator import mul


def sieve(n: int) -> list[int]:
    """
    >>> sieve(10)
    [2, 3, 5, 7]
    >>> sieve(-1)
    Traceback (most recent call last):
        ...
    ValueError: -1: Invalid input
    """
    if n <= 0:
        raise ValueError(f"{n}: Invalid input")
    flags = [False] * 2 + [True] * (n - 1)
    for p in range(2, int(n**0.5) + 1):
        flags[p * p :: p] = [False] * len(range(p * p, n + 1, p))
    return [p for p, is_prime in enumerate(flags) if is_prime]


def extended_gcd(a: int, b: int) -> tuple[int, int, int]:
    assert a >= 0 and b >= 0
    if b == 0:
        return a, 1, 0
    (d, p, q) = extended_gcd(b, a % b)
    return (d, q, p - q * (a // b))


@cache
def collatz(n: int) -> int:
    return 1 if n == 1 else 1 + collatz(3 * n + 1 if n & 1 else n >> 1)


def gray_code(n: int) -> str:
    n ^= n >> 1
    return bin(n)[2:].zfill(4)


def continued(terms):
    return reduce(lambda rest, term: term + 1 / rest, reversed(terms[:-1]), Fraction(terms[-1]))


def solution(limit: int = 1_000) -> int:
    return sum(i for i in range(limit) if i % 3 == 0 or i % 5 == 0)


if __name__ == "__main__":
    print(f"{solution() = }", sieve(50), reduce(mul, sieve(100)))
    print(extended_gcd(240, 46), pow(17, -1, 3120), math.comb(40, 20), math.isqrt(10**41))
    print(max(range(1, 300), key=collatz), [*map(gray_code, range(6))])
    print(continued([3, 7, 15, 1]), float(continued([1] * 30)), -2**2, (-2)**2, 2**-1, 2**3**2)
    print(list(takewhile(lambda x: x < 60, (n * -~n // 2 for n in count(1)))), *islice(count(0, 0.25), 3))
    print(sum(map(int, str(math.factorial(100)))), "%e" % 2**100, round(2.675, 2), 1e16, 1 / 3e7)
