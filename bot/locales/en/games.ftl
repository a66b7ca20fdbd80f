### Starting, stopping and looking back on games.

no-game = No game is running here. Start one with /newgame.
own-game-elsewhere = Your game is open elsewhere. Send <code>{ $command }</code> to go on with it, or /newgame for a game in this chat.
no-shared-game = No game for everyone is running here. Start one with /newgame: the others will go on beside it.
stop-which = Several games are running here. Send /stop as a reply to the board of the one you mean.
game-is-over = That game is over. Start another with /newgame.
game-running = A game is already running here. See it with /board, or end it with /stop.
not-here = The admins allow games only in other channels or topics.
opens-privately = This opens where only you see it.
admins-start = Only admins may start a game here.
game-taken-over = { $name } is now this game’s starter.
may-not-stop = This game can be ended by an admin, by its starter while nobody else has scored, or by anyone after { $minutes } minutes with no move.

menu-mode = Choose a mode, or a size for { $mode }. For both, send <code>/newgame twins 8</code>.
other-modes = Other modes
newgame-started = The game is on.
newgame-confirm = A game is running, with { $used } of { $of } cells used. End it and start a new one? Its cells and points stay. You can also send /stop first.
newgame-replaced = The old game was ended for a new one.
newgame-kept = The game goes on.

board-empty = Put the digits after board=, with / between rows: <code>board=1234/5678/9123/4567</code>
board-fault-not_digit = A board holds only the digits 1 to 9, and “{ $detail }” is not one.
board-fault-zero = A board holds the digits 1 to 9, never 0.
board-fault-not_square = That board is not square: its rows have { $detail } digits. It needs as many rows as each has digits.
board-fault-size = A board is 4 to 12 cells wide, not { $detail }.
board-other-size = Those digits make a { $size }×{ $size } board, not { $asked }×{ $asked }. Leave the size out.
board-no-groups = That board has no legal group in { $mode }, so no move could be made.
board-in-play = That board is being played for a ranking just now, or is a puzzle that you have yet to solve. Try again when that game, or the daily’s day, is over.

review-no-game = No game has been played here yet. Start one with /newgame.
review-no-daily = You have no earlier daily board to look back on.
review-live = That game is still running. This unlocks when it ends.
replay-empty = That game has no moves to replay.
replay = <b>Replay</b>: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
replay-alt = An animation of a game, move by move. Moves: { $moves }.
solve-started = The solver is at work. Its game will appear here.
solution-found = <b>The solver’s game</b> (best found). Points: { $points }, moves: { $moves }.
solution-proven = <b>The solver’s game</b> (proven best). Points: { $points }, moves: { $moves }.
share =
    Send this in any chat with the bot to play the same board:
    <code>/newgame { $mode }{ $step ->
        [any] {""}
       *[other] {" "}step={ $step }
    } { $goal } board={ $board }</code>
    For Discord’s command box:
    <code>/newgame mode:{ $mode }{ $step ->
        [any] {""}
       *[other] {" "}step:{ $step }
    } goal:{ $goal } board:{ $board }</code>
