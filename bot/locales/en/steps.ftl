### A progression game with one fixed step.

refusal-wrong_step = { $sorted } is a progression with step { $step }, but this game takes only step { $fixed }, like { $example }.
short-wrong_step = step { $step }, not { $fixed }
