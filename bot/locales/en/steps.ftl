### A progression game with one fixed step, which is $fixed.

with-step = { $mode } (step { $fixed })
rule-fixed-step = { $fixed ->
        [0] Find three or more equal digits in a line: { step-example }.
       *[other] Find three or more cells in a line whose digits, sorted, rise by { $fixed }, like { step-example }.
    }
step-example = { $fixed ->
        [0] 4 4 4
        [1] 3 4 5
        [2] 3 5 7
        [3] 2 5 8
       *[4] 1 5 9
    }
refusal-wrong_step = { $sorted } is a progression with step { $step }, but this game takes only step { $fixed }, like { step-example }.
short-wrong_step = step { $step }, not { $fixed }

## Choosing it.

words-step = step difference
words-any = any all every off none
word-step = “{ $word }” is not a step. A progression’s step is 0, 1, 2, 3 or 4, and <code>step any</code> allows them all.
word-step-missing = Which step? Give one from 0 to 4, like <code>progression step 2</code>.
word-size-or-step = { $size } For a fixed step, write <code>progression step { $fixed }</code>.
only-progression-steps = Only Progression has a step, and { $mode } does not. Leave the step out, or choose Progression.
option-step = The one step that a progression may have
setting-step = Step
about-step = The step of a Progression game, duel or race that names none. With “any”, all five steps are in play.
choice-any = any

## On the page.

step-legend = Step
step-any = Any
step-other = { $digits } (step { $step }, not { $fixed })
