"""Moving by taps alone, the way a person would on each platform."""


async def select(room, user, cell):
    """Tap one cell: its button, or its column and then its row. Gives what each tap brought."""
    game = await room.game()
    direct = f"cell {game.id} {cell}"
    seen = []
    if room.stage.name == "discord" and not _keys(room, user, "play"):
        seen.append(await room.tap(user, data="pick"))
    if direct not in _keys(room, user, "play"):
        seen.append(await room.tap(user, data=f"column {game.id} {cell[0]}"))
    second = direct if direct in _keys(room, user, "play") else f"row {game.id} {cell[1:]}"
    return [*seen, await room.tap(user, data=second)]


async def tap_move(room, user, cells):
    """Select cells and play them. Gives what each tap brought."""
    seen = [each for cell in cells.split() for each in await select(room, user, cell)]
    return [*seen, await room.tap(user, data="play")]


def _keys(room, user, name):
    """The data of the newest keyboard that has a button of a kind."""
    keyboards = ([data for _, data in shown.buttons] for shown in reversed(room.visible(user)))
    return next((keys for keys in keyboards if any(k.startswith(f"{name} ") for k in keys)), [])
