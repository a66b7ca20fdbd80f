"""Solving and spoiling puzzles by brute force. It shares no search with the generator."""

from bot.engine import Game, Goal, Move, cell_names, lines
from bot.play.rules.puzzle import aim_of
from bot.storage import games
from bot.storage.puzzles import learners
from tests.storage.contents import sql


def state_of(puzzle):
    """The engine's game at a puzzle's start."""
    used = tuple((cell, "ann") for cell in puzzle.board if cell not in puzzle.unused)
    return Game(puzzle.board, puzzle.mode, Goal.CELLS, frozenset(puzzle.board), head_start=used)


def every_move(state):
    """Judge every line of the board, as a player's move would be."""
    verdicts = (state.judge(map(state.board.cell, line)) for line in lines(state.board.size))
    return [move for move in verdicts if isinstance(move, Move)]


def fewest_moves(state, moves=None):
    """Try every move in every position, breadth first. None means that these moves never do it."""
    bit = {cell: 1 << at for at, cell in enumerate(state.reachable - state.owners.keys())}
    moves = every_move(state) if moves is None else moves
    gains = {sum(bit.get(cell, 0) for cell in move.cells) for move in moves}
    positions, seen, count = {sum(bit.values())}, set(), 0
    while positions and 0 not in positions:
        seen |= positions
        positions = {left & ~gain for left in positions for gain in gains} - seen
        count += 1
    return count if positions else None


def first_moves(state, moves_left, *, sound):
    """Name the moves after which a puzzle can still be done, or those after which it cannot."""
    moves = every_move(state)
    for move in moves:
        if (fewest_moves(state.after("ann", move), moves) < moves_left) == sound:
            yield cell_names(move.cells)


def next_move(game, *, sound=True):
    """Name a move that keeps a stored puzzle solvable, or one that loses it if there is one."""
    left = aim_of(game).moves - len(game.moves)
    return next(first_moves(game.state, left, sound=sound), None)


async def play_puzzle(room, user, *, well=True):
    """Solve the user's puzzle, or miss it, and give what the last move brought."""
    puzzle = (game := await room.game(user)).id
    while game.id == puzzle and not game.over:
        move = next_move(game, sound=well) or next_move(game)
        seen = await room.say(user, f"/move {move}")
        before, game = game, await room.game(user)
        assert (game.id, game.version) != (before.id, before.version), seen.text
    return seen


async def set_level(room, user, level):
    """Put everyone who has met a puzzle on a level, and the user with them."""
    await room.say(user, "/puzzle")
    await room.say(user, "/stop")
    await sql(room.stage.database.location, f"UPDATE learners SET level = {level}")


async def put_on_level(database, player_id, level):
    async with database.write() as tx:
        await learners.save(tx, player_id, learners.Learner(level))


async def move_on_page(server, game_id, *, well=True):
    """The cells of a sound move in a page's puzzle, or of one that loses it if there is one."""
    async with server.database.read() as tx:
        game = await games.by_id(tx, game_id)
    return (next_move(game, sound=well) or next_move(game)).split()
