"""Refuse an expression whose meaning depends on an order of evaluation that C does not keep."""

import ast
import functools
import itertools

from tools.translate import model, program
from tools.translate.model import Function


def check(function: Function) -> None:
    """Of two calls that roll dice or change state, one must be an argument of the other."""
    for statement in ast.walk(function.node):
        if not isinstance(statement, ast.stmt):
            continue
        changes = [
            node
            for part in ast.iter_child_nodes(statement)
            if isinstance(part, ast.expr)
            for node in ast.walk(part)
            if isinstance(node, ast.Call) and _call_changes_state(function.module, node)
        ]
        if any(inner not in ast.walk(outer) for outer, inner in itertools.pairwise(changes)):
            reason = "two calls in one statement change the state, and C may swap them"
            raise function.module.refuse(statement, reason)


def _call_changes_state(module: model.Module, call: ast.Call) -> bool:
    match call.func:
        case ast.Attribute(ast.Subscript(owner), column) if isinstance(
            table := program.lookup(module, owner), model.Table
        ):
            cells = table.columns.get(column, {}).values()
            return any(isinstance(cell, Function) and _changes_state(cell) for cell in cells)
    called = program.lookup(module, call.func)
    return isinstance(called, Function) and _changes_state(called)


@functools.cache
def _changes_state(function: Function) -> bool:
    if isinstance(function.result, model.Nothing):
        return True
    if function.module.is_kernel:
        return function.module.name == "dice"
    return any(
        (isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store))
        or (
            isinstance(node, ast.Call)
            and program.lookup(function.module, node.func) is not function
            and _call_changes_state(function.module, node)
        )
        for node in ast.walk(function.node)
    )
