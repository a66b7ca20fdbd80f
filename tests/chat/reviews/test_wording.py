"""A review's sentences agree with the board."""


async def test_a_move_that_can_still_be_played_is_not_said_to_be_spoiled(room, ann):
    await room.say(ann, "/newgame progression step=1 board=2262/2542/4822/1319")
    await room.say(ann, "B4 C2 A1")  # B4 A3 B2 A1 still scores 4 after it
    await room.say(ann, "/stop")
    seen = await room.say(ann, "/review")
    assert "which the better finish spends on B4 A3 B2 A1 for +4" in seen.text
