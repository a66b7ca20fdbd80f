### Ходы и причины отказа.

move-described = { $cells }, { $shape }, { $arithmetic }, <b>+{ $points }</b>
move-played = ✓ { $what }
arithmetic-sum10 = { $sum } = { $total }{ $twin ->
        [1] { " " }(сумма близнецов)
       *[other] { "" }
    }
arithmetic-progression = { $sorted } (шаг { $step })
arithmetic-twins = { $different ->
        [1] { $sorted } ({ $twin ->
            [1] все равны, и это сумма близнецов
           *[other] все равны
        })
       *[other] { $sum } = { $total } (сумма близнецов)
    }

refused = { $cells }: { $why }
try-order = Подойдёт другой порядок: <code>{ $cells }</code>
step = { $start }→{ $end } — это { $across ->
        [0] { $down } по вертикали
       *[other] { $down ->
            [0] { $across } вбок
           *[other] { $across } вбок и { $down } по вертикали
        }
    }

refusal-off_board = клетки { $cell } здесь нет: на поле есть клетки от A1 до { $last }.
refusal-repeated_cell = клетка { $cell } повторяется. Каждую называют один раз.
refusal-too_few_cells = для линии нужны хотя бы три клетки, а здесь { $count }. Назовите все клетки, а не только концы.
refusal-unequal_sides = шаги должны быть одной длины, но { $first }, а { $second }.
refusal-not_right_angle = три клетки должны идти по прямой или под прямым углом, а угол в { $cell } не прямой.
refusal-tilted_zigzag = зигзаг перекошен. Он должен идти вдоль строки, столбца или диагонали.
refusal-no_shape = шаги равны, но это не прямая, не уголок, не квадрат, не ромб и не зигзаг. Фигуры есть в /rules.
refusal-not_progression = линия верная, но цифры { $sorted } растут неравномерно. Разность между соседними должна быть одинаковой.
refusal-needs_four_cells = линия верная, но в этом режиме нужны ровно четыре клетки, а не { $count }.
refusal-not_all_equal = линия верная, но цифры { $sorted } не все равны, а для суммы близнецов нужны ровно четыре клетки.
refusal-sum_not_multiple_of_10 = { $sum } = { $total }, а сумма должна делиться на 10.
refusal-too_many_different = { $sum } = { $total }, но в сумме близнецов не больше двух разных цифр либо ровно две пятёрки. Здесь разных цифр: { $different }.
refusal-nothing_new = все эти клетки уже заняты ({ $names }). Для хода нужна хотя бы одна свободная.

## То же в двух словах, когда в подписи тесно.

short-off_board = нет клетки { $cell }
short-repeated_cell = { $cell } дважды
short-too_few_cells = мало клеток
short-unequal_sides = шаги не равны
short-not_right_angle = угол не прямой
short-tilted_zigzag = зигзаг перекошен
short-no_shape = нет такой фигуры
short-not_progression = не прогрессия
short-needs_four_cells = нужны 4 клетки
short-not_all_equal = цифры не равны
short-sum_not_multiple_of_10 = сумма { $total }
short-too_many_different = не близнецы
short-nothing_new = занято ({ $names })
short-digits = нужны клетки, а не цифры
too-late = игра уже закончилась

unreadable-empty = Какие клетки? Назовите клетки линии по порядку. A1 — слева вверху.
unreadable-word = «{ $word }» — не клетка. Клетка — это буква и число: A1 — слева вверху.
unreadable-digits = Называйте не цифры, а клетки: букву столбца и номер строки. Цифра { $digit } слева вверху — это A1.
unreadable-cyrillic = Столбцы обозначены латинскими буквами, а «{ $word }» можно понять по-разному. Пишите буквы, которые стоят над полем.
form-title = Ваш ход
form-example = Клетки линии по порядку. A1 — слева вверху

pick-empty = Ничего не выбрано. Выберите клетки по порядку вдоль линии и нажмите «Ход».
pick-cells = { $cells } ({ $digits })
pick-row = Столбец { $column }: теперь выберите строку.
pick-column-first = Сначала нажмите букву столбца, потом номер строки.
pick-nothing = Сначала выберите клетки, потом нажмите «Ход».

hint-wait = Играете не только вы, поэтому подсказка откроется после минуты без ходов и подсказок. Осталось { $seconds } сек.
undo-nothing = Отменять пока нечего.
undo-not-alone = Отменить ход можно, только пока все ходы в игре ваши.
undo-not-starter = Отмена хода выведет игру из зачёта для всего чата. Это может сделать тот, кто её начал, или администратор, а вы — только если ходов нет уже { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
undo-group = После отмены хода игра будет вне зачёта для всего чата. Чтобы подтвердить, нажмите кнопку или отправьте <code>/undo confirm</code>.
undo-daily = После отмены хода сегодняшняя попытка будет вне зачёта: без результата и без серии. Чтобы подтвердить, нажмите кнопку или отправьте <code>/undo confirm</code>.
undo-done = Ход отменён. Теперь эта игра вне зачёта.
undo-done-unranked = Ход отменён.
judged-on-tutorial = Это был ход на поле вашего урока. Выйти из обучения: /stop.
judged-on-shared = Это был ход на общем поле, а не на поле вашего урока.
judged-on-duel = Это был ход на поле вашей дуэли. Чтобы сделать ход на общем поле, ответьте на него или нажимайте кнопки под ним.
judged-on-practice = Это был ход на вашем тренировочном поле. Чтобы сделать ход на общем поле, нажимайте кнопки под ним.
judged-on-daily = Это был ход на вашем поле дня. Чтобы сделать ход на общем поле, нажимайте кнопки под ним.
pick-by-column = Ничего не выбрано. Для каждой клетки по порядку нажмите её столбец и строку, а в конце — «Ход».
