SUM = 3
xor = 5
np = "not numpy"
lst = [1]
T, M = 6, 2
año, π = 2026, 3.14
print(SUM, xor ^ xor, xor ^ T, np, lst, 1 < M > (0), año, π, f"{año=} {SUM}")


def first(list):
    if not list:
        raise TypeError("empty")
    return list[0]


def letters(word):
    return list(word)


print(first(list=letters("ab")), first([4]), isinstance(lst, list))
list = list("xy")
list.append("z")
print(list)


class Shelf:
    def __init__(self):
        self.größe = 2
        self.SUM = 4

    def list(self):
        return [self.größe, self.SUM]


def cold(function):
    return lambda: function() + 1


@cold
def answer():
    return 41


print(Shelf().list(), answer())
match = type = 1
print(match, type)
show = print
print = lambda value: show("<", value, ">")
print("wrapped")
