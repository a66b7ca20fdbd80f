### Подпись к полю. Вместе с ходами игроков она должна уместиться в 1024 знака.

heading-shared = <b>{ $mode }</b> · { $size }×{ $size } · { $goal }
heading-duel = <b>Дуэль: { $mode }</b> · { $size }×{ $size } · { $goal }
heading-daily = <b>Поле дня { $day }: { $mode }</b> · { $goal }
heading-practice = <b>Тренировка { $day }: { $mode }</b> · { $goal }
heading-tutorial = <b>Урок { $number } из { $count }</b>
against-bot = бот, { $level } уровень
unranked = вне зачёта

rule-sum10 = Найдите линию из четырёх клеток с суммой, кратной 10.
rule-progression = Найдите линию из трёх и более клеток с цифрами, образующими прогрессию: 1 3 5 или 4 4 4.
rule-twins = Найдите линию из трёх и более одинаковых цифр или сумму близнецов: 1 1 9 9 или 2 5 5 8.

## Как ходить: один текст `how-`, а сразу за ним один текст `taps-`.

how-plain = Пишите клетки линии по порядку (A1 — слева вверху)
how-unsure = Пишите клетки линии по порядку (A1 — слева вверху; если бот молчит, ответьте на сообщение с полем или начните с { $command })
how-replies = Пишите клетки линии по порядку (A1 — слева вверху) в ответ на сообщение с полем или после { $command }
taps-none = { "." }
taps-on_board = { "." } Или выберите их под полем и нажмите «Ход».
taps-private = { "." } Или нажмите «Ход» и выберите их.
how-privately = Нажмите «Ход» и выберите клетки линии по порядку или укажите их в /move.
how-none = { $picker ->
        [private] Нажмите «Ход» и выберите клетки линии по порядку.
       *[other] Нажимайте клетки линии по порядку, а затем «Ход».
    }

news-move = { $name }: { $what }
news-mistake = ✗ { $name }: { $what }
news-played = ✓ { $cells } +{ $points }
news-undo = { $name } отменяет ход.
news-pass = { $name } пасует.
news-timeout = { $name }: время вышло.
news-resign = { $name } сдаётся.
news-more = … и ещё { $count }
last-cells = Ещё свободны: <b>{ $cells }</b>.
standing = { $place }. { $name }: { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }

hint-1 = 💡 Начните с { $cells }.
hint-2 = 💡 Начните с { $cells }, фигура — { $shape }.
hint-3 = 💡 Есть { $shape }: <code>{ $cells }</code>. Эти клетки в зачёт не пойдут.

game-complete = 🏁 Поле пройдено!
game-stopped = Игра остановлена.
game-won = 🏆 Побеждает <b>{ $names }</b>.
game-tied = 🏆 Первое место делят <b>{ $names }</b>.
game-before = Прошлая игра: { $result }
points-alone = Очки: { $points }.
par-found = Очки: { $points }. Эталон (лучший найденный счёт): { $par }. Набрано { $percent }% от эталона{ $hinted ->
        [0] {"."}
       *[other] , с подсказками.
    }
par-proven = Очки: { $points }. Эталон (доказанный максимум): { $par }. Набрано { $percent }% от эталона{ $hinted ->
        [0] {"."}
       *[other] , с подсказками.
    }
par-together-found = Общая сумма очков: { $points }. Эталон (лучший найденный счёт): { $par }. Вместе вы набрали { $percent }% от эталона{ $hinted ->
        [0] {"."}
       *[other] , с подсказками.
    }
par-together-proven = Общая сумма очков: { $points }. Эталон (доказанный максимум): { $par }. Вместе вы набрали { $percent }% от эталона{ $hinted ->
        [0] {"."}
       *[other] , с подсказками.
    }

board-legend = [8] — занята, «8» — подсказка, точка — недоступна.
board-legend-marked = [8] — занята, (8) — ещё свободна, «8» — подсказка, точка — недоступна.
board-alt = Поле { $size } на { $size }: столбцы обозначены латинскими буквами начиная с A, строки — числами начиная с 1. Строки: { $rows }. Занято: { $used } из { $reachable }. { $cells }
cells-counted = Клетки идут в зачёт.
cells-partly-counted = В зачёт идут только клетки, которые не открыла подсказка.
cells-given-away = Все ходы открыла подсказка, поэтому в зачёт ничего не идёт.
win-uncounted = Победа засчитывается, если клетки есть хотя бы у двоих, занято больше половины поля и перевес добыт без подсказок.
