"""Change a document by its structure, mostly with parts of other documents of its kind."""

import contextlib
import copy
import json
import random
from collections import defaultdict

from hulkcore import InvalidMission
from hulkcore.content import files

_SHARE_BY_BYTES = 0.1
_SHARE_OF_SETTING = 0.1
_SETTING = ("header", "mission", "events")
"""These would take most of the changes to a saved game, for their size."""
_NUMBERS = (-1, 0, 1, 2, 7, 99, 127, 128, 255, 256, 360, 10_000, 1 << 15, 1 << 31, 1 << 63, 10**400)
_JUNK = (
    *(None, True, False, 0.5, -0.001, 1e308, float("nan"), float("inf"), [], {}, [[]], [0, 0]),
    *("", " ", "x" * 400, "\x1b[2J", "\ud800", "{0}", "\u0663", "\u00b2", '"""\\', *_NUMBERS),
)


def places(data, path=()):
    """Every container and key, with the names on the way to it. A list's items share a path."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            inner = (*path, key if isinstance(data, dict) else "")
            yield inner, data, key
            yield from places(data[key], inner)


def parsed(data):
    with contextlib.suppress(InvalidMission):
        return files.parse(files.decode(data))
    return None


class Mutator:
    def __init__(self, documents, mutate_bytes):
        self.rng, self.mutate_bytes = random.Random(), mutate_bytes
        self._values, self._entries = defaultdict(list), defaultdict(list)
        for document in documents:
            for path, holder, key in places(document):
                self._values[_name(path)].append(holder[key])
                self._entries[_name(path[:-1])].append((key, holder[key]))

    def document(self, data):
        if self.rng.random() < _SHARE_BY_BYTES or not (document := parsed(data)):
            return self.mutate_bytes(data)
        for _ in range(self.rng.choice([1, 1, 1, 2, 4])):
            self.change(document)
        return json.dumps(document, default=str).encode()

    def change(self, document):
        rng, by_path = self.rng, defaultdict(list)
        skipped = () if rng.random() < _SHARE_OF_SETTING else _SETTING
        for path, holder, key in places({k: v for k, v in document.items() if k not in skipped}):
            by_path[path].append((holder if path[1:] else document, key))
        if not by_path:
            return
        path = rng.choice(list(by_path))
        holder, key = rng.choice(by_path[path])
        match rng.randrange(10):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(rng.choice(_JUNK))
            case 2 | 3:
                self._graft(holder, key, path)
            case 4 | 5:
                holder[key] = copy.deepcopy(rng.choice(self._values[_name(path)] or _JUNK))
            case 6:
                others = [each[name] for pairs in by_path.values() for each, name in pairs]
                alike = [each for each in others if type(each) is type(holder[key])]
                holder[key] = copy.deepcopy(rng.choice(alike))
            case _:
                holder[key] = self._nudged(holder[key])

    def _graft(self, holder, key, path):
        name, value = self.rng.choice(self._entries[_name(path[:-1])] or [(key, holder[key])])
        if isinstance(holder, list):
            holder.insert(key, copy.deepcopy(self.rng.choice([value, holder[key]])))
        else:
            holder[str(name)] = copy.deepcopy(value)

    def _nudged(self, value):
        rng = self.rng
        match value:
            case bool():
                return not value
            case int() | float():
                return rng.choice([value + rng.randint(-3, 3), -value, rng.choice(_NUMBERS)])
            case str():
                return self.mutate_bytes(value.encode(errors="replace")).decode(errors="replace")
            case list():
                return rng.sample(value, rng.randint(0, len(value))) * rng.choice([1, 1, 1, 2, 9])
            case dict():
                return dict(rng.sample(list(value.items()), rng.randint(0, len(value))))
        return rng.choice(_NUMBERS)


def _name(path):
    """The last key, and how many lists deep in it."""
    last = max((place for place, key in enumerate(path) if key), default=0)
    return path[last:]
