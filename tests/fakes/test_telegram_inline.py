"""The fake's inline mode and forwarding, as the real client library meets them."""

import pytest
from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputMediaPhoto,
    InputTextMessageContent,
)
from telegram.error import BadRequest, RetryAfter

from tests.fakes.test_telegram import PNG, connected, drain

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")

TAP, LINK = (
    InlineKeyboardButton("Go", callback_data="go"),
    InlineKeyboardButton("To", "https://a.b"),
)
RESULT = InlineQueryResultArticle(
    "1", "Title", InputTextMessageContent("Words"), InlineKeyboardMarkup([[TAP]])
)


async def sent_inline(bot, chat, user):
    query = chat.ask_inline(user)
    await bot.answer_inline_query(query.id, [RESULT], cache_time=0)
    await drain(bot)
    return chat.choose(query, query.results[0])


@pytest.mark.parametrize("is_personal", [True, False])
async def test_an_answer_is_cached_for_everyone_unless_it_is_personal(is_personal):
    async with connected() as (tg, bot):
        chat, ann = tg.chat_without_bot(), tg.user("Ann")
        await bot.answer_inline_query(chat.ask_inline(ann).id, [RESULT], is_personal=is_personal)
        assert chat.ask_inline(ann).results
        assert bool(chat.ask_inline(tg.user("Bob")).results) != is_personal
        tg.advance(301)
        late = chat.ask_inline(ann)
        assert late.update
        tg.advance(11)
        with pytest.raises(BadRequest, match="too old"):
            await bot.answer_inline_query(late.id, [RESULT])


async def test_a_choice_may_go_untold_and_a_tap_names_no_chat():
    async with connected() as (tg, bot):
        chat, ann = tg.chat_without_bot(), tg.user("Ann")
        message = await sent_inline(bot, chat, ann)
        chat.tap(ann, message, "Go")
        [update] = await drain(bot)
        assert update.callback_query.inline_message_id == message.inline_id
        assert not update.effective_chat
        tg.inline.feedback = True
        await sent_inline(bot, tg.group(), ann)
        chosen, posted = await drain(bot)
        assert chosen.chosen_inline_result.result_id == "1"
        assert posted.message.via_bot.id == tg.bot_id


async def test_an_inline_edit_uploads_nothing_and_counts_against_its_chat():
    async with connected(enforce_rates=True, clock=lambda: 0) as (tg, bot):
        chat = tg.group()
        message = await sent_inline(bot, chat, tg.user("Ann"))
        with pytest.raises(BadRequest, match="message content"):
            await bot.edit_message_media(InputMediaPhoto(PNG), inline_message_id=message.inline_id)
        with pytest.raises(BadRequest, match="can't be deleted"):
            await bot.delete_messages(chat.id, [message.id])
        assert await bot.edit_message_text("New", inline_message_id=message.inline_id) is True
        assert (message.text, message.buttons) == ("New", [])
        with pytest.raises(RetryAfter):
            await bot.send_message(chat.id, "More")


@pytest.mark.parametrize(("keys", "kept"), [([LINK], 1), ([LINK, TAP], 0)])
async def test_a_forward_keeps_only_a_keyboard_of_links(keys, kept):
    async with connected() as (tg, bot):
        ann = tg.user("Ann")
        own = tg.private(ann)
        await bot.send_photo(own.id, PNG, "Card", reply_markup=InlineKeyboardMarkup([keys]))
        copy = tg.chat_without_bot().forward(ann, own.bot_messages[0])
        assert (copy.text, copy.photo, len(copy.buttons)) == ("Card", PNG, kept)
