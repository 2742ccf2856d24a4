class Box:
    def __init__(self, *items):
        self.items = items

    def __enter__(self):
        return self.items

    def __exit__(self, *error):
        print("left", self.items)


cells, box = [0], Box(0)
with (Box(1)) as x, Box(2, (3, 4)) as (y, (z, *rest)), Box(5) as cells[0], Box(6) as box.last:
    print(x, y, z, rest, cells, box.last)
with (
    Box(": as") as a,  # a comment, with: as
    # another
    Box(f"{x[0]:{"<"}3}'") as b,
):
    print(a, b)
with(Box(7), Box(8)): print("both")
with (held := Box(9)): print(held.items)
with (lambda: box)() if x else None as [only]: print(only)
with Box(10) as (lambda: box)().last: print(box.last)

marks = {"twice": lambda f: lambda: f() * 2}


@(lambda f: lambda: f() + "!")
@marks["twice"]
def greet():
    return "hi"


for item in *x, *"ab", greet():
    match item, y:
        case 1, _:
            print("one")
        case other, 2:
            print(other)
text = """
with this as text:
@not a decorator
"""
print(text)
try:
    with ((box, box)), box: pass
except TypeError:
    try:
        with ((box, box)): pass
    except TypeError:
        print("a tuple is no manager")
