### Дуэли. Имена не склоняются, а пол игрока неизвестен, поэтому глаголы стоят в настоящем времени.

duel-challenge =
    ⚔️ <b>{ $name }</b> вызывает на дуэль! Соперник — <b>{ $rival }</b>. { $mode }, { $size }×{ $size }, игра на очки, на ход — { $clock }.
    Нажмите «Принять» или отправьте /accept. Срок ответа — { $within }.
duel-anyone = кто угодно
duel-accepted = ⚔️ { $name } принимает вызов.
duel-withdrawn = { $name } отзывает свой вызов.
duel-declined = { $name } отклоняет вызов игрока { $challenger }.
duel-yourself = Вызвать на дуэль себя не получится. Попробуйте <code>/duel bot</code>.
duel-for-another = Этот вызов может принять только { $name }.
duel-no-challenge = Такого вызова сейчас нет. Бросьте свой: /duel.
duel-not-yours = Отменить этот вызов может только его автор или тот, кого он вызвал.
duel-no-rematch = Для реванша нужна завершённая дуэль. Бросьте вызов: /duel.
duel-not-running = Вы сейчас не участвуете здесь в дуэли. Начните её: /duel.
duel-onlooker = В этой дуэли участвуют только { $first } и { $second }.
duel-too-late = Ваше время уже истекло, так что это не считается.
duel-not-your-turn = Сейчас ходит { $name }.
duel-no-help = В дуэлях нет ни подсказок, ни отмены хода.
duel-passed = Вы пасуете. Если соперник тоже спасует, дуэль закончится.
duel-passed-last = Вы тоже пасуете, и дуэль на этом заканчивается.
duel-warning = ⚠️ { $name }: если время выйдет второй раз подряд, это поражение.
duel-pass-stands = { $name }: пас. Если спасуют оба, дуэль решат очки.
duel-turn = ▶ Ходит <b>{ $name }</b>{ $left ->
        [1] { "" }
       *[other] , два раза подряд
    }. На ход — { $clock }.
duel-ended-complete = Ходов больше нет.
duel-ended-passed = Оба игрока пасуют.
duel-ended-resigned = { $name } сдаётся.
duel-ended-timed_out = { $name }: время вышло два раза подряд.
duel-won = 🏆 В дуэли побеждает <b>{ $name }</b>.
duel-drawn = Дуэль закончилась вничью.
duel-drawn-early = Дуэль закончилась вничью. Поле не пройдено, поэтому рейтинг не меняется.
duel-unplayed = Никто не сделал ни одного хода, поэтому победителя нет и рейтинг не меняется.
duel-stopped = Дуэль остановлена и на рейтинг не влияет.
duel-ratings = Рейтинг: { $ratings }.
duel-par-found = Эталон для игры в одиночку (лучший найденный счёт): { $par }.
duel-par-proven = Эталон для игры в одиночку (доказанный максимум): { $par }.
engaged-you = Вы уже участвуете в дуэли или гонке. Сначала доиграйте её. Выйти из гонки до старта: <code>/race leave</code>.
engaged-rival = { $name } сейчас участвует в другой дуэли или гонке. Попробуйте, когда она закончится.
duel-first = Сначала доиграйте здесь дуэль или сдайтесь.
duel-resign-instead = Вы участвуете в этой дуэли. Чтобы выйти из неё, сдайтесь: /resign.
duel-name-and-more = В вызове можно указать одного соперника, режим и размер, а «{ $word }» здесь лишнее. Если это часть имени, возьмите всё имя в кавычки.
duel-name-near = Может быть, <code>{ $near }</code>? Если это имя игрока, напишите @{ $name }.

## Links and clocks.

duel-link =
    ⚔️ <b>{ $name }</b> вызывает вас на дуэль в «Числовом лабиринте»: { $mode }, { $size }×{ $size }, на ход — { $clock }.
duel-link-terms = Играет тот, кто откроет это первым, из своего чата (срок — { $within }). Вы увидите имена друг друга; дуэль без рейтинга.
duel-own-link = Это ваша собственная ссылка. Перешлите её другу.
duel-link-privately = Дуэль по ссылке играют в личном чате. Откройте ссылку или отправьте мне её команду /start лично.
duel-too-many-links = Ответа ждут уже { $count } ваших ссылок. Отозвать их все: <code>/duel cancel</code>.
duel-too-many = { $name }: уже идёт { $count } долгих дуэлей, больше нельзя.
duel-clock-wrong = «{ $word }» не подходит для дуэли. На ход даётся от { $least } с до суток, например 2м, 3ч или 1д.
duel-your-turn = ▶ Ваш ход. Соперник: <b>{ $name }</b>. На ход — { $clock }.
duel-your-turn-there = ▶ Ваш ход в чате, где началась дуэль. Соперник: <b>{ $name }</b>. На ход — { $clock }.
duel-rematch-sent = ⚔️ Реванш предложен, теперь отвечает { $name }.
duel-rematch-offer = ⚔️ <b>{ $name }</b> предлагает ещё одну дуэль: { $mode }, { $size }×{ $size }, на ход — { $clock }. Срок ответа — { $within }.
duel-which = У вас здесь несколько дуэлей. Ответьте на поле той, о которой речь.
duel-by-reply = Чтобы сделать ход в дуэли, ответьте на её поле.
option-clock = Время на ход, от 30с до 1д
button-duel = Дуэль
button-race = Гонка
button-stop = Остановить
words-days = д дн день дня дней сутки суток
duration-seconds = { $count } с
duration-minutes = { $count } мин
duration-hour = { $count } ч
duration-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
