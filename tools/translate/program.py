"""Read the declarations of the source modules, without importing them."""

import ast
import operator
from collections.abc import Callable
from pathlib import Path

from tools.translate import model
from tools.translate.model import Constant, Function, Module, Scalar, Struct, Symbol, Type

_BUILT_IN_TYPES = {"int": model.WHOLE, "float": model.REAL, "bool": model.TRUTH}
_WIDTHS = {
    "Byte": "int8",
    "UnsignedByte": "uint8",
    "Short": "int16",
    "Long": "int64",
    "Word": "uint64",
}
_ENUM = Scalar("whole", "int8_t")
_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.LShift: operator.lshift,
    ast.BitOr: operator.or_,
}
FOLDERS = ("rules", "search")
"""What is compiled, into one module."""
_PYTHON_ONLY = {"kernels.flat", "kernels.records", "rules.native"}
"""Modules whose names the translator knows by heart."""


class Program:
    def __init__(self, package: Path) -> None:
        self.package = package
        self.modules: dict[str, Module] = {}
        self.structs: dict[str, tuple[Module, Struct]] = {}
        self.functions: list[Function] = []
        self.tables: list[model.Table] = []
        self._loading: list[str] = []

    def load_rules(self) -> None:
        """Names in C begin with their file's, so no two files may share one."""
        seen: dict[str, Path] = {}
        for folder in FOLDERS:
            for found in sorted(self.package.glob(f"{folder}/**/[!_]*.py")):
                path = found.relative_to(self.package)
                if (other := seen.setdefault(path.stem, path)) != path:
                    clash = f"{path.as_posix()} has the same name as {other.as_posix()}"
                    raise model.UnsupportedError(clash)
                if (dotted := ".".join(path.with_suffix("").parts)) not in _PYTHON_ONLY:
                    self.load(dotted)

    def load(self, dotted: str) -> Module:
        if dotted in self._loading:
            raise model.UnsupportedError(f"import cycle: {' > '.join([*self._loading, dotted])}")
        if dotted not in self.modules:
            path = self.package.joinpath(*dotted.split(".")).with_suffix(".py")
            is_kernel = not path.exists()
            path = path.with_suffix(".pyi") if is_kernel else path
            module = Module(path.stem, path.relative_to(self.package).as_posix(), is_kernel)
            self._loading.append(dotted)
            for node in ast.parse(path.read_text(encoding="utf-8"), str(path)).body:
                self._declare(module, node)
            self.modules[self._loading.pop()] = module
        return self.modules[dotted]

    def _declare(self, module: Module, node: ast.stmt) -> None:
        match node:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.ImportFrom(module=str(source)):
                self._import(module, source, node)
            case ast.FunctionDef() if module.is_kernel and not _is_for_rules(node):
                pass
            case ast.FunctionDef():
                module.symbols[node.name] = self._function(module, node)
            case ast.ClassDef(bases=[ast.Name("Record")]):
                module.symbols[node.name] = self._struct(module, node)
            case ast.ClassDef(bases=[ast.Name("Term")]):
                module.symbols[node.name] = _enum(module, node)
            case ast.ClassDef(bases=[ast.Name("NamedTuple")]):
                module.symbols[node.name] = _row_type(module, node)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("NewType"), [_, base])):
                module.symbols[name] = _scalar(module, base)
            case ast.AnnAssign(ast.Name(name), ast.Name("TypeAlias"), ast.Name() as base):
                module.symbols[name] = _scalar(module, base)
            case ast.AnnAssign(ast.Name(name), ast.Name("Final"), ast.Dict() as rows):
                module.symbols[name] = self._table(module, name, rows)
            case ast.AnnAssign(ast.Name(name), ast.Name("Final"), ast.expr() as value):
                module.symbols[name] = constant(module, value)
            case _:
                raise module.refuse(node, "only declarations may stand at the top of a module")

    def _import(self, module: Module, source: str, node: ast.ImportFrom) -> None:
        top, _, inner = source.partition(".")
        if top != self.package.name or inner in _PYTHON_ONLY:
            return
        for alias in node.names:
            name = alias.asname or alias.name
            if not self.package.joinpath(*inner.split(".")).is_dir():
                symbols = self.load(inner).symbols
                if alias.name not in symbols:
                    raise module.refuse(node, f"{source} has no {alias.name}")
                module.symbols[name] = symbols[alias.name]
            elif f"{inner}.{alias.name}" not in _PYTHON_ONLY:
                module.symbols[name] = self.load(f"{inner}.{alias.name}")

    def _struct(self, module: Module, node: ast.ClassDef) -> Struct:
        if node.name in self.structs:
            raise module.refuse(node, f"another record is already named {node.name}")
        struct = Struct(node.name)
        for member in _members(node):
            if not isinstance(member, ast.AnnAssign) or member.value:
                raise module.refuse(member, "a record holds only fields, without values")
            name = ast.unparse(member.target)
            struct.fields[name] = annotated_type(module, member.annotation)
            if ast.unparse(member.annotation).startswith("Rare["):
                struct.rare.add(name)
        self.structs[node.name] = (module, struct)
        return struct

    def _function(self, module: Module, node: ast.FunctionDef) -> Function:
        given = node.args
        if given.vararg or given.kwarg or given.posonlyargs or node.returns is None:
            raise module.refuse(node, "a function needs plain parameters and a result type")
        parameters = {}
        for parameter in given.args + given.kwonlyargs:
            if parameter.annotation is None:
                raise module.refuse(node, f"{parameter.arg} needs a type")
            parameters[parameter.arg] = annotated_type(module, parameter.annotation)
        optional = [
            *zip(reversed(given.args), reversed(given.defaults), strict=False),
            *zip(given.kwonlyargs, given.kw_defaults, strict=True),
        ]
        defaults = {each.arg: constant(module, value) for each, value in optional if value}
        result = annotated_type(module, node.returns)
        function = Function(module, node, parameters, defaults, result)
        for decorator in map(ast.unparse, node.decorator_list):
            if decorator == "native.also_lean":
                function.is_also_lean = True
            elif decorator in {"native.exported", "native.exported_without_gil"}:
                function.exported = True
                function.releases_gil = decorator.endswith("without_gil")
            else:
                raise module.refuse(node, f"the decorator {decorator} would be lost")
        if not module.is_kernel:
            self.functions.append(function)
        return function

    def _table(self, module: Module, name: str, rows: ast.Dict) -> model.Table:
        table = model.Table(f"{module.name}__{name}", module.place(rows), {})
        for key, row in zip(rows.keys, rows.values, strict=True):
            row_type = lookup(module, row.func) if isinstance(row, ast.Call) else None
            if not (key and isinstance(row, ast.Call) and isinstance(row_type, model.RowType)):
                raise module.refuse(row, "a table's row is a call of a NamedTuple")
            given = dict(zip(row_type.defaults, row.args, strict=False))
            given |= {str(keyword.arg): keyword.value for keyword in row.keywords}
            for column, default in row_type.defaults.items():
                cell = _cell(module, given[column]) if column in given else default
                if cell is None:
                    raise module.refuse(row, f"the row has no {column}")
                table.columns.setdefault(column, {})[constant(module, key).value] = cell
        self.tables.append(table)
        return table


def lookup(module: Module, node: ast.expr) -> Symbol | None:
    """The declaration that a name, or a dotted name, refers to."""
    match node:
        case ast.Name(name):
            return module.symbols.get(name)
        case ast.Attribute(owner, name):
            match lookup(module, owner):
                case Module(symbols=symbols):
                    return symbols.get(name)
                case model.Enum(members=members):
                    return members.get(name)
    return None


def constant(module: Module, node: ast.expr) -> Constant:
    match node:
        case ast.Constant(int(value)):
            return Constant(value)
        case ast.UnaryOp(ast.USub(), operand):
            return Constant(-constant(module, operand).value)
        case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
            operands = constant(module, left).value, constant(module, right).value
            return Constant(_ARITHMETIC[type(sign)](*operands))
        case ast.Call(ast.Name("len"), [named]) if isinstance(
            enum := lookup(module, named), model.Enum
        ):
            return Constant(len(enum.members))
        case ast.Call(named, [value]) if isinstance(lookup(module, named), Scalar):
            return constant(module, value)
    if isinstance(found := lookup(module, node), Constant):
        return found
    raise module.refuse(node, f"{ast.unparse(node)} is not a whole constant")


def annotated_type(module: Module, node: ast.expr) -> Type:
    match node:
        case ast.Constant(None):
            return model.Nothing()
        case ast.Name(name) if name in _BUILT_IN_TYPES:
            return _BUILT_IN_TYPES[name]
        case ast.Name(name) if name in _WIDTHS:
            return Scalar("whole", f"{_WIDTHS[name]}_t")
        case ast.Subscript(ast.Name("Array"), item):
            return model.ArrayOf(annotated_type(module, item))
        case ast.Subscript(ast.Name("Iterator"), item):
            return model.IteratorOf(annotated_type(module, item))
        case ast.Subscript(ast.Name("Derived" | "Rare"), inner):
            return annotated_type(module, inner)
        case ast.Subscript(ast.Name("Shared"), ast.BinOp(left=target) | target):
            if isinstance(struct := annotated_type(module, target), Struct):
                return model.SharedPointer(struct)
    match lookup(module, node):
        case model.Enum():
            return _ENUM
        case Scalar() | Struct() as declared:
            return declared
    raise module.refuse(node, f"the type {ast.unparse(node)} has no C form")


def _is_for_rules(stub: ast.FunctionDef) -> bool:
    """A kernel function that returns a collection serves Python alone."""
    return not isinstance(stub.returns, ast.Subscript)


def _scalar(module: Module, node: ast.expr) -> Scalar:
    if isinstance(declared := annotated_type(module, node), Scalar):
        return declared
    raise module.refuse(node, "only a number type can be given another name")


def _members(node: ast.ClassDef) -> list[ast.stmt]:
    return [member for member in node.body if not isinstance(member, ast.Expr)]


def _enum(module: Module, node: ast.ClassDef) -> model.Enum:
    members: dict[str, Constant] = {}
    for member in _members(node):
        match member:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("auto"))):
                members[name] = Constant(len(members))
            case ast.Assign([ast.Name(name)], value):
                members[name] = constant(module, value)
            case _:
                raise module.refuse(member, "an enum holds only members")
    return model.Enum(members)


def _row_type(module: Module, node: ast.ClassDef) -> model.RowType:
    defaults = {}
    for member in _members(node):
        if not isinstance(member, ast.AnnAssign):
            raise module.refuse(member, "a row type holds only fields")
        defaults[ast.unparse(member.target)] = _cell(module, member.value) if member.value else None
    return model.RowType(defaults)


def _cell(module: Module, node: ast.expr) -> Function | Constant:
    found = lookup(module, node)
    return found if isinstance(found, Function) else constant(module, node)
