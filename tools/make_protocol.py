"""Write the page's types from the server's models: `python -m tools.make_protocol`.

A model's fields are its annotated attributes, in its body or in its `__init__`. One that is set
under an `if` is optional. The docstring after a field becomes its comment.
"""

import ast
import inspect
import json
import sys
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum
from itertools import zip_longest
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Final, Literal, Union, get_args, get_origin

from pydantic import BaseModel

import bot.web.app  # noqa: F401 (it loads every model)
from bot.web.entry.hello import Hello
from bot.web.files.assets import STATIC
from bot.web.requests.base import PageRequest
from bot.web.sockets.reading import REQUESTS, Look, Ping
from bot.web.wire.encoding import Json

TARGET = STATIC / "protocol.d.ts"
HEADER = (
    "// Made from the models in bot/web by `python -m tools.make_protocol`. Do not edit it.\n"
    "// It is never served. bot/web/wire/__init__.py describes the protocol."
)
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
UNIONS = (Union, UnionType)


class Declarations:
    """TypeScript's declarations of some models, and of all the types that those use."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}
        self._named: dict[str, object] = {}
        self._aliases = {
            value: name
            for path, module in list(sys.modules.items())
            if path.startswith("bot.web.")
            for name, value in vars(module).items()
            if name[0].isupper() and get_origin(value) in (Literal, *UNIONS)
        }

    def union(self, name: str, members: Sequence[str]) -> None:
        """Declare a name for any one of some types."""
        self.by_name[name] = f"export type {name} =\n  | " + "\n  | ".join(members) + ";"

    def type_of(self, hint: Any) -> str:
        """Write a Python type in TypeScript, and declare it if it has a name."""
        if hint in PLAIN:
            return PLAIN[hint]
        if hint is date:
            return "string"
        if hint not in self._aliases and get_origin(hint):
            return self._spelt_out(hint)
        name: str = self._aliases.get(hint) or hint.__name__.removesuffix("Json")
        if name not in self._named:
            self._named[name] = hint  # first, since a type may contain itself
            self.by_name[name] = self._declaration(name, hint)
        if self._named[name] != hint:
            raise ValueError(f"Two types would be called {name}")
        return name

    def interface(self, name: str, model: type) -> str:
        """Declare a model. A request leaves out `RequestHeader`, which the connection adds."""
        own = [
            each
            for each in reversed(model.__mro__)
            if each.__module__.startswith("bot.web.") and (each is model or each is not PageRequest)
        ]
        lines = [*_comment(inspect.getdoc(model)), f"export interface {name} {{"]
        for each in own:
            (source,) = ast.parse(inspect.getsource(each)).body
            assert isinstance(source, ast.ClassDef)
            optional = not getattr(each, "__total__", True)
            lines += (f"  {line}" for line in self._fields(each, source.body, optional))
        return "\n".join([*lines, "}"])

    def _declaration(self, name: str, hint: Any) -> str:
        if get_origin(hint):
            return f"export type {name} = {self._spelt_out(hint)};"
        if issubclass(hint, Enum):
            return f"export type {name} = {' | '.join(json.dumps(each.value) for each in hint)};"
        return self.interface(name, hint)

    def _spelt_out(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.type_of(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in UNIONS:
            return " | ".join(map(self.type_of, parts))
        if origin is dict:
            return f"Record<string, {self.type_of(parts[1])}>"
        if origin is list or (origin is tuple and parts[-1] is ...):
            item = self.type_of(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        raise TypeError(f"The wire cannot carry {hint}")

    def _fields(self, model: type, body: list[ast.stmt], optional: bool) -> Iterator[str]:
        names = vars(sys.modules[model.__module__])
        for statement, following in zip_longest(body, body[1:]):
            match statement:
                case ast.FunctionDef(name="__init__"):
                    yield from self._fields(model, statement.body, optional)
                    match statement.args.kwarg:
                        case ast.arg(annotation=ast.Subscript(slice=ast.Name(id=unpacked))):
                            more = self.interface(unpacked, names[unpacked]).partition("{\n")[2]
                            yield from (line[2:] for line in more.splitlines()[:-1])
                case ast.If():
                    yield from self._fields(model, statement.body + statement.orelse, True)
                case ast.Assign() if "self." in ast.unparse(statement.targets[0]):
                    raise TypeError(
                        f"{model.__name__} needs an annotation: {ast.unparse(statement)}"
                    )
                case ast.AnnAssign(target=ast.Name(id=name) | ast.Attribute(attr=name)):
                    hint = eval(ast.unparse(statement.annotation), names)
                    if get_origin(hint) is ClassVar:
                        continue
                    if hint is Final:
                        hint = Literal[ast.literal_eval(statement.value)]
                    may_lack = optional
                    if issubclass(model, BaseModel):
                        field = model.model_fields[name]
                        name, may_lack = field.alias or name, not field.is_required()
                    match following:
                        case ast.Expr(value=ast.Constant(value=str(doc))):
                            yield from _comment(doc)
                    yield f"{name}{'?' * may_lack}: {self.type_of(hint)};"


def protocol() -> str:
    """Give the text of protocol.d.ts."""
    types, models = Declarations(), sorted(_subclasses(Json), key=lambda each: each.__name__)
    names = [types.type_of(model) for model in models]
    types.union("ServerMessage", [n for n in names if n.endswith("Message") or n == "Reply"])
    types.union("PageRequest", sorted(map(types.type_of, REQUESTS)))
    types.by_name["RequestHeader"] = types.interface("RequestHeader", PageRequest)
    others = [types.type_of(each) for each in (Hello, Look, Ping)]
    types.union("PageMessage", [*others, "(PageRequest & RequestHeader)"])
    return "\n\n".join([HEADER, *(text for _, text in sorted(types.by_name.items()))]) + "\n"


def _subclasses(base: type) -> Iterator[type]:
    for each in base.__subclasses__():
        yield each
        yield from _subclasses(each)


def _comment(doc: str | None) -> list[str]:
    lines = (doc or "").splitlines()
    if len(lines) > 1:
        return ["/**", *(f" * {line}".rstrip() for line in lines), " */"]
    return [f"/** {line} */" for line in lines]


if __name__ == "__main__":
    TARGET.write_text(protocol(), encoding="utf-8", newline="\n")
