from math import sqrt as root


class Marker:
    pass


class Counter:
    """Counts."""

    step = 1
    step += 2


class Noisy:
    def __enter__(self):
        print("in")

    def __exit__(self, kind, value, trace):
        print("out")


a, b = 17, -5
a, b = b, a
print(a // b, 7.5 // 2, 2 * (b // 3), b ** a, b ** 0, -b ** 2, -len("abc"), root(16), Counter.step, Marker.__doc__)
b //= 2
b **= 2
words = ["x", "y"]
print("x" not in words, (a not in [1]) == True, a is None, a is not None, 0 < b <= 100, a < 0 < 1 > 2)
print(f"{a} of {b:>6.1f} {words!r} {words[0]!s:{b // 16}}|", f"{a}" * 2, f"{a + 1=}")
print(a, b, "z", sep="-", end="!\n")
print("no line end", end="")
print(sum(len(w) for w in words), ", ".join(w for w in words if w if w != "y"), 0x10, 1_000, repr("\033\0" + "1"))
with Noisy(), Noisy():
    print("inside")
try:
    assert a > 0, "not positive"
except AssertionError as error:
    print(error)
