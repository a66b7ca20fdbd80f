"""Answering one interaction. That is outside a channel's limits, so it skips the outbox."""

import asyncio
from contextlib import suppress
from math import inf
from time import monotonic

import discord

from bot.chat.replies import Content, Form
from bot.platforms.discord.failures import FAILURES, ErrorCode
from bot.platforms.discord.messages import for_editing, for_sending, modal
from bot.platforms.drawing import Drawn, drawn

TOKEN_SECONDS = 14 * 60  # of the 15 min that an interaction can be answered for
_FOLLOW_UPS_AMONG_PEERS = 5


class Responder:
    """Answers one interaction. Its first answer is due in 3 s, and fixes who sees the next."""

    def __init__(
        self, interaction: discord.Interaction, *, public: bool, among_peers: bool
    ) -> None:
        self._interaction, self._public, self._among_peers = interaction, public, among_peers
        self._follow_ups_left = _FOLLOW_UPS_AMONG_PEERS if among_peers else inf
        self._first_answer = asyncio.Lock()
        self._thinking = False
        self._rewriting = asyncio.Lock()
        self._expires_at = monotonic() + TOKEN_SECONDS
        self.answered = asyncio.Event()
        """Set once the answers to the person who asked are out, or have failed."""

    @property
    def is_usable(self) -> bool:
        """Whether Discord still takes the interaction's token."""
        return monotonic() < self._expires_at

    @property
    def can_follow_up(self) -> bool:
        """Whether the interaction can still add a message."""
        return self.is_usable and self._follow_ups_left > 0

    @property
    def is_by_user_install(self) -> bool:
        """Whether the user has installed the app, and so may share no server with the bot."""
        return self._interaction.is_user_integration()

    @property
    def pressed_public_id(self) -> str:
        """The id of the tapped message if everyone sees it, and otherwise empty."""
        tapped = self._interaction.message
        return str(tapped.id) if tapped and not tapped.flags.ephemeral else ""

    @property
    def on_private_message(self) -> bool:
        """Whether the tapped message is one that only the tapper sees."""
        return bool(self._interaction.message and self._interaction.message.flags.ephemeral)

    @property
    def may_post(self) -> bool:
        """Whether the server's permissions let the bot post here, if only as text."""
        return self.missing_permission() in (None, "attach_files")

    def missing_permission(self) -> str | None:
        """What the bot lacks in order to post a board here, or among peers what the user lacks."""
        if not self._interaction.guild_id:
            return None
        if self._among_peers:
            rights = self._interaction.permissions
            if not (rights.use_external_apps or rights.administrator):
                return "use_external_apps"  # Discord then hides every answer from the others
            return None if self._interaction.app_permissions.attach_files else "attach_files"
        in_thread = isinstance(self._interaction.channel, discord.Thread)
        sending = "send_messages_in_threads" if in_thread else "send_messages"
        granted = self._interaction.app_permissions
        needed = () if granted.administrator else ("view_channel", sending, "attach_files")
        return next((name for name in needed if not getattr(granted, name)), None)

    async def acknowledge(self, after: float = 0) -> None:
        """Defer the interaction after some seconds, unless it has had its first answer by then."""
        await asyncio.sleep(after)
        async with self._first_answer:
            if not self._interaction.response.is_done():
                self._thinking = self._interaction.message is None
                hidden = self._thinking and not self._public
                await self._interaction.response.defer(thinking=self._thinking, ephemeral=hidden)

    async def ask(self, form: Form) -> None:
        """Open a form, or ask in words if it is too late for one."""
        async with self._first_answer:
            if not self._interaction.response.is_done():
                await self._interaction.response.send_modal(modal(form))
                return
        await self.show(Content(form.prompt))

    async def show(self, content: Content, *, replace: bool = False) -> int:
        """Show a message, in place of the tapped one if asked, and give its id."""
        await self.acknowledge()
        message = await drawn(content, pictures=self.missing_permission() != "attach_files")
        try:
            return await self._put(message, replace=replace)
        except discord.HTTPException as error:
            if error.code != ErrorCode.UPLOADS_LIMITED:
                raise
            return await self._put(await drawn(content, pictures=False), replace=replace)

    async def rewrite(self, message_id: int, content: Content) -> None:
        """Change the words of a message that was shown. Changes keep their order."""
        async with self._rewriting:
            with suppress(*FAILURES):  # its reader may have dismissed it
                fields = for_editing(await drawn(content, pictures=False))
                await self._interaction.followup.edit_message(message_id, **fields)

    async def post(self, message: Drawn) -> str:
        """Add a message that everyone sees, and give its id."""
        await self.answered.wait()  # or it would replace the "thinking" line, which may be private
        return str(await self._follow_up(message, hidden=False))

    async def edit(self, message_id: str, message: Drawn) -> None:
        """Replace the tapped message, or one that this interaction posted."""
        if message_id == self.pressed_public_id:
            await self._interaction.edit_original_response(**for_editing(message))
        else:
            await self._interaction.followup.edit_message(int(message_id), **for_editing(message))

    async def delete(self, message_id: str) -> None:
        """Delete the tapped message, or one that this interaction posted."""
        if message_id == self.pressed_public_id:
            await self._interaction.delete_original_response()
        else:
            await self._interaction.followup.delete_message(int(message_id))

    async def finish(self) -> None:
        """Take away the "thinking" line, if nothing has taken its place."""
        await self.acknowledge()
        if self._thinking:
            self._thinking = False
            in_thread = isinstance(self._interaction.channel, discord.Thread)
            if in_thread or self._among_peers or self.is_by_user_install:
                # A post may follow, which Discord takes for an edit of a line that is unfinished.
                await self._interaction.edit_original_response(content="…")
            await self._interaction.delete_original_response()

    async def _put(self, message: Drawn, *, replace: bool) -> int:
        if self._thinking or replace:
            fields = for_editing(message)
            if self._shows_already(message):
                del fields["attachments"]  # sending it again would make it flicker
            shown = await self._interaction.edit_original_response(**fields)
            self._thinking = False
            return shown.id
        return await self._follow_up(message, hidden=not self._public)

    async def _follow_up(self, message: Drawn, *, hidden: bool) -> int:
        fields = for_sending(message)
        sent = await self._interaction.followup.send(ephemeral=hidden, wait=True, **fields)
        self._follow_ups_left -= 1
        return int(sent.id)

    def _shows_already(self, message: Drawn) -> bool:
        tapped, picture = self._interaction.message, message.picture
        files = tapped.attachments if tapped else []
        return any(
            picture and (file.size, file.description) == (len(picture.data), message.alt)
            for file in files
        )
