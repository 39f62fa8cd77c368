"""Runs a learner's program on one input as a judge would, in the page or under `check`."""

import atexit
import builtins
import importlib
import io
import json
import os
import sys
import threading
from types import CodeType, SimpleNamespace
from typing import Any, Callable, Dict, Optional

FILE = "main.py"
USUAL_DEPTH = 1000
# No route is nearly this long, so recursion past it has no end.
MAX_DEPTH = 20_000
HARNESS_DEPTH = 12
KEPT_BYTES = 2000
# LeetCode imports these, and all that is in them. Where two have the same name, the later one wins.
PRELOADED = "typing string re collections heapq bisect copy math random itertools functools operator sys".split()
set_depth = sys.setrecursionlimit


class Flood(BaseException):
    pass


class Overdue(BaseException):
    pass


class NoEntry(BaseException):
    pass


class Sink(io.RawIOBase):
    """Keeps the two ends of what is printed."""

    def __init__(self, most: float) -> None:
        self.most, self.count, self.head, self.tail = most, 0, b"", b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        data, room = bytes(data), KEPT_BYTES - len(self.head)
        self.count += len(data)
        self.head += data[:room]
        self.tail = (self.tail + data[room:])[-KEPT_BYTES:]
        if self.count > self.most:
            raise Flood
        return len(data)

    def text(self) -> str:
        gap = "\n…\n" if self.count > 2 * KEPT_BYTES else ""
        return (self.head + gap.encode() + self.tail).decode(errors="replace")


class Source(io.BytesIO):
    def fileno(self) -> int:
        return 0


def as_text(stream: Any) -> io.TextIOWrapper:
    text = io.TextIOWrapper(stream, encoding="utf-8", newline="\n", write_through=True)
    text.mode = "w" if isinstance(stream, Sink) else "r"
    return text


class Judge:
    """What the program sees of the world, until `leave`."""

    # A cache written in Python takes a frame of its own at every level.
    frames_a_call = 1

    def __init__(self, task: Dict[str, Any]) -> None:
        self.board, self.sink = task["input"].encode(), Sink(task["maxOutput"])
        self.stdin = Source(self.board)
        self.file: Optional[str] = None
        self.depth = USUAL_DEPTH
        self.originals: list = []
        self.builtins = dict(vars(builtins))
        self.at_exit: list = []
        stdin, stdout = as_text(self.stdin), as_text(self.sink)
        read, write, fstat = os.read, os.write, os.fstat
        sinks: Dict[int, Callable[[bytes], int]] = {1: self.sink.write, 2: len}
        for holder, name, value in [
            (sys, "stdin", stdin),
            (sys, "__stdin__", stdin),
            (sys, "stdout", stdout),
            (sys, "__stdout__", stdout),
            (atexit, "register", self.register),
            (sys, "stderr", as_text(Sink(float("inf")))),
            (sys, "argv", [FILE]),
            (sys, "platform", "linux"),
            (sys, "setrecursionlimit", self.allow_depth),
            (builtins, "open", self.open),
            (builtins, "exit", sys.exit),
            (builtins, "quit", sys.exit),
            (io, "open", self.open),
            (os, "read", lambda file, count: self.stdin.read(count) if file == 0 else read(file, count)),
            (os, "write", lambda file, data: sinks[file](data) if file in sinks else write(file, data)),
            (os, "fstat", lambda file: SimpleNamespace(st_size=len(self.board)) if file == 0 else fstat(file)),
            (os, "_exit", sys.exit),
            # A thread is only ever started for its larger stack.
            (threading, "stack_size", lambda size=0: 0),
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", lambda thread, timeout=None: None),
        ]:
            self.replace(holder, name, value)
        self.allow_depth(USUAL_DEPTH)

    def replace(self, holder: Any, name: str, value: Any) -> None:
        self.originals.append((holder, name, getattr(holder, name, None)))
        setattr(holder, name, value)

    def allow_depth(self, depth: int) -> None:
        self.depth = min(depth, MAX_DEPTH)
        set_depth(self.depth * self.frames_a_call + HARNESS_DEPTH)

    def open(self, file: Any, mode: str = "r", *_: Any, **__: Any) -> Any:
        if file not in (0, 1, "/dev/stdin", "/dev/stdout"):
            self.file = self.file or str(file)
        stream = Source(self.board) if "r" in mode else self.sink
        return stream if "b" in mode else as_text(stream)

    def register(self, function: Callable, *args: Any, **named: Any) -> Callable:
        self.at_exit.append(lambda: function(*args, **named))
        return function

    def leave(self) -> None:
        # The program may have put a buffer of its own there.
        for finish in [*reversed(self.at_exit), lambda: sys.stdout.flush()]:
            try:
                finish()
            except (Exception, Flood):
                pass
        for holder, name, value in reversed(self.originals):
            setattr(holder, name, value)
        vars(builtins).update(self.builtins)
        for name in vars(builtins).keys() - self.builtins.keys():
            delattr(builtins, name)
        set_depth(USUAL_DEPTH)


def answer_of(value: Any) -> str:
    """A judge compares values, so 4.0 is 4."""
    is_whole = isinstance(value, float) and value.is_integer()
    return str(int(value) if is_whole else value)[:KEPT_BYTES]


def line_of(error: BaseException) -> Optional[int]:
    """Takes the traceback apart from its far end, since freeing a long one whole would recurse in C."""
    traces = [error.__traceback__]
    while traces[-1]:
        traces.append(traces[-1].tb_next)
    line = None
    traces.pop()
    while traces:
        trace = traces.pop()
        trace.tb_next = None
        line = line or (trace.tb_lineno if trace.tb_frame.f_code.co_filename == FILE else None)
    return line


def crash_of(error: BaseException) -> Dict[str, Any]:
    line = line_of(error)
    kinds = {Flood: "flood", NoEntry: "noEntry", RecursionError: "recursion", MemoryError: "memory"}
    kinds[Overdue] = "timeout"
    kind, message = kinds.get(type(error), "exception"), f"{type(error).__name__}: {error}"[:300]
    if isinstance(error, NoEntry):
        message = str(error)
    elif isinstance(error, ModuleNotFoundError):
        kind, message = "missingModule", str(error.name)
    elif isinstance(error, SyntaxError) and error.filename == FILE:
        kind, message, line = "syntax", f"{type(error).__name__}: {error.msg}", error.lineno
    return {"kind": kind, "message": message, "line": line}


def preloaded_names() -> Dict[str, Any]:
    """Asked for anew in each run, since the judge has replaced some of them."""
    modules = {name: importlib.import_module(name) for name in PRELOADED}
    names: Dict[str, Any] = {}
    for module in modules.values():
        members = vars(module)
        public = members.get("__all__") or [name for name in members if not name.startswith("_")]
        # `math.pow` must not hide the built-in one. A name that loads lazily is left out, since it would cost time.
        names.update((name, members[name]) for name in public if name in members and name not in vars(builtins))
    return {**names, **modules}


def entry_in(names: Dict[str, Any], call: Dict[str, Any]) -> Callable:
    name = call["name"]
    if call["isMethod"] and hasattr(names.get("Solution"), name):
        return getattr(names["Solution"](), name)
    if callable(names.get(name)):
        return names[name]
    raise NoEntry(f"{name}({', '.join(parameter for parameter, _ in call['parameters'])})")


def run(
    task: Dict[str, Any],
    compiled: Callable[[], CodeType],
    prepare: Callable[[Judge], None] = lambda judge: None,
    before_call: Callable[[], None] = lambda: None,
) -> Dict[str, Any]:
    call = task.get("call")
    # A judge that calls a function imports the file, so a `main` beside it does not run.
    names: Dict[str, Any] = {"__name__": "solution" if call else "__main__", "__file__": FILE}
    result: Dict[str, Any] = {"millis": 0}
    arguments = json.loads(f"[{task['input']}]") if call else []
    judge = Judge(task)
    try:
        prepare(judge)
        if call and call["isMethod"]:
            names.update(preloaded_names())
            # Solutions written for LeetCode recurse deeply without raising the limit.
            judge.allow_depth(MAX_DEPTH)
        exec(compiled(), names)
        if call:
            entry = entry_in(names, call)
            before_call()
            result["returned"] = answer_of(entry(*arguments))
    except SystemExit as error:
        if error.code or call:
            result["crash"] = crash_of(error)
    except BaseException as error:
        result["crash"] = crash_of(error)
    finally:
        judge.leave()
        # Its functions hold it in a cycle, with a table that may be large.
        names.clear()
    return {**result, "output": judge.sink.text(), "file": judge.file}
