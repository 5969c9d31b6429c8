"""Translate the body of one function."""

import ast
import itertools
from collections.abc import Callable

from tools.translate import lean, model
from tools.translate.expressions import Scope, Value
from tools.translate.model import Function, Scalar

Lines = list[str]
_OnYield = Callable[[Value], Lines]


class FunctionWriter:
    def __init__(self, function: Function, twins: lean.Twins, *, is_lean: bool = False) -> None:
        self.function, self.twins, self.is_lean = function, twins, is_lean
        self.locals: dict[str, str] = {}
        self._numbers = itertools.count(1)

    def lines(self) -> Lines:
        function = self.function
        scope = Scope(function.module, "v_", self.twins if self.is_lean else None)
        scope.variables = {
            name: Value(f"v_{name}", declared) for name, declared in function.parameters.items()
        }
        body = self._block(scope, function.node.body, None)
        if function.is_also_lean and not self.is_lean:
            body = self._hand_over() + body
        name = self.twins.name_for(function) if self.is_lean else function.c_name
        declarations = [f"cdef {c_type} {name}" for name, c_type in self.locals.items()]
        return [
            f"# {function.module.place(function.node)}",
            header(name, function.result, function.parameters),
            *indented(declarations + body),
        ]

    def _hand_over(self) -> Lines:
        function = self.function
        twin = self.twins.name_for(function)
        if twin == function.c_name:
            raise function.module.refuse(function.node, "its file is not one of the busy ones")
        call = f"{twin}({', '.join(f'v_{name}' for name in function.parameters)})"
        is_void = isinstance(function.result, model.Nothing)
        handing = [call, "return"] if is_void else [f"return {call}"]
        return ["if v_g.mission.is_lean:", *indented(handing)]

    def _block(self, scope: Scope, body: list[ast.stmt], on_yield: _OnYield | None) -> Lines:
        lines = [line for node in body for line in self._statement(scope, node, on_yield)]
        return lines or ["pass"]

    def _statement(self, scope: Scope, node: ast.stmt, on_yield: _OnYield | None) -> Lines:
        match node:
            case ast.Expr(ast.Constant(str())) | ast.Pass():
                return []
            case ast.Expr(ast.Yield(ast.expr() as item)) if on_yield:
                return on_yield(scope.value(item))
            case ast.Expr(ast.Call() as call):
                return [scope.value(call).text]
            case ast.Assign([target], value):
                return [self._assignment(scope, target, scope.value(value))]
            case ast.AugAssign(target, sign, value):
                result = scope.value(ast.copy_location(ast.BinOp(target, sign, value), node))
                if scope.value(target).type == model.TRUTH:
                    result = Value(f"({result.text} != 0)", model.TRUTH)
                return [self._assignment(scope, target, result)]
            case ast.Return(value) if not on_yield:
                return [f"return {scope.value(value).text}" if value else "return"]
            case ast.Break() | ast.Continue():
                return [ast.unparse(node)]
            case ast.Assert(test):
                place = scope.module.place(node)
                return [f"if not {scope.number(test).text}:", f'    fault("{place}")']
            case ast.If(test, body, orelse):
                lines = [f"if {scope.number(test).text}:"]
                lines += indented(self._block(scope, body, on_yield))
                if orelse:
                    lines += ["else:", *indented(self._block(scope, orelse, on_yield))]
                return lines
            case ast.While(test, body, []):
                head = f"while {scope.number(test).text}:"
                return [head, *indented(self._block(scope, body, on_yield))]
            case ast.For(ast.Name(), orelse=[]):
                return self._loop(scope, node, on_yield)
        raise scope.module.refuse(node, f"this {type(node).__name__} statement cannot be compiled")

    def _assignment(self, scope: Scope, target: ast.expr, value: Value) -> str:
        if isinstance(target, ast.Name):
            place = self._variable(scope, target, value.type)
        else:
            place = scope.location(target)
            if not isinstance(place.type, Scalar):
                raise scope.module.refuse(target, "only a number or a truth can be stored")
        if model.c_type(place.type) != model.c_type(value.type):
            raise scope.module.refuse(target, f"{ast.unparse(target)} would change its type")
        return f"{place.text} = {value.text}"

    def _variable(self, scope: Scope, name: ast.Name, declared: model.Type) -> Value:
        if not isinstance(declared, Scalar | model.Struct):
            raise scope.module.refuse(name, f"{name.id} must be a number, a truth or a record")
        if name.id not in scope.variables:
            scope.variables[name.id] = Value(scope.prefix + name.id, declared)
            self.locals[scope.prefix + name.id] = model.c_type(declared)
        return scope.variables[name.id]

    def _loop(self, scope: Scope, node: ast.For, on_yield: _OnYield | None) -> Lines:
        def each(item: Value) -> Lines:
            assignment = self._assignment(scope, node.target, item)
            return [assignment, *self._block(scope, node.body, on_yield)]

        source = node.iter
        if isinstance(source, ast.Call) and isinstance(
            generator := scope.lookup(source.func), Function
        ):
            return self._inline(scope, source, generator, each)
        index = f"index{next(self._numbers)}"
        self.locals[index] = "int64_t"
        match source:
            case ast.Call(ast.Name("range"), [_] | [_, _] as bounds):
                limits = ", ".join(scope.number(bound).text for bound in bounds)
                item = Value(index, model.WHOLE)
            case _:
                limits = scope.length(source)
                item = scope.read_element(scope.value(source), index, source)
        return [f"for {index} in range({limits}):", *indented(each(item))]

    def _inline(self, caller: Scope, call: ast.Call, generator: Function, each: _OnYield) -> Lines:
        """The loop's body takes the place of the generator's one `yield`."""
        if not _yields_last_in_one_loop(generator.node):
            reason = "a generator ends in one loop, and that loop ends in its one yield"
            raise generator.module.refuse(generator.node, reason)
        scope = Scope(generator.module, f"v{next(self._numbers)}_", caller.twins)
        lines = [
            self._assignment(scope, ast.copy_location(ast.Name(name), call), value)
            for name, value in caller.arguments(generator, call).items()
        ]
        return lines + self._block(scope, generator.node.body, each)


def header(name: str, result: model.Type, parameters: dict[str, model.Type]) -> str:
    listed = ", ".join(f"{model.c_type(each)} v_{label}" for label, each in parameters.items())
    return f"cdef inline {model.c_type(result)} {name}({listed}) noexcept nogil:"


def indented(lines: Lines) -> Lines:
    return [f"    {line}" for line in lines]


def _yields_last_in_one_loop(function: ast.FunctionDef) -> bool:
    """Only then do the caller's `break` and `continue` mean the same once it is inlined."""
    loop = function.body[-1]
    if not isinstance(loop, ast.For | ast.While):
        return False
    last = loop.body[-1]
    while isinstance(last, ast.If) and not last.orelse:
        last = last.body[-1]
    yields = [node for node in ast.walk(function) if isinstance(node, ast.Yield)]
    return isinstance(last, ast.Expr) and yields == [last.value]
