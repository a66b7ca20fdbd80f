import doctest
import re
from dataclasses import asdict
from pathlib import Path

import pytest

import bot.engine
import renderers
from bot.chat.registry import COMMANDS
from bot.web.limits import Limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_api_examples_run():
    result = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_every_public_name_and_command_is_documented():
    names = {*bot.engine.__all__, *renderers.__all__} - {"Point", "Theme", "View"}
    assert names <= set(re.findall(r"\w+", read("api.md")))
    assert set(COMMANDS) <= set(re.findall(r"/(\w+)", read("commands.md")))


def test_the_web_boards_limits_are_stated():
    section = read("operations.md").partition("### The web board's limits")[2]
    table = " ".join(re.findall(r"^\|.*", section, re.MULTILINE))
    limits = [value for name, value in asdict(Limits()).items() if name != "heartbeat_seconds"]
    assert [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", table)] == limits


def leads_somewhere(page, link):
    path, _, section = link.partition("#")
    target = page.parent / path if path else page
    if not (section and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return section in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    manual = PAGES[0].read_text(encoding="utf-8").partition("## Manual")[2]
    assert set(re.findall(r"\(docs/([\w.]+)\)", manual)) == {page.name for page in PAGES[1:]}
