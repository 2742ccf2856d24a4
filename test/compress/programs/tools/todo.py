import json
from dataclasses import asdict, dataclass, field
from enum import Enum, unique
from itertools import count
from typing import Callable

ids = count(1)
COMMANDS: dict[str, Callable[..., None]] = {}


@unique
class Priority(Enum):
    LOW = "l"
    HIGH = "h"


@dataclass
class Task:
    """Something to do."""

    title: str
    priority: str = Priority.LOW.name
    tags: list[str] = field(default_factory=list)
    id: int = field(default_factory=lambda: next(ids))
    done: bool = False


tasks: list[Task] = []
command = [lambda f: COMMANDS.setdefault(f.__name__.rstrip("_"), f)]


@command[0]
def add(priority, *words):
    "Adds a task."
    tags = [w.removeprefix("#") for w in words if w.startswith("#")]
    tasks.append(Task(" ".join(w for w in words if w[0] != "#"), Priority(priority).name, tags))


@command[0]
def done(number):
    "Ticks one off."
    next(t for t in tasks if t.id == int(number)).done = True


@command[0]
def list_():
    "Shows them all."
    for t in sorted(tasks, key=lambda t: (t.done, t.priority)):
        print(f"[{'x' if t.done else ' '}] {t.id}. {t.title:.<20.18}", *t.tags)


def help(*_):
    for name, f in COMMANDS.items():
        print(f"  {name:6}{f.__doc__}")


while words := input("todo> ").split():
    try:
        COMMANDS.get(words[0], help)(*words[1:])
    except (TypeError, ValueError, StopIteration) as error:
        print("✗", repr(error))
print(tasks[0], json.dumps([asdict(t) for t in tasks], ensure_ascii=False), sep="\n")
