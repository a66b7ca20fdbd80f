"""Every language folder against English, and English against the code that uses it."""

import ast
import re
from collections import Counter
from functools import cache
from typing import get_args

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.chat.adapter import MessageAccess, Picker
from bot.chat.commands import confirming, export, looking_back, settings, show, standings
from bot.chat.commands.help import TOPICS
from bot.chat.contests import planner
from bot.chat.contests.commands import Organise
from bot.chat.contests.organising import Openness, Repeat
from bot.chat.history.commands import Listing
from bot.chat.inline.terms import OFFERED
from bot.chat.kinds.rush import Again
from bot.chat.races.commands import Exit
from bot.chat.reading.arguments import is_size, split
from bot.chat.reading.languages import reading_in
from bot.chat.reading.vocabulary import in_each_language, is_said, look_up, said, vocabulary
from bot.chat.registry import COMMANDS, TAPS
from bot.chat.seasons.showing import Which
from bot.chat.showing.spreadsheet import FileFormat
from bot.chat.tournaments.commands import TournamentWord
from bot.engine import Deal, Goal, Level, Mode, Reason, Shape
from bot.engine.board import BoardFault
from bot.engine.review import Idea
from bot.locales.markup import lines, shown_length
from bot.locales.texts import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, texts_for
from bot.plaintext import NAME_LENGTH
from bot.play.credit import WHOLE_MOVE
from bot.play.limits import CHAT_GAMES, CHAT_PUZZLES, CHAT_REPLAYS, CHAT_REVIEWS, PLAYER_EVENTS
from bot.play.outcomes import Why
from bot.play.rules import KINDS
from bot.play.rules.lessons import LESSONS
from bot.play.rules.shared import Rules
from bot.play.standings import Order, Span, TableKind
from bot.play.tournaments.entering import Joined
from bot.storage.contests.invitations import Aid
from bot.storage.endings import Cause
from bot.storage.kind_data import Kind
from bot.storage.owner_lists import Switch
from bot.storage.totals import Period
from bot.web.wording import REWORDED
from tests.locales.page_keys import page_keys

every_language = pytest.mark.parametrize("language", LANGUAGES)

# The kinds of word that one command reads together.
COMMAND_WORDS = {
    "newgame": (Mode, Goal, Deal),
    "duel": (Mode, Level),
    "leaderboard": (Period, Mode, Order, TableKind, standings.Earlier),
    "season": (Which,),
    "race": (Mode, Exit),
    "contest": (Organise,),
    "contest new": (Mode, Repeat, Openness),
    "tournament": (Mode, TournamentWord),
    "rush": (Again,),
    "replay": (looking_back.Past,),
    "history": (Listing,),
    "board": (show.Format,),
}
# Settings whose choices are labelled by other means than a `choice-` text.
OTHERWISE_LABELLED = ("language", "mode", "step", "size", "goal", "timezone", "daily")

# What the code puts after each prefix.
FAMILIES = {
    "about-": settings.CHOICES,
    "allow-plain-": ("telegram", "discord"),
    "arithmetic-": Mode,
    "board-fault-": get_args(BoardFault),
    # The other taps are labelled with cells, sizes and the like.
    "button-": set(TAPS)
    - {"language", "cell", "column", "row", "move", "post", "page", "settings", "stats"}
    - {"ask", "open", "games", "team", "side", "plan"}
    | {"yes"},
    "choice-": {
        "any",
        "auto",
        "off",
        *Exit,
        *Again,
        *Organise,
        *export.TABLES,
        *FileFormat,
    }.union(*(words for name, words in settings.CHOICES.items() if name not in OTHERWISE_LABELLED)),
    "command-": COMMANDS,
    "confirm-": confirming.ASKED_FIRST,
    "aid-": Aid,
    "plan-value-": [
        value for name in ("start", "repeat", "teams", "entry") for value in planner.CHOICES[name]
    ],
    "plan-names-": planner.CHOICES["teams"][1:],
    "tournament-early-": ("stopped", "no-pairing"),
    "tournament-joined-": [each.name.lower() for each in Joined],
    "contest-example-": Mode,
    "duration-": ("seconds", "minutes", "hour", "days"),
    "versus-": ("ahead", "behind", "level", "open"),
    "duel-ended-": (Cause.COMPLETE, Cause.PASSED, Cause.RESIGNED, Cause.TIMED_OUT),
    "label-": Kind,
    "help-topic-": TOPICS,
    "empty-": TableKind,
    "figure-": (*Order, "rating", "duels", "races", "percent", "hints", "score", "solved"),
    "goal-": Goal,
    "heading-": Kind,
    "hint-": range(1, WHOLE_MOVE + 1),
    "how-": MessageAccess,
    "idea-": Idea,
    **{f"inline-{part}-": OFFERED for part in ("title", "about", "offer", "button")},
    "lesson-": [exercise.name for lesson in LESSONS for exercise in lesson.exercises],
    "level-": Level,
    "mode-": Mode,
    "news-": ("undo", "pass", "timeout", "resign"),
    "option-": [option.name for command in COMMANDS.values() for option in command.options],
    "order-": Order,
    "owner-did-": ("block", "unblock", "allow", "disallow", "leave"),
    "owner-turn-": [f"{switch}-{to}" for switch in Switch for to in ("on", "off")],
    "period-": Span,
    "phrases-": ("commands", "settings", "choices"),
    "permission-": ("view_channel", "send_messages", "send_messages_in_threads", "attach_files"),
    "judged-on-": Kind,
    "refusal-": Reason,
    "rule-": Mode,
    "setting-": (*settings.CHOICES, *settings.ACTIONS),
    "shape-": Shape,
    "short-": Reason,
    "table-": TableKind,
    "taps-": [picker.name.lower() for picker in Picker],
    "unreadable-": ("empty", "letter", "word"),
    "which-season-": Which,
    "words-": [choice for kinds in COMMAND_WORDS.values() for kind in kinds for choice in kind]
    + ["bot", "anyone", "me", "accept", "decline", "cancel", "rematch", "confirm", "ten"]
    + ["fillers", "labels", "move", "then", "total", "from", "to", "by"]
    + ["step", "any"]
    + ["boards", "time", "teams", "groups", "best", "start", "until", "today", "weeks", "rounds"]
    + ["contests", "tournaments"]
    + ["season", "page", "csv", "xlsx", "since", "year"]
    + ["minutes", "seconds", "days", "everyday", "weekdays", "weekends", "each", "through"]
    + ["stop", "tomorrow", "ereyesterday", "question"]
    + ["at", "hour", "am", "pm", "afternoon", "night", "noon", "midnight"],
}
FAMILY_KEYS = {f"{prefix}{member}" for prefix, members in FAMILIES.items() for member in members}

TAP_ANSWER_LENGTH = 190  # Telegram shows 200
TAP_ANSWERS = re.compile(
    r"(pick|hint|limit|sorry|admins?|not|review|unreadable)-.*"
    r"|duel-(yourself|for-another|no-.*|not-.*|onlooker|passed)"
    r"|daily-(privately|paused|expired|not-running|played|locked)"
    r"|undo-(nothing|not-alone|not-starter|done.*)|game-(is-over|running|stopped)"
    r"|stale-button|may-not-stop|no-game|anonymous|replay-empty|solve-started|tutorial-answer"
    r"|board-in-play|newgame-started|settings-last-place|missing-permission"
)
LONG_ARGUMENTS = {
    **dict.fromkeys(("name", "word", "first", "second"), "W" * NAME_LENGTH),
    **dict.fromkeys(("cell", "last", "start", "end"), "L12"),
    "names": ", ".join(["W" * NAME_LENGTH] * 3),
    "cells": "A10 B11 C10 D11 E10 F11 G10 H11 …",
    "example": "A1 B2 C3 D4",
    "sum": "9+8+7+6",
    "sorted": "1, 2, 3, 4, 5, 6, 7, 9",
    "rises": "1, 1, 1, 1, 1, 1, 2",
    "digits": "1, 2, 3, 4, 5, 6, 7, 9",
    "shape": "W" * 15,
    "here": "yes",
}


class Nodes(Visitor):
    """All the nodes of one type in a Fluent tree."""

    def __init__(self, tree, kind):
        self.kind, self.found = kind, []
        self.visit(tree)

    def generic_visit(self, node):
        if isinstance(node, self.kind):
            self.found.append(node)
        super().generic_visit(node)


@cache
def entries(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    return [(file.name, entry) for file in files for entry in parse(file.read_text("utf-8")).body]


@cache
def messages(language):
    return {each.id.name: each for _, each in entries(language) if isinstance(each, ftl.Message)}


def variables(language, key):
    return {node.id.name for node in Nodes(messages(language)[key], ftl.VariableReference).found}


def sample(language, key, number=200, **given):
    """A text with long arguments, and `number` wherever a number goes."""
    usual = {name: LONG_ARGUMENTS.get(name, number) for name in variables(language, key)}
    return texts_for(language)(key, **usual | given)


@cache
def source_nodes():
    files = sorted(LOCALES.parent.rglob("*.py"))
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def text_calls():
    """Each call that takes a key, with each form that its first argument can have."""
    takes_key = re.compile(r"(.*\.)?(_?t|texts_(for|of)\(.*\))(\.plain)?|(ctx|self)\.(decline|ack)")
    for call in source_nodes():
        if isinstance(call, ast.Call) and call.args and takes_key.fullmatch(ast.unparse(call.func)):
            key = call.args[0]
            for form in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                yield call, form


def test_the_languages_are_found():
    assert {"en", "ru"} <= set(LANGUAGES)


@every_language
def test_files_parse(language):
    junk = [(file, each.content) for file, each in entries(language) if isinstance(each, ftl.Junk)]
    assert not junk


@every_language
def test_each_key_is_there_once_and_in_the_same_file_as_in_english(language):
    def placed(folder):
        return [(file, e.id.name) for file, e in entries(folder) if isinstance(e, ftl.Message)]

    counts = Counter(key for _, key in placed(language))
    assert [key for key, count in counts.items() if count > 1] == []
    assert set(placed(language)) == set(placed(DEFAULT_LANGUAGE))


@every_language
def test_no_text_needs_a_variable_that_english_lacks(language):
    extra = {
        key: names
        for key in messages(language)
        if (names := variables(language, key) - variables(DEFAULT_LANGUAGE, key))
    }
    assert not extra


@every_language
@pytest.mark.parametrize("number", [0, 1, 2, 5])
def test_every_text_formats_to_balanced_markup(language, number, caplog):
    for key in messages(language):
        text, opened = str(sample(language, key, number)), []
        for closing, tag in re.findall(r"<(/?)(b|code|pre)>", text):
            if closing:
                assert opened and opened.pop() == tag, key
            else:
                opened.append(tag)
        assert text and not opened, key
        assert not re.search("[&<>]", re.sub(r"</?(b|code|pre)>|&(amp|lt|gt);", "", text)), key
    assert not caplog.messages


@every_language
@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        pytest.param(r"(command|option)-.*", 100, id="menus"),
        pytest.param(r"form-title", 45, id="form"),
        pytest.param(r"(button|setting|choice|mode|goal|period|shape)-.*", 18, id="labels"),
        pytest.param(TAP_ANSWERS, TAP_ANSWER_LENGTH, id="answers to taps"),
    ],
)
def test_texts_fit(language, keys, limit):
    chosen = [key for key in messages(language) if re.fullmatch(keys, key)]
    assert chosen
    assert [key for key in chosen if shown_length(sample(language, key)) > limit] == []


@every_language
@pytest.mark.parametrize("reason", Reason)
def test_a_refusal_fits_the_answer_to_a_tap(language, reason):
    step = sample(language, "step", 11)
    why = sample(language, f"refusal-{reason}", 30, first=step, second=step)
    assert shown_length(sample(language, "refused", why=why)) <= TAP_ANSWER_LENGTH


@every_language
def test_the_rules_fit_a_caption(language):
    t = texts_for(language)
    modes = lines(t("rules-mode", mode=t(f"mode-{mode}"), rule=t(f"rule-{mode}")) for mode in Mode)
    assert shown_length(t("rules", modes=modes)) <= 1000


@every_language
def test_words_are_read_as_they_are_written(language):
    # The words inside a move, a size or a time are not read alone, and some of them are fillers.
    inside = {"then", "from", "to", "by", "through", "seconds", "at"}
    for choice in set(FAMILIES["words-"]) - inside:
        for word in texts_for(language).plain(f"words-{choice}").split():
            with reading_in(language):
                assert split(word) == ([] if choice == "fillers" else [word])
                assert not is_size(word)


@every_language
def test_no_language_makes_a_filler_of_a_word_that_is_read_everywhere(language):
    fillers = set(texts_for(language).plain("words-fillers").split()) - set(said("fillers"))
    phrases = " ".join(in_each_language("phrases-choices")).replace(",", " ").split()
    usual = {word for choice in FAMILIES["words-"] for word in (choice, *said(choice))}
    assert not fillers & {*LANGUAGES, *usual, *phrases}


@every_language
@pytest.mark.parametrize("command", COMMAND_WORDS)
def test_no_word_stands_for_two_choices_of_a_command(language, command):
    meanings = {}
    for choice in (choice for kind in COMMAND_WORDS[command] for choice in kind):
        with reading_in(language):
            listed = said(choice)
        for word in (choice.value, *listed):
            assert meanings.setdefault(word, choice) == choice, word


@every_language
@pytest.mark.parametrize(
    ("prefix", "kind"),
    [
        ("mode", Mode),
        ("goal", Goal),
        ("choice", Deal),
        ("level", Level),
        ("period", Period),
        ("order", Order),
    ],
)
def test_the_names_that_are_shown_can_be_typed(language, prefix, kind):
    for choice in kind if language != DEFAULT_LANGUAGE else ():
        with reading_in(language):
            words = split(texts_for(language).plain(f"{prefix}-{choice}"))
            meant = {look_up(word, vocabulary(kind)) or is_said(word, "labels") for word in words}
        assert meant - {True} == {choice}, words


@pytest.mark.parametrize(
    ("key", "one", "few", "many"),
    [
        ("standing", "клетка", "клетки", "клеток"),
        ("standing", "очко", "очка", "очков"),
        ("replay", "ход", "хода", "ходов"),
        ("replay", "очко", "очка", "очков"),
        ("figure-cells", "клетка", "клетки", "клеток"),
        ("figure-points", "очко", "очка", "очков"),
        ("figure-wins", "победа", "победы", "побед"),
        ("figure-duels", "дуэль", "дуэли", "дуэлей"),
        ("stats-rating", "дуэль", "дуэли", "дуэлей"),
        ("stats-streak", "день", "дня", "дней"),
        ("daily-result", "день", "дня", "дней"),
        ("privacy", "день", "дня", "дней"),
        ("duration-days", "день", "дня", "дней"),
        ("may-not-stop", "минуту", "минуты", "минут"),
        ("limit-events", "сообщение", "сообщения", "сообщений"),
        ("limit-games", "игру", "игры", "игр"),
        ("limit-replays", "анимацию", "анимации", "анимаций"),
        ("limit-solves", "поле", "поля", "полей"),
        ("settings-places", "место", "места", "мест"),
    ],
)
def test_russian_plurals(key, one, few, many):
    for number, noun in {1: one, 2: few, 5: many, 11: many, 21: one}.items():
        assert re.search(rf"\b{number} {noun}\b", sample("ru", key, number, cells=number))


def test_the_pages_rewording_needs_no_variable_that_the_chats_text_lacks():
    extra = {
        key: names
        for key, reworded in REWORDED.items()
        if (names := variables(DEFAULT_LANGUAGE, reworded) - variables(DEFAULT_LANGUAGE, key))
    }
    assert not extra


def test_every_english_text_is_used():
    literals = {node.value for node in source_nodes() if isinstance(node, ast.Constant)}
    english = messages(DEFAULT_LANGUAGE)
    quotes = [node for text in english.values() for node in Nodes(text, ftl.MessageReference).found]
    quoted = {node.id.name for node in quotes}
    assert set(english) - literals - quoted - FAMILY_KEYS - page_keys() == set()


def test_every_member_of_a_family_has_its_text():
    assert FAMILY_KEYS - set(messages(DEFAULT_LANGUAGE)) == set()


def test_the_families_are_those_that_the_code_builds():
    def prefixes(nodes):
        starts = (node.values[0] for node in nodes if isinstance(node, ast.JoinedStr))
        return {start.value for start in starts if isinstance(start, ast.Constant)}

    assert prefixes(key for _, key in text_calls()) - set(FAMILIES) == set()
    assert set(FAMILIES) - prefixes(source_nodes()) == set()


def test_every_literal_key_exists_and_is_given_its_variables():
    calls = [(call, key.value) for call, key in text_calls() if isinstance(key, ast.Constant)]
    assert calls
    for call, key in calls:
        assert key in messages(DEFAULT_LANGUAGE), ast.unparse(call)
        given = {keyword.arg for keyword in call.keywords}
        if None not in given:  # with ** there is no telling
            assert variables(DEFAULT_LANGUAGE, key) <= given, ast.unparse(call)


def test_every_decline_has_a_text_and_is_given_its_variables():
    assert set(Why) - set(messages(DEFAULT_LANGUAGE)) == set()
    held = {
        "why": [
            limit.why
            for limit in (PLAYER_EVENTS, CHAT_GAMES, CHAT_PUZZLES, CHAT_REPLAYS, CHAT_REVIEWS)
        ],
        **{
            name: [why for rules in KINDS.values() if (why := getattr(rules, name))]
            for name in vars(Rules)
            if name.startswith("why_")
        },
    }
    for call in source_nodes():
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Declined", "_decline"):
            given, code = {keyword.arg for keyword in call.keywords}, call.args[0]
            if isinstance(code, ast.Name):  # it is checked where `_decline` is called
                continue
            for form in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
                for why in held.get(form.attr) or [Why[form.attr]]:
                    assert variables(DEFAULT_LANGUAGE, why) <= given, ast.unparse(call)
