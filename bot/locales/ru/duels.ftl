### Дуэли. Имена не склоняются, а пол игрока неизвестен, поэтому глаголы стоят в настоящем времени.

duel-challenge =
    ⚔️ <b>{ $name }</b> вызывает на дуэль! Соперник — <b>{ $rival }</b>. { $mode }, { $size }×{ $size }, игра на очки.
    Нажмите «Принять» или отправьте /accept. Вызов действует { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
duel-anyone = кто угодно
duel-accepted = ⚔️ { $name } принимает вызов.
duel-declined = { $name } отказывается от дуэли.
duel-yourself = Вызвать на дуэль себя не получится. Попробуйте <code>/duel bot</code>.
duel-for-another = Этот вызов может принять только { $name }.
duel-no-challenge = Такого вызова сейчас нет. Бросьте свой: /duel.
duel-no-rematch = Для реванша нужна завершённая дуэль. Бросьте вызов: /duel.
duel-needs-group = Дуэли между людьми проходят в группах. Здесь можно сразиться с ботом: <code>/duel bot easy</code>, medium или hard.
duel-not-running = Сейчас здесь нет дуэли. Начните её: /duel.
duel-onlooker = В этой дуэли играют только { $first } и { $second }.
duel-not-your-turn = Сейчас ходит { $name }.
duel-no-help = В дуэлях нет ни подсказок, ни отмены хода.
duel-passed = Вы пасуете. Если соперник тоже спасует, дуэль закончится.
duel-turn = ▶ Ходит <b>{ $name }</b>{ $left ->
        [1] { "" }
       *[other] , два раза подряд
    }. На ход { $seconds } с. Пас — /pass, сдаться — /resign.
duel-won = 🏆 В дуэли побеждает <b>{ $name }</b>.
duel-drawn = Дуэль закончилась вничью.
duel-stopped = Дуэль остановлена и на рейтинг не влияет.
duel-ratings = Рейтинг: { $ratings }.
duel-first = Сначала доиграйте здесь дуэль или сдайтесь: /resign.
duel-resign-instead = Вы играете в этой дуэли. Чтобы выйти из неё, сдайтесь: /resign.
duel-name-near = Может быть, <code>{ $near }</code>? Если это имя игрока, напишите @{ $name }.
