### Puzzles and the rush.

command-puzzle = Solve a puzzle of your level
command-rush = Solve as many puzzles as you can in three minutes
option-again = Try the puzzles that your last rush missed
choice-missed = missed puzzles
choice-rush = rush
words-missed = missed misses retry mistakes
words-rush = rush rushes
button-puzzle = Puzzle
button-next = Next puzzle
button-giveup = Give up
button-way = Show the way
button-rush = Rush
button-endrush = End the rush
button-retry = Retry missed

heading-puzzle = <b>Puzzle: { $mode }</b> · level { $level }
puzzle-task = <b>Use the { $cells ->
        [1] last cell
       *[other] last { $cells } cells
    } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.</b>
puzzle-title = { $mode } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
puzzle-move = { $cells }, { $shape }
puzzle-played = You played { $cells }.
puzzle-used-too = A line may take in used cells too.
puzzle-hint = 💡 Play <code>{ $cells }</code>, a { $shape }.
puzzle-nothing-new = all these cells are used already. A move needs an unused cell.
puzzle-solved = 🎉 Solved in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }!
puzzle-missed = Missed: after { $cells } it cannot be done in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
puzzle-left-over = <b>{ $cells }</b> could no longer be reached: no move was left.
puzzle-lost-cell = <b>{ $cells }</b> could no longer be reached: the other cells needed { $moves ->
        [1] the last move
       *[other] the last { $moves } moves
    }.
puzzle-lost-cells = <b>{ $cells }</b> could no longer be reached together: { $moves ->
        [1] no one line takes them all
       *[other] no { $moves } lines take them all
    }.
puzzle-given-up = You gave this puzzle up.
puzzle-way = One way: { $moves }.
puzzle-level-changed = Your level: { $before } → <b>{ $after }</b>.
puzzle-level-hinted = You took a hint, so your level stays at { $level }.
puzzle-level-stays = Your level stays at { $level }.
puzzle-retries-left = { $count ->
        [0] That was the last of your rush’s missed puzzles.
       *[other] Missed puzzles left to try: { $count }.
    }
puzzle-open-first = Your { $mode } puzzle is still open. Solve it, or give it up with /stop, and then choose another mode.
limit-puzzles = That is too many puzzles here at once: at most { $count } in { $seconds } s. Try again in a moment.
puzzle-paused = This puzzle is paused. Send /puzzle to go on.
puzzle-locked = A puzzle has no solver, replay, review or sharing. It shows a way once you miss it or give it up.
puzzle-no-undo = A puzzle’s moves cannot be taken back.
judged-on-puzzle = That was on your puzzle. For the shared board, reply to it or use its buttons.
stats-level = Puzzle level: { $level } of { $top }

heading-rush = <b>Rush: { $mode }</b> · level { $level }
rush-status = Solved: { $solved } · Misses: { $misses } of { $most }
rush-missed-out = Three misses end the rush.
rush-timed-out = ⏱ Time is up!
rush-stopped = The rush was stopped.
rush-record = 🏆 Solved: <b>{ $solved }</b>. A new personal best!
rush-score = Solved: <b>{ $solved }</b>. Your best: { $best }.
rush-privately = A rush is too quick for a group. Send /rush in a private chat with me, or play it on the web board.
rush-time-up = The rush’s time is up. Send /rush for another.
rush-no-help = A rush has no hints and no undo.
rush-running = Your rush is still running. That has to wait for its end.
rush-nothing-missed = You have no missed puzzles from a rush to try again.
judged-on-rush = That was on your rush. For the shared board, reply to it or use its buttons.
table-rush = <b>This week’s best rushes</b>
empty-rush = Nobody here has solved a rush’s puzzle this week.
figure-solved = { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
stats-rush = Best rush: { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }

## The web board's words in place of those that name a command.

site-puzzle-paused = This puzzle is paused. Press Resume to go on.
site-puzzle-open-first = Your { $mode } puzzle is still open. Solve it or give it up first.
site-way = One way to solve it
site-rush-time-up = The rush’s time is up.
