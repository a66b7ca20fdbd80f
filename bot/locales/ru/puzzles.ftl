### Задачи и штурм.

command-puzzle = Решить задачу своего уровня
command-rush = Штурм: решить как можно больше задач за три минуты
option-again = Вернуться к задачам, не решённым в прошлом штурме
choice-missed = ошибки
choice-rush = штурм
words-missed = ошибки ошибок промахи нерешённые
words-rush = штурм штурма штурмы
button-puzzle = Задача
button-next = Следующая задача
button-giveup = Сдаться
button-way = Показать решение
button-rush = Штурм
button-endrush = Закончить штурм
button-retry = Разобрать ошибки

heading-puzzle = <b>Задача: { $mode }</b> · уровень { $level }
puzzle-task = <b>Займите { $cells ->
        [1] последнюю клетку
        [few] последние { $cells } клетки
       *[many] последние { $cells } клеток
    } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.</b>
puzzle-title = { $mode } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
puzzle-move = { $cells }, { $shape }
puzzle-played = Сыграно { $cells }.
puzzle-used-too = В линию можно брать и занятые клетки.
puzzle-hint = 💡 Есть { $shape }: <code>{ $cells }</code>.
puzzle-nothing-new = все эти клетки уже заняты. Для хода нужна хотя бы одна свободная.
puzzle-solved = 🎉 Решено за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }!
puzzle-missed = Ошибка: после { $cells } в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } уже не уложиться.
puzzle-left-over = До <b>{ $cells }</b> уже не добраться: ходы кончились.
puzzle-lost-cell = До <b>{ $cells }</b> уже не добраться: { $moves ->
        [1] последний ход нужен
       *[other] последние { $moves } хода нужны
    } для остальных клеток.
puzzle-lost-cells = Клетки <b>{ $cells }</b> уже не собрать все: { $moves ->
        [1] одной линии
       *[other] { $moves } линий
    } на них не хватит.
puzzle-given-up = Вы сдались.
puzzle-way = Можно было так: { $moves }.
puzzle-level-changed = Ваш уровень: { $before } → <b>{ $after }</b>.
puzzle-level-hinted = Вы брали подсказку, поэтому уровень прежний: { $level }.
puzzle-level-stays = Ваш уровень прежний: { $level }.
puzzle-retries-left = { $count ->
        [0] Это была последняя из задач, не решённых в штурме.
       *[other] Осталось разобрать задач: { $count }.
    }
puzzle-open-first = У вас не закончена задача в режиме «{ $mode }». Решите её или сдайтесь командой /stop, а потом выберите другой режим.
limit-puzzles = Слишком много задач подряд: не больше { $count } за { $seconds } с. Попробуйте чуть позже.
puzzle-paused = Задача на паузе. Чтобы продолжить, отправьте /puzzle.
puzzle-locked = У задачи нет повтора, разбора и кода поля. Решение откроется само, если вы ошибётесь или сдадитесь.
puzzle-no-undo = В задаче нельзя отменять ходы.
judged-on-puzzle = Это был ход в вашей задаче. Чтобы сделать ход на общем поле, ответьте на него или нажимайте кнопки под ним.
stats-level = Уровень в задачах: { $level } из { $top }

heading-rush = <b>Штурм: { $mode }</b> · уровень { $level }
rush-status = Решено: { $solved } · Ошибки: { $misses } из { $most }
rush-missed-out = Три ошибки — штурм окончен.
rush-timed-out = ⏱ Время вышло!
rush-stopped = Штурм остановлен.
rush-record = 🏆 Решено задач: <b>{ $solved }</b>. Это ваш новый рекорд!
rush-score = Решено задач: <b>{ $solved }</b>. Ваш рекорд: { $best }.
rush-privately = Для группы штурм слишком быстрый. Отправьте /rush мне в личном чате или сыграйте в браузере.
rush-time-up = Время штурма вышло. Начать новый: /rush.
rush-no-help = В штурме нет ни подсказок, ни отмены хода.
rush-running = Штурм ещё идёт. Это можно будет сделать после него.
rush-nothing-missed = В вашем прошлом штурме не осталось неразобранных ошибок.
judged-on-rush = Это был ход в вашем штурме. Чтобы сделать ход на общем поле, ответьте на него или нажимайте кнопки под ним.
table-rush = <b>Лучшие штурмы недели</b>
empty-rush = На этой неделе здесь ещё никто не решил ни одной задачи в штурме.
figure-solved = { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }
stats-rush = Рекорд в штурме: { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }

## Слова для веб-поля вместо тех, где названа команда.

site-puzzle-paused = Задача на паузе. Нажмите «Продолжить».
site-puzzle-open-first = У вас не закончена задача в режиме «{ $mode }». Сначала решите её или сдайтесь.
site-way = Одно из решений
site-rush-time-up = Время штурма вышло.
