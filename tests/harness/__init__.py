"""The real adapters on simulated platforms, behind one small interface.

    async def test_something(stage):  # runs on Telegram, Discord and the console
        room, ann = stage.group(), stage.user("ann")
        seen = await room.say(ann, "/newgame")
        assert "Sum 10" in seen.text
        await room.tap(ann, "Rules")

`stage.py` has the interface, and `fixtures.py` the fixtures that choose platforms.
"""
