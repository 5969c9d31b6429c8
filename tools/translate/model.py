"""What the names in the source stand for."""

import ast
from dataclasses import dataclass, field


class UnsupportedError(Exception):
    """The source is outside the subset that can be compiled."""


@dataclass(frozen=True)
class Scalar:
    kind: str
    """`whole`, `real` or `truth`."""
    storage: str
    """Its C type in a record. Outside one, every whole number has 64 bits."""


WHOLE = Scalar("whole", "int32_t")
REAL = Scalar("real", "double")
TRUTH = Scalar("truth", "uint8_t")


@dataclass(eq=False)
class Struct:
    name: str
    fields: dict[str, "Type"] = field(default_factory=dict)
    rare: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class ArrayOf:
    item: "Type"


@dataclass(frozen=True)
class SharedPointer:
    target: Struct


@dataclass(frozen=True)
class IteratorOf:
    item: "Type"


@dataclass(frozen=True)
class Nothing:
    pass


Type = Scalar | Struct | ArrayOf | SharedPointer | IteratorOf | Nothing


@dataclass(eq=False)
class Module:
    name: str
    label: str
    """Its path inside the package, for messages."""
    is_kernel: bool
    symbols: dict[str, "Symbol"] = field(default_factory=dict)

    def place(self, node: ast.AST) -> str:
        return f"{self.label}:{getattr(node, 'lineno', 1)}"

    def refuse(self, node: ast.AST, reason: str) -> UnsupportedError:
        return UnsupportedError(f"{self.place(node)}: {reason}")


@dataclass(frozen=True)
class Constant:
    value: int


@dataclass(eq=False)
class Enum:
    members: dict[str, Constant]


@dataclass(eq=False)
class Function:
    module: Module
    node: ast.FunctionDef
    parameters: dict[str, Type]
    defaults: dict[str, Constant]
    result: Type
    exported: bool = False
    releases_gil: bool = False
    is_also_lean: bool = False

    @property
    def c_name(self) -> str:
        separator = ".c_" if self.module.is_kernel else "__"
        return f"{self.module.name}{separator}{self.node.name}"


@dataclass(eq=False)
class RowType:
    """A NamedTuple whose instances are the rows of a table."""

    defaults: dict[str, "Function | Constant | None"]


@dataclass(eq=False)
class Table:
    """A dictionary from enum members to handlers, compiled to a switch or an array a column."""

    c_name: str
    place: str
    columns: dict[str, dict[int, "Function | Constant"]]

    def lookup_name(self, column: str) -> str:
        return f"{self.c_name}__{column}"


Symbol = Module | Constant | Enum | Function | RowType | Table | Scalar | Struct


def c_type(declared: Type) -> str:
    """The C type of a local, a parameter or a result."""
    match declared:
        case Scalar(kind=kind):
            return {"whole": "int64_t", "real": "double", "truth": "bint"}[kind]
        case Struct(name=name):
            return f"{name}*"
        case Nothing():
            return "void"
    raise UnsupportedError("an array or an iterator cannot be kept in a variable or passed on")


def stored_type(declared: Type) -> str:
    """The C type of a field or of an array's element."""
    match declared:
        case Scalar(storage=storage):
            return storage
        case Struct(name=name):
            return name
        case SharedPointer(target=target):
            return f"{target.name}*"
        case ArrayOf():
            return "Span"
    raise UnsupportedError("a record cannot hold this type")
