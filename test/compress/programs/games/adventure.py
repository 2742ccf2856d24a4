import textwrap
from dataclasses import dataclass
from typing import TypedDict


class Room(TypedDict):
    text: str
    exits: dict[str, str]
    items: list[str]


@dataclass
class Key:
    door: str
    uses: int


ROOMS: dict[str, Room] = {
    "hall": Room(text="A draughty hall, hung with portraits of people who look as if they disapprove.", exits={"north": "study"}, items=["lamp"]),
    "study": {
        "text": """Books lie everywhere.
                   A trapdoor leads down.""",
        "exits": {"south": "hall", "down": "cellar"},
        "items": ["key", "quill"],
    },
    "cellar": {"text": "It is dark.", "exits": {}, "items": []},
}
here = "hall"
bag = []


def look():
    room = ROOMS[here]
    print(here.title(), "=" * len(here), textwrap.fill(" ".join(room["text"].split()), 40), sep="\n")
    if room["items"]:
        print("You see:", ", ".join(room["items"]))


def go(way):
    global here
    match ROOMS[here]["exits"].get(way), Key("cellar", bag.count("key")):
        case None, _:
            print("You can't go that way.")
        case "cellar", Key(door, 0):
            print(f"The {door} is locked.")
        case place, _:
            here = place
            look()


look()
while here != "cellar":
    match input("> ").lower().split():
        case []:
            pass
        case ["go", way]:
            go(way)
        case ["take" | "get", *things] if set(things) <= set(ROOMS[here]["items"]):
            bag += things
            ROOMS[here]["items"][:] = [x for x in ROOMS[here]["items"] if x not in things]
        case [verb, *_]:
            print(f"I don't know how to {verb!r} that.")
print(f"{bag=}")
