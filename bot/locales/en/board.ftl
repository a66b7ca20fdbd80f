### A board's caption. All of it has to fit 1,024 characters along with the players' moves.

heading-shared = <b>{ $mode }</b> { $size }×{ $size } · { $goal }
heading-duel = <b>Duel: { $mode }</b> { $size }×{ $size } · { $goal }
heading-daily = <b>Daily { $day }: { $mode }</b> · { $goal }
heading-practice = <b>Practice { $day }: { $mode }</b> · { $goal }
heading-tutorial = <b>Tutorial { $number }/{ $count }</b>
against-bot = { $level } bot
unranked = unranked

rule-sum10 = Find four cells in a line whose sum is a multiple of 10.
rule-progression = Find three or more cells in a line whose digits, sorted, rise evenly: 1 3 5 or 4 4 4.
rule-twins = Find three or more equal digits in a line, or a twin sum of four: 1 1 9 9 or 2 5 5 8.

## How to move: one `how-` text, followed at once by one `taps-` text.

how-plain = Type a line’s cells in order (A1 is top left)
how-unsure = Type a line’s cells in order (A1 is top left; no answer? Reply to the board, or use { $command })
how-replies = Reply to the board with a line’s cells in order (A1 is top left), or use { $command }
taps-none = { "." }
taps-on_board = { "." } Or tap them under the board, then Play.
taps-private = { "." } Or press Play and pick them.
how-privately = Press Play and pick a line’s cells in order, or name them in /move.
how-none = { $picker ->
        [private] Press Play and pick a line’s cells in order.
       *[other] Tap a line’s cells in order, then Play.
    }

news-move = { $name }: { $what }
news-mistake = ✗ { $name }: { $what }
news-played = ✓ { $cells } +{ $points }
news-undo = { $name } took a move back.
news-pass = { $name } passed.
news-timeout = { $name } ran out of time.
news-resign = { $name } resigned.
news-more = … and { $count } more
last-cells = Still free: <b>{ $cells }</b>.
standing = { $place }. { $name }: { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

hint-1 = 💡 Start from { $cells }.
hint-2 = 💡 Start from { $cells } and look for a { $shape }.
hint-3 = 💡 Play <code>{ $cells }</code>, a { $shape }. Its cells earn no ranked credit.

game-complete = 🏁 The board is complete!
game-stopped = The game was stopped.
game-won = 🏆 <b>{ $names }</b> wins.
game-tied = 🏆 <b>{ $names }</b> share first place.
game-before = Last game: { $result }
points-alone = Points: { $points }.
par-found = Points: { $points }. Par (best found): { $par }. That is { $percent }% of par{ $hinted ->
        [0] {"."}
       *[other] , with hints.
    }
par-proven = Points: { $points }. Par (proven best): { $par }. That is { $percent }% of par{ $hinted ->
        [0] {"."}
       *[other] , with hints.
    }
par-together-found = Everyone’s points together: { $points }. Par (best found): { $par }. That is { $percent }% of par{ $hinted ->
        [0] {"."}
       *[other] , with hints.
    }
par-together-proven = Everyone’s points together: { $points }. Par (proven best): { $par }. That is { $percent }% of par{ $hinted ->
        [0] {"."}
       *[other] , with hints.
    }

board-legend = [8] is used, «8» is a hint, a dot cannot be used.
board-legend-marked = [8] is used, (8) is still free, «8» is a hint, a dot cannot be used.
board-alt = A { $size } by { $size } board, with columns lettered from A and rows numbered from 1. Rows: { $rows }. Used: { $used } of { $reachable }. { $cells }
cells-counted = The cells count for the leaderboard.
cells-partly-counted = Only the cells that no hint gave away count for the leaderboard.
cells-given-away = Hints gave every move away, so nothing here counts for the leaderboard.
win-uncounted = A win counts with two scorers, over half the board used, and a lead that owes nothing to hints.
