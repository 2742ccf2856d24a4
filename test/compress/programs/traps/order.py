"""Everything is evaluated once, and in Python's order."""


def say(tag, value):
    print("eval", tag)
    return value


x = y = say("shared", [])
x.append(1)
print(x, y, x is y)

table = {}
table[say("first key", 1)] = table[say("second key", 2)] = say("value", "v")
print(table)

i = 0
row = [0, 0, 0]
i = row[i] = 2
print(i, row)
pair = (1, 2)
pair, other = whole = pair
print(pair, other, whole)

print(say("yes", 1) if say("test", True) else say("no", 2))
print("a" if 0 else "b" if 0 else "c", ("a" if 1 else "b") if 0 else "c")

# A chain with a membership test in it
a, b, c = 1, [1], True
print(a in b == c, (a in b) == c, a in b == b, a not in b != c)
print(say("left", 1) in say("middle", [1]) == say("right", [1]))
print(say(1, 1) < say(2, 0) < say(3, 5))

n = 3
print(-n ** 2, (-n) ** 2, -2 ** 2, 2 ** -1, 2 ** 3 ** 2, (2 ** 3) ** 2, n ** 0, -2 ** n, n ** 0.5, - -n, +n, ~n)
print(not n and 0 or 5, not n == 3, not (n or 0), n * (7 % 4), n - (2 - 1), 7 // 2 * 2, n & 1 == 1, 1 << n + 1)

cells = [5, 6]
cells[say("index", 0)] ^= say("mask", 3)
n ^= 1; n **= 2; n //= 3; n <<= 4; n |= 1
print(cells, n)
seen = alias = {1, 2}
seen ^= {2, 3}
print(seen, alias)

say("owner", cells)[say("place", 1)] = say("stored", 9)
say("swap", cells)[0], n = n, cells[0]
print(cells, n)
n = 83

total = 10
def local_total():
    total = 1
    total += 1
    return total
def bump():
    global total
    total += (1 + 2)
bump(); print(local_total(), total)

if n: print("one line"); print("and more")
else: print("never")
for k in 1, 2: print(k, end=" ")
while n > 80: n -= 1
else: print(n)


class Twice:
    low = high = []
    left = right = say("in a class", 4)
    (p, q) = r = 1, 2


print([name for name in vars(Twice) if not name.startswith("__")], Twice.low is Twice.high)
print(range(3), range(1, n + 1), range(n - 1), range(-3, -1), range(0), range(2, 9, 3), range(n - 1 + 1))
print(sum(k * k for k in range(4)), sum(k for k in range(1, n - 1)), sum(k for k in cells), sum(0.1 for _ in range(10)))
print([head for head, *_ in ["ab", "cd"]], (lambda: 1)(), (lambda v, /, w=2: v if v else w)(0))


def ticks():
    yield
    got = yield 1, 2
    yield got


clock = ticks()
print(next(clock), next(clock), clock.send("sent"))
