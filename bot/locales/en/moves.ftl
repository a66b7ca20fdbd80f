### Moves, and why they are refused.

move-described = { $cells }, { $shape }, { $arithmetic }, <b>+{ $points }</b>
move-played = ✓ { $what }
arithmetic-sum10 = { $sum } = { $total }{ $twin ->
        [1] { " " }(twin sum)
       *[other] { "" }
    }
arithmetic-progression = { $sorted } (step { $step })
arithmetic-twins = { $different ->
        [1] { $sorted } ({ $twin ->
            [1] all equal, and a twin sum
           *[other] all equal
        })
       *[other] { $sum } = { $total } (twin sum)
    }

refused = { $cells }: { $why }
try-order = The same cells work in this order: <code>{ $cells }</code>
step = { $start }→{ $end } goes { $across ->
        [0] { $down } up or down
       *[other] { $down ->
            [0] { $across } across
           *[other] { $across } across and { $down } up or down
        }
    }

refusal-off_board = { $cell } is not on the board, which runs from A1 to { $last }.
refusal-repeated_cell = { $cell } is named twice. Name each cell once.
refusal-too_few_cells = a line needs at least three cells, and this has { $count }. Name every cell, not just the ends.
refusal-unequal_sides = all steps must be equally long, but { $first }, while { $second }.
refusal-not_right_angle = three cells must run straight or turn at a right angle, and the turn at { $cell } is not one.
refusal-tilted_zigzag = this zigzag is tilted. It must run along a row, a column or a diagonal.
refusal-no_shape = the steps are equal, but this is no straight line, corner, square, rhombus or zigzag. See /rules.
refusal-not_progression = a good line, but { $sorted } rise by { $rises }, not by one even step.
refusal-needs_four_cells = a good line, but this mode takes exactly four cells, not { $count }.
refusal-not_all_equal = a good line, but { $sorted } are not all equal, and a twin sum takes exactly four cells.
refusal-sum_not_multiple_of_10 = { $sum } = { $total }, not a multiple of 10.
refusal-too_many_different = { $sum } = { $total }, but a twin sum has at most two different digits, or exactly two 5s. This has { $different } different digits.
refusal-nothing_new = all these cells are already taken, by { $names }. A move needs an unused cell.

## The same in a few words, for a crowded caption.

short-off_board = no { $cell } here
short-repeated_cell = { $cell } twice
short-too_few_cells = too few cells
short-unequal_sides = unequal steps
short-not_right_angle = not a right angle
short-tilted_zigzag = tilted zigzag
short-no_shape = no such shape
short-not_progression = uneven rise
short-needs_four_cells = needs four cells
short-not_all_equal = not all equal
short-sum_not_multiple_of_10 = sum is { $total }
short-too_many_different = no twin sum
short-nothing_new = taken by { $names }
short-digits = name cells, not digits
too-late = the game had ended

unreadable-empty = Which cells? Name a line’s cells in order. A1 is top left.
unreadable-word = “{ $word }” is not a cell. A cell is a letter and a number: A1 is top left.
unreadable-digits = Name cells, not digits: a column’s letter and a row’s number. The { $digit } at the top left is A1.
unreadable-letter = Columns are Latin letters, and “{ $word }” could mean more than one of them. Use the letters above the board.
form-title = Your move
form-example = A line’s cells in order. A1 is top left

pick-empty = Nothing is selected. Tap cells in order along the line, then Play.
pick-cells = { $cells } ({ $digits })
pick-row = Column { $column }: now pick its row.
pick-column-first = Tap a column’s letter first, then a row’s number.
pick-nothing = Tap some cells first, then Play.

hint-wait = Others are playing too, so this hint unlocks after a minute with no move or hint: { $seconds } s to go.
undo-nothing = There is no move to take back.
undo-not-alone = Undo works only while all the moves in the game are yours.
undo-not-starter = Undo would make this game unranked for the whole chat. That is up to its starter or an admin, or to you after { $minutes } minutes with no move.
undo-group = Undo makes this game unranked for the whole chat. To go ahead, press the button or send <code>/undo confirm</code>.
undo-daily = Undo makes today’s attempt unranked: no result and no streak. To go ahead, press the button or send <code>/undo confirm</code>.
undo-done = Move taken back. This game no longer counts for the leaderboard.
undo-done-unranked = Move taken back.
judged-on-tutorial = That was on your tutorial’s board. /stop leaves the tutorial.
judged-on-shared = That was on the shared board, not your tutorial’s.
judged-on-duel = That was on your duel’s board. For the shared one, reply to it or use its buttons.
judged-on-practice = That was on your practice board. For the shared one, use its buttons.
judged-on-daily = That was on your daily board. For the shared one, use its buttons.
pick-by-column = Nothing is selected. Tap each cell’s column and then its row, in order along the line, then Play.
