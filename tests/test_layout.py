"""The shape of the tree, which docs/architecture.md describes."""

import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from bot.chat.kinds import WORDINGS
from bot.play.rules import KINDS
from bot.storage.kind_data import Kind

ROOT = Path(__file__).parents[1]
FILES = [
    file.relative_to(ROOT)
    for top in ("bot", "renderers", "tests")
    for file in (ROOT / top).rglob("*.py")
]
# Folders of tests that use the whole product, or that help other tests.
UNMIRRORED = {"benchmarks", "cli", "data", "fakes", "faults", "harness", "releases", "renderers"}


def test_folders_of_tests_mirror_the_source():
    folders = {
        Path(*file.parent.parts[1:])
        for file in FILES
        if file.name.startswith("test_") and file.parts[1] not in UNMIRRORED
    }
    assert [folder for folder in folders if not (ROOT / "bot" / folder).is_dir()] == []


def helpers_that_tell_a_kind():
    """Name the kinds' functions that answer yes or no about a game's kind, such as `is_duel`."""
    return {
        node.name
        for file in FILES
        if file.parts[0] == "bot" and {"kinds", "rules"} & set(file.parts)
        for node in ast.parse((ROOT / file).read_text(encoding="utf-8")).body
        if isinstance(node, ast.FunctionDef)
        and ast.unparse(node.returns) == "bool"
        and re.search(r"\bKind\.[A-Z]|\.data\b", ast.unparse(node))
    }


def test_at_most_four_files_outside_the_kinds_and_storage_ask_a_kind():
    helpers = helpers_that_tell_a_kind()
    assert "is_duel" in helpers
    directly = r"\bKind\.[A-Z]|\.data_as\b|(?<!action)(?<!self)\.kind\b"
    asks = re.compile("|".join([directly, *(rf"\b{name}\b" for name in helpers)]))
    asking = [
        file
        for file in FILES
        if file.parts[0] == "bot"
        and not {"kinds", "rules", "storage"} & set(file.parts)
        and asks.search((ROOT / file).read_text(encoding="utf-8"))
    ]
    assert len(asking) <= 4, asking


def test_each_kind_has_its_own_rules_and_wording():
    for table in (KINDS, WORDINGS):
        assert set(table) == set(Kind)
        assert len({type(each) for each in table.values()}) == len(Kind)


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for file in FILES:
        if file.parts[0] != "tests":
            for node in ast.walk(ast.parse((ROOT / file).read_text(encoding="utf-8"))):
                if isinstance(node, ast.ClassDef):
                    homes[node.name].append(file)
    assert "StoredGame" in homes
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def packages_of(module):
    return {module[: dot.start()] for dot in re.finditer(r"\.", module)}


def test_imports_have_no_cycle_even_for_type_checking():
    """An import also runs the packages around its module, which is how a cycle can hide."""
    graph = grimp.build_graph(
        "bot", "renderers", exclude_type_checking_imports=False, cache_dir=None
    )
    runs = {}
    for module in graph.modules:
        named = graph.find_modules_directly_imported_by(module)
        around = set().union(*map(packages_of, named))
        runs[module] = (named | (around - packages_of(module))) - {module}
    order = list(TopologicalSorter(runs).static_order())  # a `CycleError` names the cycle
    assert order.index("bot.play.finding") < order.index("bot.play.contests.copies")
