"""Console lines with the part of each answer that is promised, which a later version replays."""

import re

from bot.engine import Game, Mode
from tests.harness import puzzling, racing
from tests.harness.on_console import ConsoleRoom
from tests.releases.promises import broken

ADMIN = "admin"
"""The one user who is an admin of every group. A chat whose name begins with ~ is private."""


def form_of(data):
    """A button's data without its numbers, so that two games' Hint buttons have one form."""
    return re.sub("[0-9]+", "N", " ".join(data.split()))


def promised_part(answer, known_boards):
    """An answer without its wording and buttons, or what chance or a better search may change."""
    if "error" in answer:
        return {"error": type(answer["error"]).__name__, "keys": sorted(answer)}
    part, replies = dict(answer), answer["replies"]
    buttons = [button for reply in replies for button in reply["buttons"]]
    fields = [field for reply in replies for field in reply.items() if field[1]]
    # Objects stand for sets here, since a later version may add to them.
    part["replies"] = {
        "any": bool(replies),
        "keys": {key: all(key in reply for reply in replies) for reply in replies for key in reply},
        "filled": {key: type(value).__name__ for key, value in fields if key != "buttons"},
        "buttons": all(type(each["label"]) is type(each["data"]) is str for each in buttons),
    }
    game = answer["game"]
    if game and game["board"] not in known_boards:
        part["game"] = game | {"board": re.sub("[1-9]", "?", game["board"])}
        if game.get("puzzle"):
            part["game"] |= {"board": "?", "used": "?", "puzzle": _types(game["puzzle"])}
    if game and game.get("way"):
        part["game"] = part["game"] | {"way": {type(move).__name__: True for move in game["way"]}}
    if "review" in answer:
        keys = {"move", "played", "lost", "line"}
        part["review"] = all(move.keys() >= keys for move in answer["review"])
    if hint := answer.get("hint"):
        cells = hint["cells"]
        named = type(cells) is list and all(re.fullmatch("[A-L][0-9]+", cell) for cell in cells)
        part["hint"] = hint | {"cells": named and ("one" if len(cells) == 1 else "a move")}
    if "solution" in answer:
        state = Game.start(game["board"], Mode(game["mode"]), step=game.get("step"))
        for cells in answer["solution"]:
            state = state.play("solver", cells)
        part["solution"] = "a whole game" if state.complete else answer["solution"]
    return part


def _types(fields):
    return {key: type(value).__name__ for key, value in fields.items()}


class Transcript:
    """Plays on the console's stage, and keeps each step."""

    def __init__(self, stage, known_boards=()):
        self.stage, self.known_boards = stage, known_boards
        self.steps, self.rooms = [], {}
        self.buttons = {}
        """The data of each chat's buttons, oldest first."""

    def room(self, chat):
        if chat not in self.rooms:
            self.rooms[chat] = ConsoleRoom(self.stage, chat, chat.startswith("~"))
        return self.rooms[chat]

    async def enter(self, chat, user, **fields):
        """Send a line, and give its whole answer."""
        room = self.room(chat)
        await room.enter(self.stage.user(user), admin=user == ADMIN or chat[0] == "~", **fields)
        shown = [key["data"] for reply in room.output["replies"] for key in reply["buttons"]]
        self.buttons.setdefault(chat, []).extend(shown)
        answer = promised_part(room.output, self.known_boards)
        self.steps.append({"line": {"chat": chat, "user": user, **fields}, "answer": answer})
        return room.output

    async def say(self, chat, user, *texts):
        for text in texts:
            answer = await self.enter(chat, user, text=text)
        return answer

    async def tap(self, chat, user, start):
        """Press the chat's newest button whose data begins so, and Yes if it asks first."""
        shown, asking = reversed(self.buttons[chat]), f"ask N {start}"
        data = next(d for d in shown if f"{d} ".startswith(f"{start} ") or form_of(d) == asking)
        answer = await self.enter(chat, user, button=data)
        is_asked = self.buttons[chat][-1].startswith("no ")
        return await self.tap(chat, user, "yes") if is_asked and start != "yes" else answer

    async def score(self, chat, *users, own=False):
        """Each user in turn makes a good move."""
        for user in users:
            cells = await self.room(chat).good_move(self.stage.user(user) if own else None)
            answer = await self.say(chat, user, cells)
        return answer

    async def play_out(self, chat, *users, own=False):
        """Take turns until the game ends. In a duel, those out of turn are declined."""
        while True:
            for user in users:
                if (await self.score(chat, user, own=own))["game"]["over"]:
                    return

    async def race(self, chat, *users):
        """Each user in turn makes a good move on their copy of a race."""
        for user in users:
            cells = await racing.good_move(self.room(chat), self.stage.user(user))
            await self.say(chat, user, cells)

    async def solve_puzzle(self, chat, user, *, whole=True):
        """Make sound moves in the user's puzzle: all that it needs, or only the next."""
        puzzle = game = await self.room(chat).game(self.stage.user(user))
        while game.id == puzzle.id and not game.over:
            await self.say(chat, user, puzzling.next_move(game))
            if not whole:
                return
            game = await self.room(chat).game(self.stage.user(user))

    async def wait(self, seconds):
        self.steps.append({"wait": seconds})
        await self.stage.advance(seconds)

    async def replay(self, steps):
        """Take a release's steps, and fail at the first whose answer breaks its promise."""
        for number, step in enumerate(steps):
            if "wait" in step:
                await self.wait(step["wait"])
                continue
            answer = await self.enter(**step["line"])
            faults = broken(step["answer"], self.steps[-1]["answer"])
            assert not faults, f"Step {number}, {step['line']}: {faults}. The answer: {answer}"
            yield step["line"], answer
