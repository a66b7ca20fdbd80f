"""A race in the form that the page reads. It holds no digit and no move, so anyone may have it."""

from bot.chat.races import showing
from bot.chat.showing.explain import name_of
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.races.lobby import MAX_RACERS
from bot.play.races.views import Scoreboard, share_of_par
from bot.play.snapshot import Snapshot
from bot.storage.races.racers import Racer
from bot.storage.races.races import Race, Stage
from bot.storage.records import StoredGame
from bot.web.wire.encoding import Json, encode_once


def race_message(t: Texts, shot: Snapshot | None) -> bytes:
    """Encode a scoreboard's snapshot, once for all of its viewers who share a language."""

    def message() -> Json:
        if shot and isinstance(shot.details, Scoreboard):
            return {"type": "race", "race": _race(t, shot.game, shot.details)}
        return {"type": "race", "race": None}

    return encode_once(shot, ("scoreboard", t.language), message)


def _race(t: Texts, game: StoredGame, board: Scoreboard) -> Json:
    race = board.race
    return {
        "id": race.id,
        "stage": race.stage,
        "title": plain(showing.title(t, game, race)),
        "mode": game.mode,
        "step": game.step,
        "starter": game.starter,
        "most": MAX_RACERS,
        "seconds": race.seconds,
        "starts": race.starts_at,
        "ends": race.ends_at,
        "par": race.par if race.stage is Stage.OVER else None,
        "verdict": plain(showing.verdict(t, game, board)),
        "remark": plain(showing.remark(t, board)),
        "racers": [_racer(t, race, racer) for racer in board.racers],
    }


def _racer(t: Texts, race: Race, racer: Racer) -> Json:
    """Leave out what the stage does not need, since hundreds of these go out every second."""
    name = racer.player.name or name_of(t, racer.player)
    row: Json = {"id": racer.player.id, "name": name, "points": racer.points}
    if race.stage is Stage.OVER:
        rating = showing.rating_change(racer) if racer.rating else ""
        return {**row, "place": racer.place, "percent": share_of_par(race, racer), "rating": rating}
    finished = race.stage is Stage.RUNNING and racer.playing_since is None
    return {**row, "finished": True} if finished else row
