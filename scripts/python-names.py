"""Prints, as JSON, the names that CPython has. python-names.js turns them into a source file."""

import builtins
import collections
import functools
import importlib
import json
import random
import sys

import numpy

LIBRARY_MODULES = ["collections", "json", "math", "random", "string", "sys", "time"]
SCRIPT_GLOBALS = ["__builtins__", "__cached__", "__file__"]
PROJECTION_GLOBALS = ["functools", "np"]
CLASS_VARIABLES = ["__class__", "__firstlineno__", "__qualname__"]


class Plain:
    def method(self):
        pass


class Sample:
    """Stands for `type`. Asking a class for its attributes adds some, so `Plain` must not be asked."""


async def waiting():
    pass


def caught_traceback():
    try:
        raise ValueError
    except ValueError as error:
        return error.__traceback__


def samples():
    """One value of each type that a program can get hold of, but for the exceptions."""
    coroutine = waiting()
    coroutine.close()
    containers = [
        "", "é", b"", [], (), {}, {}.keys(), {}.values(), {}.items(), set(), frozenset(), range(0),
        collections.Counter(), collections.defaultdict(), collections.deque(), vars(Plain), numpy.array([[0]]),
    ]
    yield from containers
    yield from map(iter, containers)
    yield from (reversed(each) for each in containers if not isinstance(each, (set, frozenset)))
    yield from [
        object(), Sample, None, NotImplemented, 0, False, 0.0, slice(0), type(sys)(""), sys.stdout,
        enumerate([]), filter(None, []), map(id, []), zip(), iter(int, 0), (each for each in []),
        collections.Counter().elements(),
        len, str.upper, [].__len__, list.__len__, waiting, Plain().method, functools.cache(waiting),
        coroutine, caught_traceback(), random.Random(), numpy.int64(0), numpy.float64(0), numpy.True_,
    ]


def full_name(kind):
    return kind.__name__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__name__}"


def attributes(sample, inherited):
    """A name that `dir` lists, but that cannot be read, ends in a question mark."""
    names = set(dir(type(sample))) | (set() if isinstance(sample, type) else set(dir(sample)))
    return [name if hasattr(sample, name) else name + "?" for name in sorted(names - set(inherited))]


def attributes_by_type():
    table = {full_name(type(sample)): attributes(sample, dir(object)) for sample in samples()}
    table["object"] = dir(object)
    table["class"] = [name for name in attributes(Plain(), dir(object)) if name != "method"]
    exceptions = [kind for kind in vars(builtins).values() if isinstance(kind, type) and issubclass(kind, BaseException)]
    for kind in exceptions:
        if not issubclass(kind, BaseExceptionGroup):
            table[kind.__name__] = attributes(kind.__new__(kind), dir(kind.__base__))
    table["json.decoder.JSONDecodeError"] = attributes(json.JSONDecodeError("", "", 0), dir(ValueError))
    return {name: names for name, names in sorted(table.items()) if names}


if sys.version_info[:2] != (3, 14):
    sys.exit(f"CPython 3.14 is needed, and this is {sys.version.split()[0]}")

json.dump(
    {
        "builtins": sorted(dir(builtins) + SCRIPT_GLOBALS + PROJECTION_GLOBALS + CLASS_VARIABLES),
        "modules": sorted(sys.stdlib_module_names | {"__main__", "numpy"}),
        "members": {name: dir(importlib.import_module(name)) for name in LIBRARY_MODULES},
        "attributes": attributes_by_type(),
    },
    sys.stdout,
)
