"""Prints, as JSON, the names that CPython has. python-names.js turns them into a source file."""

import abc
import builtins
import collections
import copy
import datetime
import enum
import fractions
import functools
import importlib
import itertools
import io
import json
import operator
import random
import re
import statistics
import sys
import textwrap
import time

import numpy

LIBRARY_MODULES = """
    abc bisect collections copy dataclasses datetime enum fractions functools heapq itertools json math operator
    random re statistics string sys textwrap time
""".split()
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
    ordered = collections.OrderedDict()
    containers = [
        "", "é", b"", [], (), {}, {}.keys(), {}.values(), {}.items(), set(), frozenset(), range(0),
        collections.Counter(), collections.defaultdict(), collections.deque(), vars(Plain), numpy.array([[0]]),
        ordered, ordered.keys(), ordered.values(), ordered.items(),
    ]
    yield from containers
    yield from map(iter, containers)
    yield from (reversed(each) for each in containers if not isinstance(each, (set, frozenset)))
    yield from [
        object(), Sample, None, NotImplemented, 0, False, 0.0, slice(0), type(sys)(""), sys.stdout,
        enumerate([]), filter(None, []), map(id, []), zip(), iter(int, 0), (each for each in []),
        property(), staticmethod(len), classmethod(len), super(Plain, Plain()), ..., exit,
        len, str.upper, [].__len__, list.__len__, waiting, Plain().method, functools.cache(waiting),
        coroutine, caught_traceback(), random.Random(), numpy.int64(0), numpy.float64(0), numpy.True_,
        vars(dict)["fromkeys"], vars(type)["__name__"], vars(slice)["start"],
    ]


def module_samples():
    """The same for the types of the library's modules."""
    pattern = re.compile("")
    groups = itertools.groupby([0])
    return [
        pattern, pattern.match(""), pattern.scanner(""), re.IGNORECASE, textwrap.TextWrapper(),
        datetime.date.min, datetime.time.min, datetime.datetime.min, datetime.timedelta(), datetime.UTC,
        datetime.tzinfo(), datetime.date.min.isocalendar(), time.gmtime(0),
        fractions.Fraction(), abc.ABC, enum.Enum, enum.auto(),
        collections.namedtuple("Pair", "first").first,
        functools.partial(len), functools.cmp_to_key(len), functools.cached_property(waiting), functools.Placeholder,
        operator.attrgetter("a"), operator.itemgetter(0), operator.methodcaller("a"),
        groups, next(groups)[1], itertools.tee([])[0], itertools.count(), itertools.repeat(0), itertools.chain(),
        itertools.product(), itertools.zip_longest(), itertools.compress([], []),
        *(make([]) for make in [itertools.accumulate, itertools.cycle, itertools.pairwise, itertools.permutations]),
        *(make([], 1) for make in [itertools.batched, itertools.islice, itertools.combinations]),
        itertools.combinations_with_replacement([], 1),
        *(make(id, []) for make in [itertools.dropwhile, itertools.takewhile, itertools.filterfalse, itertools.starmap]),
    ]


def full_name(kind):
    return kind.__name__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__name__}"


def attributes(sample, inherited):
    """A name that `dir` lists, but that cannot be read, ends in a question mark."""
    names = set(dir(type(sample))) | (set() if isinstance(sample, type) else set(dir(sample)))
    return [name if hasattr(sample, name) else name + "?" for name in sorted(names - set(inherited))]


def inherited_by(sample):
    """The names that eml-ts finds through the base of the sample's type."""
    kind = type(sample)
    return dir(kind.__base__ if kind.__base__ in (dict, tuple, type, datetime.date, random.Random) else object)


def attributes_by_type():
    table = {full_name(type(each)): attributes(each, inherited_by(each)) for each in [*samples(), *module_samples()]}
    table["object"] = dir(object)
    table["_io._IOBase"] = attributes(io.IOBase.__base__(), dir(object))
    table["class"] = [name for name in attributes(Plain(), dir(object)) if name != "method"]
    exceptions = [kind for kind in vars(builtins).values() if isinstance(kind, type) and issubclass(kind, BaseException)]
    for kind in exceptions:
        if not issubclass(kind, BaseExceptionGroup):
            table[kind.__name__] = attributes(kind.__new__(kind), dir(kind.__base__))
    for error in [json.JSONDecodeError("", "", 0), re.error(""), copy.Error(), statistics.StatisticsError()]:
        table[full_name(type(error))] = attributes(error, dir(type(error).__base__))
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
