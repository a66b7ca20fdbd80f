"""/settings. A button holds the same words that an admin could type."""

from typing import Any

from babel import Locale
from markupsafe import Markup

from bot.chat.commands import bars, scores
from bot.chat.context import Context, WordedDecline
from bot.chat.races import club
from bot.chat.reading.arguments import Words, meaningful_words, read_size, split
from bot.chat.reading.hours import read_hour
from bot.chat.reading.languages import per_language
from bot.chat.reading.steps import read_step
from bot.chat.reading.vocabulary import Opening, Phrases, in_each_language, listed_phrases, nearest
from bot.chat.reading.zones import read_zone, zone_label
from bot.chat.replies import Button
from bot.chat.showing.buttons import back_to_settings, in_rows
from bot.engine import SIZES, STEPS, Deal, Goal, Mode
from bot.locales.markup import lines, paragraphs, quoted
from bot.locales.texts import DEFAULT_LANGUAGE, LANGUAGES, texts_for
from bot.plaintext import normal
from bot.play import community
from bot.play.personal import language
from bot.play.preferences import ANY_STEP

_WORDS_SEARCHED = 8
_USUAL_ZONES = (
    *("UTC", "Europe/London", "Europe/Berlin", "Europe/Kyiv", "Europe/Moscow"),
    *("Asia/Yekaterinburg", "Asia/Almaty", "Asia/Novosibirsk", "Asia/Vladivostok"),
    *("Asia/Kolkata", "America/New_York", "America/Los_Angeles"),
)
CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("auto", *LANGUAGES),
    "mode": tuple(Mode),
    "step": (ANY_STEP, *map(str, STEPS)),
    "size": tuple(map(str, SIZES)),
    "goal": tuple(Goal),
    "deal": tuple(Deal),
    "timezone": _USUAL_ZONES,
    "theme": ("dark", "light"),
    "display": ("pictures", "text"),
    "places": ("everywhere", "here", "nothere"),
    "starters": ("anyone", "admins"),
    "daily": ("off", *map(str, range(6, 23))),
}
"""The buttons of each setting. Any time zone or hour can also be typed."""
ACTIONS = {
    "race": club.schedule,
    "reset": scores.reset,
    "remove": scores.remove,
    "bar": bars.bar,
    "unbar": bars.unbar,
}


async def settings(ctx: Context, text: str) -> None:
    """Show all settings, show one setting's choices, or change a setting. Only admins may."""
    ctx.play.check_admin()
    text = " ".join(text.replace("=", " ").split())
    if not split(text):
        _show_all(ctx, saved=False)
    elif not (found := _setting_names().opening(text)):
        labels = {name: ctx.t.plain(f"setting-{name}") for name in (*CHOICES, *ACTIONS)}
        raise _unknown(ctx, normal(text.partition(" ")[0]), labels)
    elif found.name in ACTIONS:
        await ACTIONS[found.name](ctx, found.rest)
    elif not found.rest:
        _show_choices(ctx, found.name)
    else:
        try:
            value = read_value(ctx, found.name, normal(found.rest))
        except WordedDecline:
            _check_is_one_setting(ctx, found)
            raise
        await community.change_setting(ctx.play, found.name, value)
        ctx.language = await language.chosen(ctx.play)
        _show_all(ctx, saved=True)


def _check_is_one_setting(ctx: Context, found: Opening) -> None:
    """Decline a value that goes on to another setting and its value."""
    words = found.rest.split()[:_WORDS_SEARCHED]
    for at in range(1, len(words)):
        other = _setting_names().opening(" ".join(words[at:]))
        if other and other.name != found.name and other.rest:
            first = " ".join([found.name, *words[:at]]).rstrip(",;")
            second = found.rest.split(maxsplit=at)[at]
            raise ctx.decline(
                "settings-one-at-a-time", first=quoted(first, 60), second=quoted(second, 60)
            )


def read_value(ctx: Context, name: str, word: str) -> Any:
    """Read lower-case words as the value of a setting, or decline them."""
    if name == "size":
        return Words(ctx, word, sized=True).size or read_size(ctx, word)
    if name == "step":
        return None if (step := read_step(ctx, word)) == ANY_STEP else step
    if name == "timezone":
        return read_zone(ctx, word)
    if name == "daily":
        if (hour := read_hour(word)) is None and not _choice_names(name).whole(word):
            raise ctx.decline("settings-hour", word=quoted(word))
        return hour
    if kind := {"mode": Mode, "goal": Goal, "deal": Deal}.get(name):
        choice: str | None = Words(ctx, word, kind).get(kind)
    else:
        names = _choice_names(name)
        choice = names.whole(word) or names.whole(" ".join(meaningful_words(word)))
    if not choice:
        raise _unknown(ctx, word, {each: label_of(ctx, name, each) for each in CHOICES[name]})
    if name != "places":
        return choice
    here = choice == "here"
    return () if choice == "everywhere" else community.places_with(ctx.play, here=here)


@per_language
def _setting_names() -> Phrases:
    """Gather what each setting is called, by the menu or otherwise, in every language."""
    return Phrases(
        {
            name: [name, *in_each_language(f"setting-{name}"), *listed_phrases("settings", name)]
            for name in (*CHOICES, *ACTIONS)
        }
    )


@per_language
def _choice_names(name: str) -> Phrases:
    """Gather what each of a setting's choices is called, in every language."""

    def labels(word: str) -> list[str]:
        if word in LANGUAGES:
            return [Locale.parse(word).get_display_name(tag) or word for tag in LANGUAGES]
        return [*in_each_language(f"choice-{word}"), *listed_phrases("choices", word)]

    return Phrases({word: [word, *labels(word)] for word in CHOICES[name] if not word.isdigit()})


def _unknown(ctx: Context, word: str, labels: dict[str, str]) -> Exception:
    """Decline an unknown word with the known ones. Outside English those are the labels."""
    is_default = ctx.t.language == DEFAULT_LANGUAGE
    known = list(labels) if is_default else [label.lower() for label in labels.values()]
    if near := nearest(word, [*labels, *known]):
        return ctx.decline("word-near", word=quoted(word), near=near)
    return ctx.decline("word-unknown", word=quoted(word), known=", ".join(known))


def _show_all(ctx: Context, *, saved: bool) -> None:
    t = ctx.t
    values = lines(t(f"setting-{name}") + ": " + _current(ctx, name) for name in CHOICES)
    values = lines([values, t("setting-race") + ": " + club.current(ctx)])
    offered = (name for name in (*CHOICES, *ACTIONS) if name != "unbar")  # `bar` leads to it
    buttons = [Button(t.plain(f"setting-{name}"), f"settings {name}") for name in offered]
    text = paragraphs(t("settings-saved" if saved else "settings"), values, t("settings-typed"))
    # Discord takes five rows, and the first labels are the shortest.
    ctx.answer(text, (tuple(buttons[:4]), *in_rows(buttons[4:], 3)), replace=True)


def _show_choices(ctx: Context, name: str) -> None:
    t, words = ctx.t, CHOICES[name]
    choices = [Button(label_of(ctx, name, word), f"settings {name} {word}") for word in words]
    text = t("settings-one", name=t(f"setting-{name}"), value=_current(ctx, name))
    typed = t("settings-words", name=name, words=" | ".join(words))
    rows = in_rows(choices, 5 if name in ("size", "daily") else 3)
    ctx.answer(lines([text, t(f"about-{name}"), typed]), rows + back_to_settings(t), replace=True)


def _current(ctx: Context, name: str) -> Markup | str:
    value = getattr(ctx.preferences, name)
    if name == "places" and value:
        here = "yes" if ctx.preferences.allows(ctx.place) else "no"
        return ctx.t("settings-places", count=len(value), here=here)
    # An empty setting is shown as its first choice: everywhere, any or off.
    return label_of(ctx, name, CHOICES[name][0] if value in ((), None) else str(value))


def label_of(ctx: Context, name: str, word: str) -> str:
    """Name one of a setting's choices."""
    if name == "language" and word != "auto":
        return texts_for(word).plain("language-name")
    if name == "size":
        return f"{word}×{word}"
    if name == "step" and word != ANY_STEP:
        return word
    if name == "timezone":
        return zone_label(word)
    if name == "daily" and word != "off":
        return f"{word}:00"
    return ctx.t.plain(f"{name}-{word}" if name in ("mode", "goal") else f"choice-{word}")
