### «Прогрессия» с одним шагом на всю игру. Этот шаг — $fixed.

with-step = { $mode }, шаг { $fixed }
rule-fixed-step = { $fixed ->
        [0] Найдите линию из трёх и более одинаковых цифр: { step-example }.
       *[other] Найдите линию из трёх и более цифр, образующих прогрессию с шагом { $fixed }: { step-example }.
    }
step-example = { $fixed ->
        [0] 4 4 4
        [1] 3 4 5
        [2] 3 5 7
        [3] 2 5 8
       *[4] 1 5 9
    }
refusal-wrong_step = { $sorted } — прогрессия с шагом { $step }, а в этой игре подходит только шаг { $fixed }, например { step-example }.
short-wrong_step = шаг { $step }, а нужен { $fixed }

## Выбор шага.

words-step = шаг разность
words-any = любой все выкл нет
word-step = Шаг «{ $word }» не подходит. Он может быть равен 0, 1, 2, 3 или 4, а <code>шаг любой</code> разрешает все сразу.
word-step-missing = Какой шаг? Укажите число от 0 до 4, например <code>прогрессия шаг 2</code>.
word-size-or-step = { $size } Если вы имели в виду шаг, напишите <code>прогрессия шаг { $fixed }</code>.
only-progression-steps = Шаг бывает только в «Прогрессии», а в режиме «{ $mode }» его нет. Уберите шаг или выберите «Прогрессию».
option-step = Шаг прогрессии, один на всю игру
setting-step = Шаг
about-step = Шаг «Прогрессии» в играх, дуэлях и гонках, где он не указан. «Любой» разрешает все пять сразу.
choice-any = любой

## На странице.

step-legend = Шаг прогрессии
step-any = Любой
step-other = { $digits } (шаг { $step }, а нужен { $fixed })
