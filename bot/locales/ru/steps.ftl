### «Прогрессия» с одним шагом на всю игру.

refusal-wrong_step = { $sorted } — прогрессия с шагом { $step }, а в этой игре подходит только шаг { $fixed }, например { $example }.
short-wrong_step = шаг { $step }, а нужен { $fixed }
