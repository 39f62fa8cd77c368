"""Sends a program's accesses, loops and calls through the recorder. Line numbers stay as they were."""

import ast
from typing import Any

from recorder import MAX_IN_A_CELL

NAME = "_puddlejump"
WRITING_METHODS = ("append", "extend", "setdefault")
REDUCERS = ("sum", "max", "min", "any", "all")
MAX_REDUCED = 24
MAX_VARIABLES = 10


def names_in(node: ast.AST) -> list[str]:
    """In the order of the text, without functions and constants."""
    called = {it.func for it in ast.walk(node) if isinstance(it, ast.Call)}
    names = [it for it in ast.walk(node) if isinstance(it, ast.Name) and it not in called]
    names.sort(key=lambda it: (it.lineno, it.col_offset))
    return [it.id for it in names if it.id != "_" and not (it.id.isupper() and len(it.id) > 1)]


def items_of(node: ast.expr) -> bool:
    """Whether it builds a list item by item."""
    if isinstance(node, ast.BinOp):
        return isinstance(node.op, ast.Add) and items_of(node.left) and items_of(node.right)
    if isinstance(node, ast.List):
        return not any(isinstance(it, ast.Starred) for it in node.elts)
    return isinstance(node, ast.ListComp)


def may_read(node: ast.AST) -> bool:
    return any(isinstance(it, ast.Subscript) or getattr(it, "attr", "") == "each" for it in ast.walk(node))


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.loops = 0
        self.loop_names: list[str] = []
        # Those worth showing beside a write of the statement that is being visited.
        self.variables: tuple[str, ...] = ()

    def call(self, place: ast.AST, method: str, *args: Any) -> ast.Call:
        function = ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load())
        values = [arg if isinstance(arg, ast.expr) else ast.Constant(arg) for arg in args]
        return ast.copy_location(ast.Call(function, values, []), place)

    def visit(self, node: Any) -> Any:
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return)):
            self.variables = tuple(dict.fromkeys([*self.loop_names, *names_in(node)]))[:MAX_VARIABLES]
        return super().visit(node)

    def watch(self, node: Any, writes: bool) -> None:
        name = ast.unparse(node.value) if isinstance(node.value, (ast.Name, ast.Attribute)) else None
        node.value = self.call(node, "at", self.visit(node.value), node.lineno, name, self.variables if writes else ())

    def whole(self, node: ast.expr, most: int = MAX_IN_A_CELL) -> ast.expr:
        is_wanted = isinstance(node, ast.Subscript) or (
            most > MAX_IN_A_CELL and isinstance(node, (ast.Name, ast.Attribute))
        )
        return self.call(node, "whole", node, node.lineno, most) if is_wanted else node

    def mark_items(self, node: Any) -> None:
        if isinstance(node, ast.BinOp):
            self.mark_items(node.left)
            self.mark_items(node.right)
        elif isinstance(node, ast.List):
            node.elts = [self.call(it, "item", it) for it in node.elts]
        else:
            node.elt = self.call(node, "item", node.elt)

    def stored(self, node: ast.expr) -> ast.expr:
        """For a value that goes into a variable or a table."""
        if not (items_of(node) and may_read(node)):
            return node
        self.mark_items(node)
        return self.call(node, "built", self.call(node, "start"), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        node.slice = self.visit(node.slice)
        self.watch(node, isinstance(node.ctx, ast.Store))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function, node.func = node.func, ast.Constant(None)
        self.generic_visit(node)
        method, name = getattr(function, "attr", ""), getattr(function, "id", "")
        if method in ("get", *WRITING_METHODS):
            self.watch(function, method != "get")
        else:
            function = self.visit(function)
        node.func = function
        if method == "append":
            node.args = [self.stored(arg) for arg in node.args]
        elif name != "len" and method != "each":
            node.args = [self.whole(arg, MAX_REDUCED if name in REDUCERS else MAX_IN_A_CELL) for arg in node.args]
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        def each(part: ast.expr) -> ast.expr:
            is_list = isinstance(part, (ast.Name, ast.Attribute, ast.Subscript))
            return (
                self.call(part, "each", part, part.lineno, isinstance(getattr(part, "slice", None), ast.Slice))
                if is_list
                else part
            )

        if isinstance(node.iter, ast.Call) and getattr(node.iter.func, "id", "") in ("zip", "enumerate"):
            node.iter.args = [each(arg) for arg in node.iter.args]
        node.iter = each(node.iter)
        return self.generic_visit(node)

    def visit_Assign(self, node: Any) -> Any:
        targets = getattr(node, "targets", None) or [node.target]
        unpacks = isinstance(targets[0], (ast.Tuple, ast.List))
        named = [
            ast.unparse(it) for it in getattr(targets[0], "elts", targets) if isinstance(it, (ast.Name, ast.Attribute))
        ]
        named = [name for name in named if name.replace(".", "").isidentifier()]
        if node.value is None:
            return node
        self.generic_visit(node)
        if not isinstance(node, ast.AugAssign):
            node.value = self.whole(node.value) if unpacks else self.stored(node.value)
        notes = [
            self.call(node, "assigned", self.loaded(name, node), node.lineno, name, self.variables) for name in named
        ]
        return [node, *(ast.copy_location(ast.Expr(note), node) for note in notes)]

    visit_AugAssign = visit_AnnAssign = visit_Assign

    def loaded(self, name: str, place: ast.AST) -> ast.expr:
        expression = ast.parse(name, mode="eval").body
        for part in ast.walk(expression):
            ast.copy_location(part, place)
        return expression

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        outer = self.loop_names
        self.loop_names = outer + (names_in(node.target) if isinstance(node, ast.For) else [])
        self.generic_visit(node)
        self.loop_names = outer
        self.loops += 1
        node.body.insert(0, ast.Expr(self.call(node, "note", "loop", self.loops, node.lineno, node.end_lineno)))
        return node

    visit_While = visit_For

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        node.value = node.value and self.call(node, "returning", node.value, node.lineno)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        # A generator's calls do not nest, and a cache notes its own.
        if not node.decorator_list and not any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in ast.walk(node)):
            enter, leave = (ast.Expr(self.call(node, "note", word)) for word in ("call", "return"))
            node.body = [enter, ast.Try(node.body, [], [], [leave])]
        return node
