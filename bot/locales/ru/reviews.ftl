### Reviews, and the plot of a player's share of par.

command-review = Разбор: где вы потеряли очки и как было лучше
button-review = Разбор
review-started = Разбираю ваши ходы… Ответ появится здесь через несколько секунд.
review-progress = Разбираю ваши ходы… { $percent }%
review-no-moves = В этой игре вы не ходили, так что разбирать нечего.
review-busy = Сейчас очередь на разбор. Попробуйте чуть позже.
review-failed = Не получилось разобрать игру. Попробуйте ещё раз.
limit-reviews = Чуть помедленнее: за { $seconds } с в чате можно запросить { $count ->
        [one] { $count } разбор
        [few] { $count } разбора
       *[many] { $count } разборов
    }.

reviewed = <b>Разбор</b> · { $name }
reviewed-points = Ваши очки: { $points }.
reviewed-of-par = Ваши очки: { $points }, это { $percent }% от эталона ({ $par }).
reviewed-stopped = Если хорошо доиграть с этого места, выйдет { $points }.
reviewed-flawless = Ходов сильнее ваших не нашлось.
reviewed-best = <b>Ваш лучший ход — { $number }-й</b>: { $what }

mistake-alone = <b>Ход { $number }</b> в итоге отнял у вас { $lost ->
        [one] { $lost } очко
        [few] { $lost } очка
       *[many] { $lost } очков
    }.
mistake-against = <b>Ход { $number }</b> уступил сопернику { $lost ->
        [one] { $lost } очко
        [few] { $lost } очка
       *[many] { $lost } очков
    }.
mistake-moves = Сыграно <code>{ $played }</code> +{ $points }, лучше <code>{ $better }</code> +{ $more }.

idea-fresh = Можно было взять { $fresh ->
        [2] две
        [3] три
       *[4] четыре
    } свободные клетки, а вы взяли { $yours ->
        [1] одну
        [2] две
        [3] три
       *[other] { $yours }
    }.
idea-twin-sum = Сумма близнецов с одной занятой клеткой даёт 8, а тратит всего три свободные.
idea-longer = Была линия из { $length } клеток, а очко даёт каждая, даже занятая.
idea-equal = Одинаковые цифры дают по очку, даже занятые, и ещё одно сверху.
idea-richer = На свободных клетках сумма близнецов даёт больше, чем одинаковые цифры.
idea-reuse = Занятые клетки снова дают очки: потратьте { $fresh } { $fresh ->
        [one] свободную
        [few] свободные
       *[many] свободных
    } вместо { $yours }, и ходов останется больше.
idea-stranded = Ваш ход отрезал клетку { $cells }: теперь её можно взять только в одиночку, а не ходом { $other } на +{ $points }.
idea-awkward = Клетка { $cells } неудобная: с ней был ход { $other } на +{ $points }, а теперь даже при лучшей игре она даст лишь +{ $instead }.
idea-spoiled = Выгоднее было не тратить { $cells } на этот ход, а приберечь для хода { $other } на +{ $points }.
idea-opened = После вашего хода соперник мог набрать { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }, начав с { $other }, а после лучшего — { $instead }.
idea-follow-up = Так на второй ход остаётся { $other }: +{ $points } вместо +{ $instead }.

tried-best = Да! { $cells } +{ $points } возвращает { $gain ->
        [one] { $gain } очко
        [few] { $gain } очка
       *[many] { $gain } очков
    }.
tried-better = Уже лучше: { $cells } +{ $points } возвращает часть очков, { $gain } из { $lost }.
tried-no-better = { $cells } даёт +{ $points }, но, по моим расчётам, это не лучше вашего хода. Попробуйте другой.

panel-played = Ход { $number }: +{ $points }
panel-better = Лучше: +{ $points }
panel-best = Лучший — { $number }-й: +{ $points }

stats-par = Доля от эталона: { $percent }% в последней одиночной игре{ $games ->
        [1] {""}
       *[other] , { $trend }% в среднем за последние { $games }
    }
plot-of-par = Доля от эталона за { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[many] { $games } игр
    }
plot-to-come = Сыграйте две игры в одиночку, и здесь появится график вашей доли от эталона.
