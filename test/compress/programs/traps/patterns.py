class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y


class Keys:
    QUIT = "q"


def describe(thing):
    match thing:
        case None | True:
            return "a singleton"
        case 0 | -1 as small:
            return f"small {small}"
        case Keys.QUIT:
            return "quit"
        case int(n) if n > 100:  # the guard sees the name
            return f"big {n}"
        case float() | int():
            return "a number"
        case []:
            return "empty"
        case ["go", ("north" | "south") as way]:
            return "going " + way
        case [first, *middle, last]:
            return f"{first} {middle} {last}"
        case {"kind": kind}:
            return "kind " + kind
        case Point(x=0, y=y):
            return f"on the axis at {y}"
        case other:
            return "some " + type(other).__name__


for each in None, True, 1, 0, -1, "q", 500, 2.5, (), ["go", "south"], (1, 2, 3, 4), "ab", {"kind": "k"}, {}, Point(0, 2), Point(1, 2):
    print(describe(each))

for n in range(1, 6):
    match (n % 2, n % 3):
        case 0, _:
            print("even")
        case _, 0:
            print("triple")
