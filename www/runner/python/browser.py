"""What Pyodide needs besides the harness. A worker's stack holds only a few hundred calls that pass
through C, so the usual ways to recurse are kept in Python."""

import ast
import functools
import importlib
import json
import sys
from types import CodeType
from typing import Any, Callable, Dict, Optional, Tuple

import harness
import instrumenter
from recorder import Recorder, Watched, described

sys.modules["_functools"] = None
importlib.reload(functools)
bounded_cache = functools._lru_cache_wrapper

# Loaded now, so that they do not count against a program's time.
for name in harness.PRELOADED:
    importlib.import_module(name)
for name in "js pyodide pyodide_js _pyodide _pyodide_core ctypes _ctypes".split():
    for loaded in [name, *(other for other in sys.modules if other.startswith(f"{name}."))]:
        sys.modules[loaded] = None

codes: Dict[Tuple[str, bool], CodeType] = {}


class Unrolled(ast.NodeTransformer):
    """`sum(go(x) for x in xs)` becomes `sum([...])`, so that `go` is not called from within `sum`."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "id", "") in ("sum", "max", "min") and node.args:
            if isinstance(first := node.args[0], ast.GeneratorExp):
                node.args[0] = ast.copy_location(ast.ListComp(first.elt, first.generators), first)
        return node


def compiled(source: str, records: bool) -> CodeType:
    if (source, records) not in codes:
        tree = Unrolled().visit(ast.parse(source, harness.FILE))
        tree = ast.fix_missing_locations(instrumenter.Instrumenter().visit(tree)) if records else tree
        codes[source, records] = compile(tree, harness.FILE, "exec")
    return codes[source, records]


def whole_cache(function: Callable, recorder: Optional[Recorder]) -> Callable:
    """Twice as fast as the library's in Python, and a table that can be replayed."""
    known: Dict[tuple, Any] = {}

    def plain(*args: Any, **named: Any) -> Any:
        key = (*args, *named.items()) if named else args
        if key not in known:
            known[key] = function(*args, **named)
        return known[key]

    def recorded(*args: Any, **named: Any) -> Any:
        key = (*args, *named.values())
        table = recorder.at(known, function.__code__.co_firstlineno, function.__name__)
        recorder.note("call")
        if key not in known:
            value = function(*args, **named)
            if isinstance(table, Watched):
                table.where = recorder.return_line, described(zip(function.__code__.co_varnames, key))
            table[key] = value
        value = table[key]
        recorder.note("return")
        return value

    wrapper = recorded if recorder else plain
    wrapper.cache_clear, wrapper.cache_info = known.clear, lambda: functools._CacheInfo(0, 0, None, len(known))
    return wrapper


def run_json(text: str) -> str:
    job = json.loads(text)
    task = job["task"]
    recorder = Recorder(task["reach"]) if job.get("records") else None

    def prepare(judge: harness.Judge) -> None:
        def cache(function: Callable, size: Optional[int], *rest: Any) -> Callable:
            judge.frames_a_call = 2
            judge.allow_depth(judge.depth)
            return whole_cache(function, recorder) if size is None or recorder else bounded_cache(function, size, *rest)

        judge.replace(functools, "_lru_cache_wrapper", cache)
        judge.replace(harness.builtins, instrumenter.NAME, recorder)

    # A test call at the top level is not the one to replay.
    before_call = recorder.restart if recorder else lambda: None
    result = harness.run(task, lambda: compiled(job["source"], bool(recorder)), prepare, before_call)
    return json.dumps({**result, "log": recorder and recorder.log()})
