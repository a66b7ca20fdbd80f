"""The page's own texts, turned from Fluent into JSON so that the page needs no Fluent library."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from fluent.syntax import ast
from markupsafe import Markup

from bot.engine import Deal
from bot.locales.markup import plain
from bot.locales.texts import DEFAULT_LANGUAGE, LANGUAGES, parsed_files
from bot.web.wire.encoding import Json

PAGE_FILE = "web.ftl"
_SHARED = (
    *("button-", "mode-", "goal-", "level-", "shape-"),
    *("period-", "order-", "rule-", "step-", "plan-value-", "plan-untimed"),
)

_Entries = Mapping[str, ast.Pattern]


@dataclass
class VariableJson(Json):
    """The place of a value in a text."""

    variable: str


class SelectionJson(Json):
    """Takes the variant named by a value, else by the value's plural category, else `otherwise`."""

    def __init__(self, node: ast.SelectExpression, entries: _Entries) -> None:
        self.select: str = _variable(node.selector)
        self.variants: dict[str, Pattern] = {
            _name(each): _pattern(each.value, entries) for each in node.variants
        }
        self.otherwise: str = next(_name(each) for each in node.variants if each.default)


Part = str | VariableJson | SelectionJson
Pattern = str | list[Part]


class TextsJson(Json):
    """All of web.ftl and some of chat's texts, with references to other texts filled in."""

    def __init__(self, language: str) -> None:
        self.language: str = language
        self.languages: list[str] = list(LANGUAGES)
        self.texts: dict[str, Pattern] = _patterns(language)


def _patterns(language: str) -> dict[str, Pattern]:
    """Convert the page's texts in one language. English stands in for a missing text."""
    entries: dict[str, ast.Pattern] = {}
    sent = {f"deal-{deal}": f"choice-{deal}" for deal in Deal}
    for folder in (DEFAULT_LANGUAGE, language):
        for file, resource in parsed_files(folder).items():
            for entry in resource.body:
                if isinstance(entry, ast.Term):
                    entries[f"-{entry.id.name}"] = entry.value
                elif isinstance(entry, ast.Message) and entry.value:
                    entries[key := entry.id.name] = entry.value
                    if file == PAGE_FILE or key.startswith(_SHARED):
                        sent[key] = key
    return {name: _pattern(entries[key], entries) for name, key in sent.items()}


def _pattern(pattern: ast.Pattern, entries: _Entries) -> Pattern:
    parts: list[Part] = []
    for is_text, run in groupby(_parts(pattern, entries), lambda part: isinstance(part, str)):
        pieces = list(run)
        parts += [plain(Markup("".join(map(str, pieces))))] if is_text else pieces
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts


def _parts(node: ast.BaseNode, entries: _Entries) -> Iterator[Part]:
    match node:
        case ast.Pattern():
            for element in node.elements:
                yield from _parts(element, entries)
        case ast.Placeable():
            yield from _parts(node.expression, entries)
        case ast.TextElement() | ast.NumberLiteral():
            yield node.value
        case ast.StringLiteral():
            yield node.parse()["value"]
        case ast.MessageReference():
            yield from _parts(entries[node.id.name], entries)
        case ast.TermReference():
            yield from _parts(entries[f"-{node.id.name}"], entries)
        case ast.SelectExpression():
            yield SelectionJson(node, entries)
        case _:
            yield VariableJson(_variable(node))


def _variable(node: ast.BaseNode) -> str:
    """Name the variable that an expression shows. The page formats numbers in its own way."""
    if isinstance(node, ast.FunctionReference):
        node = node.arguments.positional[0]
    if not isinstance(node, ast.VariableReference):
        raise ValueError(f"The page's texts cannot use a {type(node).__name__}")
    return node.id.name


def _name(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
