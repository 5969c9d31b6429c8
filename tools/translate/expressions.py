"""Translate expressions, and work out their types."""

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from tools.translate import lean, model, program
from tools.translate.model import REAL, TRUTH, WHOLE, Constant, Function, Scalar, Struct, Type

_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.LShift: "<<", ast.RShift: ">>",
    ast.BitOr: "|", ast.BitAnd: "&", ast.BitXor: "^",
}  # fmt: skip
_COMPARISONS: dict[type, str] = {
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
_UNARY: dict[type, str] = {ast.USub: "-", ast.Invert: "~"}
_DIVISIONS: dict[type, str] = {ast.FloorDiv: "quotient", ast.Mod: "remainder"}


class Value(NamedTuple):
    """Cython text and its type. The text of a record is a pointer to it."""

    text: str
    type: Type


@dataclass
class Scope:
    """One function's variables, or those of a generator that is being inlined into it."""

    module: model.Module
    prefix: str
    twins: lean.Twins | None
    """Only while a lean twin is being written."""
    variables: dict[str, Value] = field(default_factory=dict)

    def value(self, node: ast.expr) -> Value:
        if not self.is_variable(node) and isinstance(found := self.lookup(node), Constant):
            return literal(found.value)
        match node:
            case ast.Constant(int() | float() as number):
                return literal(number)
            case ast.Name(name) if name in self.variables:
                return self.variables[name]
            case ast.Attribute() if self._is_left_out(node, TRUTH):
                return literal(False)
            case ast.Attribute() | ast.Subscript():
                return self._column(node, None) or _read(self.location(node))
            case ast.Call():
                return self._call(node)
            case ast.BinOp():
                return self._arithmetic(node)
            case ast.UnaryOp(ast.Not(), operand):
                return Value(f"(not {self.number(operand).text})", TRUTH)
            case ast.UnaryOp(sign, operand) if type(sign) in _UNARY:
                inner = self.number(operand)
                return Value(f"({_UNARY[type(sign)]}{inner.text})", _widest(inner))
            case ast.BoolOp(sign, operands):
                word = " and " if isinstance(sign, ast.And) else " or "
                return Value(f"({word.join(self._truth(each) for each in operands)})", TRUTH)
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp(test, body, orelse):
                yes, no = self.value(body), self.value(orelse)
                either = yes.type if yes.type == no.type else _widest(yes, no)
                return Value(f"({yes.text} if {self.number(test).text} else {no.text})", either)
        raise self.module.refuse(node, f"{ast.unparse(node)} cannot be compiled")

    def number(self, node: ast.expr) -> Value:
        value = self.value(node)
        if not isinstance(value.type, Scalar):
            raise self.module.refuse(node, f"{ast.unparse(node)} is not a number or a truth")
        return value

    def location(self, node: ast.expr) -> Value:
        """A field or an element, as something that can be assigned to."""
        match node:
            case ast.Attribute(owner, name):
                record = self.value(owner)
                if isinstance(record.type, Struct) and name in record.type.fields:
                    return Value(f"{record.text}.{name}", record.type.fields[name])
            case ast.Subscript(owner, index):
                return self.element(self.value(owner), self.number(index).text, node)
        raise self.module.refuse(node, f"{ast.unparse(node)} is not a field or an element")

    def element(self, array: Value, index: str, node: ast.AST) -> Value:
        if not isinstance(array.type, model.ArrayOf):
            raise self.module.refuse(node, "only an array can be indexed or looped over")
        item = model.stored_type(array.type.item)
        address = f'element(&{array.text}, {index}, sizeof({item}), "{self.module.place(node)}")'
        return Value(f"(<{item}*>{address})[0]", array.type.item)

    def length(self, node: ast.expr) -> str:
        array = self.value(node)
        if not isinstance(array.type, model.ArrayOf):
            raise self.module.refuse(node, "only an array can be indexed or looped over")
        return "0" if self._is_left_out(node, array.type) else f"{array.text}.length"

    def read_element(self, array: Value, index: str, node: ast.AST) -> Value:
        return _read(self.element(array, index, node))

    def is_variable(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name) and node.id in self.variables

    def lookup(self, node: ast.expr) -> model.Symbol | None:
        return None if self.is_variable(node) else program.lookup(self.module, node)

    def arguments(self, function: Function, call: ast.Call) -> dict[str, Value]:
        given = dict(zip(function.parameters, map(self.value, call.args), strict=False))
        given |= {str(keyword.arg): self.value(keyword.value) for keyword in call.keywords}
        bound = {name: literal(default.value) for name, default in function.defaults.items()}
        bound |= given
        if bound.keys() != function.parameters.keys() or len(call.args) > len(bound):
            raise self.module.refuse(call, f"the arguments do not fit {function.node.name}")
        return {name: bound[name] for name in function.parameters}

    def _is_left_out(self, node: ast.expr, declared: Type) -> bool:
        """Whether it is a `Rare` field of that type, in a lean twin."""
        if not (self.twins and isinstance(node, ast.Attribute) and self.is_variable(node)):
            return False
        record = self.value(node.value).type
        is_rare = isinstance(record, Struct) and node.attr in record.rare
        return is_rare and self.location(node).type == declared

    def _truth(self, node: ast.expr) -> str:
        """Python's `and` and `or` hand back an operand, so only truths behave alike in C."""
        value = self.number(node)
        if value.type != TRUTH:
            raise self.module.refuse(node, f"{ast.unparse(node)} is not True or False")
        return value.text

    def _arithmetic(self, node: ast.BinOp) -> Value:
        left, right = self.number(node.left), self.number(node.right)
        sign, widest = type(node.op), _widest(left, right)
        if sign is ast.LShift and widest == WHOLE:  # C leaves it undefined for a negative number
            return Value(f"(<int64_t>(<uint64_t>(<int64_t>{left.text}) << {right.text}))", WHOLE)
        if sign in _SIGNS:
            if widest == WHOLE:  # C would work on a literal or a truth in 32 bits
                left = Value(f"(<int64_t>{left.text})", WHOLE)
            return Value(f"({left.text} {_SIGNS[sign]} {right.text})", widest)
        if sign is ast.Div:
            return Value(f"(<double>{left.text} / {right.text})", REAL)
        if sign in _DIVISIONS and widest == WHOLE:
            operands = f'{left.text}, {right.text}, "{self.module.place(node)}"'
            return Value(f"{_DIVISIONS[sign]}({operands})", WHOLE)
        raise self.module.refuse(node, f"the operator in {ast.unparse(node)} cannot be compiled")

    def _comparison(self, node: ast.Compare) -> Value:
        match node:
            case ast.Compare(left, [ast.Is() | ast.IsNot() as sign], [ast.Constant(None)]):
                equality = "==" if isinstance(sign, ast.Is) else "!="
                return Value(f"({self.value(left).text} {equality} NULL)", TRUTH)
            case ast.Compare(left, [ast.In() | ast.NotIn() as sign], [ast.Tuple(options)]):
                listed = "".join(f"{self.number(option).text}, " for option in options)
                word = "in" if isinstance(sign, ast.In) else "not in"
                return Value(f"({self.number(left).text} {word} ({listed}))", TRUTH)
        text = self.number(node.left).text
        for comparison, operand in zip(node.ops, node.comparators, strict=True):
            if type(comparison) not in _COMPARISONS:
                raise self.module.refuse(node, f"{ast.unparse(node)} cannot be compiled")
            text += f" {_COMPARISONS[type(comparison)]} {self.number(operand).text}"
        return Value(f"({text})", TRUTH)

    def _call(self, node: ast.Call) -> Value:
        match self.lookup(node.func), node.args:
            case Function() as function, _:
                if isinstance(function.result, model.IteratorOf):
                    raise self.module.refuse(node, "a generator can only be looped over")
                texts = [value.text for value in self.arguments(function, node).values()]
                name = self.twins.name_for(function) if self.twins else function.c_name
                return Value(f"{name}({', '.join(texts)})", function.result)
            case Scalar() | model.Enum(), [operand]:
                return Value(self.number(operand).text, WHOLE)
        return self._column(node.func, node) or self._built_in(node)

    def _column(self, node: ast.expr, call: ast.Call | None) -> Value | None:
        """`TABLE[key].column`, or a call of it."""
        if not (isinstance(node, ast.Attribute) and isinstance(node.value, ast.Subscript)):
            return None
        table = self.lookup(node.value.value)
        if not isinstance(table, model.Table):
            return None
        sample = next(iter(table.columns.get(node.attr, {}).values()), None)
        name, texts = table.lookup_name(node.attr), [self.number(node.value.slice).text]
        if isinstance(sample, Function) and call:
            texts += [value.text for value in self.arguments(sample, call).values()]
            name = self.twins.name_for(lean.Column(table, node.attr)) if self.twins else name
            result = sample.result
        elif isinstance(sample, Constant) and not call:
            result = literal(sample.value).type
        else:
            raise self.module.refuse(node, f"{ast.unparse(node)} does not fit the table")
        return Value(f"{name}({', '.join(texts)})", result)

    def _built_in(self, node: ast.Call) -> Value:
        name = ast.unparse(node.func)
        if name == "len" and isinstance(self.lookup(node.args[0]), model.Enum):
            return literal(program.constant(self.module, node).value)
        match name, [self.value(operand) for operand in node.args]:
            case "len", [Value(_, model.ArrayOf())]:
                return Value(f"(<int64_t>{self.length(node.args[0])})", WHOLE)
            case "min" | "max", [left, right]:
                return Value(f"{name}({left.text}, {right.text})", _widest(left, right))
            case "int", [Value(text, Scalar())]:
                return Value(f"(<int64_t>{text})", WHOLE)
            case "flat.copy", [Value(target, Struct(struct)), Value(source, Struct())]:
                return Value(f"memmove({target}, {source}, sizeof({struct}))", model.Nothing())
            case "flat.copy_block", [Value(target, Struct()), Value(source, Struct()), size]:
                return Value(f"memmove({target}, {source}, {size.text})", model.Nothing())
            case "flat.clear", [Value(target, Struct(struct))]:
                return Value(f"memset({target}, 0, sizeof({struct}))", model.Nothing())
            case "flat.clear_part", [Value(array, model.ArrayOf(item)), first, stop]:
                part = f"&{array}, {first.text}, {stop.text}, sizeof({model.stored_type(item)})"
                return Value(f'zero_part({part}, "{self.module.place(node)}")', model.Nothing())
            case "flat.prefetch", [Value(block, Struct()), size]:
                return Value(f"fetch_lines({block}, {size.text})", model.Nothing())
        raise self.module.refuse(node, f"the call of {name} cannot be compiled")


def literal(number: float) -> Value:
    kind = TRUTH if isinstance(number, bool) else WHOLE if isinstance(number, int) else REAL
    return Value(f"({number!r})" if number < 0 else repr(number), kind)


def _widest(*values: Value) -> Scalar:
    return REAL if any(value.type == REAL for value in values) else WHOLE


def _read(location: Value) -> Value:
    match location.type:
        case Scalar() as scalar:
            return Value(f"(<{model.c_type(scalar)}>{location.text})", scalar)
        case Struct():
            return Value(f"(&{location.text})", location.type)
        case model.SharedPointer(target):
            return Value(location.text, target)
    return location
