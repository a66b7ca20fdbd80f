"""Discord's stage: the real discord.py under SimCord."""

import asyncio
import re

import discord
import simcord

from bot.chat.registry import COMMANDS, Option
from bot.platforms.discord.platform import Discord
from bot.platforms.discord.reading import direct_place, place_of, place_without_bot
from bot.platforms.outbox.pacing import Pace
from tests.fakes.discord_user_install import UserInstall
from tests.harness.scheduling import StageScheduler
from tests.harness.stage import Room, Shown, Stage, until

_MARKDOWN = re.compile(r"\\(.)|\*\*|```\n?|`|\u2060")


class DiscordStage(Stage):
    name = "discord"

    def __init__(self, database, reads_content=True):
        super().__init__(database)
        self._reads_content, self.users = reads_content, {}
        self.user_install = UserInstall()

    def user(self, name, language="en"):
        """SimCord has one locale, so `language` has no effect."""
        self.users[name] = self.env.create_user(name)
        return self.users[name]

    def group(self):
        guild = self.env.create_guild()
        return DiscordRoom(self, guild.create_text_channel("games"), guild)

    def private(self, user):
        return DiscordRoom(self, user.dm_channel, None)

    def without_bot(self, kind="server"):
        """A "server", "dm" or "group-dm" whose people have installed the app to themselves."""
        return RoomWithoutBot(self, *self.user_install.create_chat(self.env, kind))

    async def start(self):
        approved = discord.Intents.default()
        approved.message_content = self._reads_content
        run = simcord.run(self._new_client(), approved_intents=approved, settle_timeout=30)
        self._ended, started = asyncio.Event(), asyncio.Event()

        # SimCord must be entered and left in one context, and a fixture's two halves have two.
        async def hold():
            with self.user_install.applied():
                async with run as self.env:
                    self.user_install.filter_gateway(self.env.backend)
                    started.set()
                    await self._ended.wait()

        self._holding = asyncio.create_task(hold())
        await until(lambda: started.is_set() or self._holding.done())

    async def stop(self):
        await self.platform.outbox.close()
        self._ended.set()
        await self._holding

    async def restart(self):
        await self.platform.outbox.close()
        await self.env.restart_bot(self._new_client())
        await self.scheduler.sweep()
        await self.settle()

    async def settle(self):
        while True:
            await self.env.settle()
            await until(lambda: not self.platform.outbox.waiting and self.scheduler.idle)
            with self.env.time_context():  # or a job could not answer through an interaction
                due = await self.scheduler.start_due_jobs()
            if not due:
                return await self.env.settle()

    def _new_client(self):
        self.platform = Discord(self.new_service(), "unused", 1, (), Pace(), None)
        self.scheduler = StageScheduler(self.platform)
        return self.platform.make_client(reads_content=self._reads_content)


class DiscordRoom(Room):
    def __init__(self, stage, channel, guild, parent=None):
        self.stage, self.channel, self.guild = stage, channel, guild
        self.admins = parent.admins if parent else set()
        self._actors = parent._actors if parent else {}
        self._admin_role = parent._admin_role if parent else guild and _admin_role(guild)

    @property
    def place(self):
        if not self.guild:
            return direct_place(self.channel.id, with_bot=True)
        known = self.stage.env.bot.get_channel(self.channel.id)
        return place_of(self.guild.id, self.channel.id, known)

    def beside(self, channel):
        """Another channel or thread of the same server."""
        return DiscordRoom(self.stage, channel, self.guild, self)

    def user_id(self, user):
        return str(user.id)

    def actor(self, user):
        if not self.guild:
            return user
        if user not in self._actors:
            self._actors[user] = self.guild.add_member(user)
        roles = self.stage.env.backend.get_member(self.guild.id, user.id).role_ids
        roles[:] = [self._admin_role.id] if user in self.admins else []
        return self._actors[user]

    def visible(self, user):
        history = self.channel.history(viewer=self.actor(user))
        return [self._shown(message) for message in history if message.author.bot]

    async def edit(self, user, message, text, after=1):
        """Reword a message, such as `last_sent`, some seconds later by Discord's clock."""
        self.stage.env.backend.advance_clock(after)
        return await self._watch(user, self.actor(user).edit(message, text))

    async def type_in_form(self, user, text):
        """Fill in the form that the last command or tap opened."""

        async def submit():
            await self.actor(user).submit_modal(self.last_result, {"cells": text})

        return await self._watch(user, submit())

    async def forge(self, user, data):
        """SimCord presses only real buttons, so this plants one."""
        view = discord.ui.View()
        view.add_item(discord.ui.Button(label="forged", custom_id=data))
        view.stop()
        await self.stage.env.bot.get_partial_messageable(self.channel.id).send("-", view=view)
        return await self.tap(user, "forged")

    async def _say(self, user, text, reply_to=None, slash=True):
        actor, where = self.actor(user), [self.channel] if self.guild else []
        name, _, words = text.removeprefix("/").partition(" ")
        options = self._options(name, words) if slash and text[:1] == "/" else None
        if options is not None and name in actor.available_commands(*where):
            self.last_result = await actor.slash(*where, name, **options)
            assert self.last_result.acknowledged
        elif self.guild:
            replied = reply_to.raw if isinstance(reply_to, Shown) else reply_to
            self.last_sent = await actor.send(self.channel, text, reply_to=replied)
        else:
            self.last_sent = await actor.send_dm(text)

    async def _tap(self, user, message, data):
        ids = (key.custom_id for row in message.raw.components for key in row.children)
        custom_id = next(each for each in ids if each and each.partition("|")[0] == data)
        self.last_result = await self.actor(user).click(message.raw, custom_id=custom_id)
        assert self.last_result.acknowledged

    def _options(self, name, words):
        """The words as a slash command's options, or None if they can only be typed."""
        if name not in COMMANDS:
            return None
        if name == "move":
            return {"cells": words} if words else {}
        if name == "settings":
            pairs = zip(("setting", "value"), words.split(None, 1), strict=False)
            known = not words or words.split()[0] in COMMANDS[name].options[0].choices
            return dict(pairs) if known else None
        options = {}
        for word in words.replace("bot ", "").split():
            option = next((o for o in COMMANDS[name].options if word in o.choices), None)
            if option and option.name not in options:
                options[option.name] = int(word) if word.isdigit() else word
            elif word.isdigit() and Option("id") in COMMANDS[name].options:
                options["id"] = word
            elif Option("code") in COMMANDS[name].options and words == word:
                options["code"] = word
            elif word.startswith("board="):
                options["board"] = word.removeprefix("board=")
            elif name == "duel" and (rival := self.stage.users.get(word.removeprefix("@"))):
                options["player"] = self.actor(rival)
            elif name == "duel" and word[:-1].isdigit():
                options["clock"] = word
            else:
                return None
        return options

    def _shown(self, message):
        keys = [key for row in message.components for key in row.children]
        files = [self.stage.env.backend.cdn.get(file.url) for file in message.attachments]
        return Shown(
            message.id,
            _MARKDOWN.sub(lambda match: match[1] or "", message.content),
            files[0] if files else None,
            tuple((key.label, key.url or key.custom_id.partition("|")[0]) for key in keys),
            message.flags.ephemeral,
            message,
        )


class RoomWithoutBot(DiscordRoom):
    """Only the slash commands of a user install and buttons reach the bot from here."""

    @property
    def place(self):
        if self.stage.user_install.kinds[self.channel.id] == "server":
            return place_without_bot(self.guild.id, self.channel.id)
        return direct_place(self.channel.id, with_bot=False)

    async def _say(self, user, text, **how):
        if command := self.stage.env.backend.find_command(text.split()[0][1:], None):
            self.stage.user_install.check_offered(command, self.channel.id)
        await super()._say(user, text, **how)


def _admin_role(guild):
    return guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
