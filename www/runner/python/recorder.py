"""Notes a program's reads and writes, in the log that `src/debug/recording/log.rs` describes."""

import math
import sys
import time
from array import array
from collections import deque
from itertools import islice
from types import FrameType
from typing import Any, Dict, Iterable, List, Optional, Tuple

from harness import Overdue

LISTS = (list, deque, array, bytearray)
CONTAINERS = (*LISTS, tuple, dict)
MAX_LINES = 100_000
# On a slow device it stops sooner, so that the log arrives before the run's time is up.
MAX_SECONDS = 6
LONGEST_VALUE = 300
TOO_LARGE = 10**LONGEST_VALUE
# A cell's own few entries, which an unpacking or any call reads together.
MAX_IN_A_CELL = 4
LONGEST_VARIABLE = 12
Names = Tuple[str, ...]


def plain(value: Any) -> str:
    if isinstance(value, int) and abs(value) >= TOO_LARGE:
        power, fraction = divmod(math.log10(abs(value)), 1)
        return f"≈{math.copysign(10**fraction, -(value < 0)):.2f}e{power:.0f}"
    text = " ".join(str(value).split()).lstrip("@")
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def plain_key(key: Any) -> str:
    """A cached method's key begins with `self`, which is no part of the cell's address."""
    if not isinstance(key, tuple):
        return plain(key)
    return ", ".join(plain(part) for part in key if type(part).__name__ != "Solution")


def described(variables: Iterable[Tuple[str, Any]]) -> str:
    scalars = ((name, plain(value)) for name, value in variables if isinstance(value, (int, float, str)))
    return " ".join(f"{name}={text}" for name, text in scalars if len(text) <= LONGEST_VARIABLE)


def variables_in(frame: FrameType, names: Names) -> str:
    return described((name, frame.f_locals.get(name, frame.f_globals.get(name))) for name in names)


class Recorder:
    def __init__(self, reach: int) -> None:
        self.reach, self.max_lines, self.deadline = reach, MAX_LINES, time.monotonic() + MAX_SECONDS
        self.restart()

    def restart(self) -> None:
        self.lines: List[str] = []
        # A cache's write is shown on the line that gave its value.
        self.return_line = 0
        # Holding them keeps their ids from being used again.
        self.seen: Dict[int, Tuple[int, Any]] = {}
        self.homes: Dict[int, Tuple[int, str]] = {}
        self.lengths: Dict[int, int] = {}
        self.named: Dict[str, Any] = {}
        # For each list that is being built: where its next item's part of the log begins, and each item's reads.
        self.unfinished: List[Tuple[int, List[List[str]]]] = []
        self.finished: Tuple[Any, List[List[str]]] = (None, [])
        self.last_slice: Tuple[Any, Any, range] = (None, None, range(0))
        self.slice_mark = 0

    def is_full(self) -> bool:
        return len(self.lines) >= self.max_lines

    def note(self, *fields: Any) -> None:
        may_stop = fields[0] in ("loop", "call")
        if may_stop and time.monotonic() > self.deadline:
            self.max_lines = 0
        if not self.is_full():
            self.lines.append("\t".join(map(str, fields)))
        elif may_stop:
            raise Overdue

    def log(self) -> str:
        if self.is_full():
            return "\n".join([*self.lines, "cut"])
        for container in {id(it): it for it in self.named.values() if id(it) not in self.homes}.values():
            self.note_end(container, 0)
        return "\n".join(self.lines)

    def note_end(self, container: Any, depth: int) -> None:
        for key, value in self.entries(container, depth == 0):
            if not isinstance(value, CONTAINERS):
                self.note("end", self.see(container), plain_key(key), plain(value))
            elif depth < 3:
                self.note("end", self.see(container), plain_key(key), f"@{self.see(value)}")
                self.note_end(value, depth + 1)

    def entries(self, container: Any, is_outermost: bool) -> List[Tuple[Any, Any]]:
        if isinstance(container, dict):
            return list(container.items())
        is_flat = is_outermost and container and not isinstance(container[0], CONTAINERS)
        return list(enumerate(islice(container, self.reach**2 if is_flat else self.reach)))

    def see(self, container: Any, word: str = "hold", where: Tuple = (), is_outermost: bool = False) -> int:
        if id(container) not in self.seen:
            self.seen[id(container)] = len(self.seen), container
            self.lengths[id(container)] = len(container)
            is_built = self.finished[0] is container
            self.note_entries(word, container, self.entries(container, is_outermost or is_built), container, where)
        return self.seen[id(container)][0]

    def note_entries(self, word: str, container: Any, entries: List[Tuple[Any, Any]], source: Any, where: Tuple) -> None:
        """They come from the list `source`. If that has just been built, each follows the reads that made it."""
        built, reads = self.finished
        if built is source:
            self.finished = None, []
        for index, (key, value) in enumerate(entries):
            if built is source and len(reads) == len(source):
                self.lines += reads[index]
            self.access(word, container, key, value, where)

    def access(self, word: str, container: Any, key: Any, value: Any, where: Tuple) -> None:
        """`where` is the line, and for a write the variables."""
        number = self.see(container)
        if not isinstance(value, CONTAINERS):
            return self.note(word, number, plain_key(key), plain(value), *where)
        home = number, plain_key(key)
        is_far = isinstance(container, LISTS) and key >= self.reach and self.finished[0] is not value
        if self.homes.get(id(value)) == home or (is_far and word != "read"):
            return None
        self.homes[id(value)] = home
        own, its = {"read": ("hold", "hold"), "write": ("write", "make")}.get(word, (word, word))
        return self.note(own, *home, f"@{self.see(value, its, where)}")

    def name(self, container: Any, name: Optional[str], word: str, where: Tuple) -> None:
        number = self.see(container, word, where, is_outermost=True)
        if name and self.named.get(name) is not container:
            self.named[name] = container
            self.note("name", number, name)

    def note_growth(self, container: Any, where: Tuple) -> None:
        known, self.lengths[id(container)] = self.lengths[id(container)], len(container)
        for key in range(known, min(len(container), known + self.reach**2)):
            self.access("write", container, key, container[key], where)

    def at(self, container: Any, line: int, name: Optional[str], names: Names = ()) -> Any:
        if not isinstance(container, CONTAINERS) or self.is_full():
            return container
        self.name(container, name, "hold", ())
        return Watched(self, container, (line, variables_in(sys._getframe(1), names)) if names else (line,))

    def assigned(self, value: Any, line: int, name: str, names: Names) -> None:
        if isinstance(value, LISTS) and not self.is_full():
            where = line, variables_in(sys._getframe(1), names)
            self.name(value, name, "make", where)
            self.note_growth(value, where)

    def whole(self, value: Any, line: int, most: int) -> Any:
        """For a list that is read all at once."""
        part, container, keys = self.last_slice
        if value is part and MAX_IN_A_CELL < len(keys) <= most:
            for key, entry in zip(keys, value):
                self.access("read", container, key, entry, (line,))
        elif isinstance(value, CONTAINERS) and id(value) in self.seen and len(value) <= most:
            for key, entry in self.entries(value, False):
                self.access("read", value, key, entry, (line,))
        return value

    def each(self, value: Any, line: int, is_slice: bool) -> Iterable:
        """For a list that a comprehension runs through, which reads an entry for each item."""
        part, container, keys = self.last_slice
        if value is part and is_slice:
            self.lines[self.slice_mark :] = [it for it in self.lines[self.slice_mark :] if not it.startswith("read")]
            pairs = zip(keys, value)
        elif isinstance(value, list) and id(value) in self.seen:
            container, pairs = value, enumerate(value)
        else:
            return value
        return (self.access("read", container, key, entry, (line,)) or entry for key, entry in pairs)

    def returning(self, value: Any, line: int) -> Any:
        self.return_line = line
        return value

    def start(self) -> None:
        self.unfinished.append((len(self.lines), []))

    def item(self, value: Any) -> Any:
        """Holds an item's reads back until it is stored."""
        mark, reads = self.unfinished.pop()
        recent = self.lines[mark:]
        own = [] if "call" in recent or self.is_full() else [line for line in recent if line.startswith("read")]
        if own:
            self.lines[mark:] = [line for line in recent if not line.startswith("read")]
        reads.append(own)
        self.unfinished.append((len(self.lines), reads))
        return value

    def built(self, _: None, value: Any) -> Any:
        self.finished = value, self.unfinished.pop()[1]
        return value


class Watched:
    """Stands in for a container for the length of one access."""

    def __init__(self, recorder: Recorder, container: Any, where: Tuple) -> None:
        self.recorder, self.container, self.where = recorder, container, where

    def noted(self, word: str, key: Any, value: Any) -> Any:
        if not isinstance(self.container, dict):
            # An index may be negative, or a boolean.
            key = int(key) % len(self.container)
        self.recorder.access(word, self.container, key, value, self.where)
        return value

    def __getitem__(self, key: Any) -> Any:
        value = self.container[key]
        if not isinstance(key, slice):
            return self.noted("read", key, value)
        keys = range(len(self.container))[key]
        self.recorder.last_slice, self.recorder.slice_mark = (value, self.container, keys), len(self.recorder.lines)
        for at in keys if len(keys) <= MAX_IN_A_CELL else ():
            self.noted("read", at, self.container[at])
        return value

    def __setitem__(self, key: Any, value: Any) -> None:
        length = len(self.container)
        self.container[key] = value
        if not isinstance(key, slice):
            return self.noted("write", key, value)
        # A slice of another length moves all that follows it.
        keys = range(length)[key] if len(self.container) == length else range(key.indices(length)[0], len(self.container))
        entries = [(at, self.container[at]) for at in keys[: self.recorder.reach**2]]
        self.recorder.lengths[id(self.container)] = len(self.container)
        return self.recorder.note_entries("write", self.container, entries, value, self.where)

    def __delitem__(self, key: Any) -> None:
        del self.container[key]

    def append(self, value: Any) -> None:
        self.extend([value])

    def extend(self, values: Iterable) -> None:
        self.recorder.lengths[id(self.container)] = len(self.container)
        self.container.extend(values)
        self.recorder.note_growth(self.container, self.where)

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self.container else default

    def setdefault(self, key: Any, default: Any = None) -> Any:
        word = "read" if key in self.container else "write"
        return self.noted(word, key, self.container.setdefault(key, default))
