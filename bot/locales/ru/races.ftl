### Гонки.

command-race = Открыть гонку: одно поле, у каждого своя копия, игра на время
command-join = Записаться в гонку
command-go = Дать старт гонке
option-time = Время на игру, например 5м или 90с
option-exit = Выйти из гонки до старта или отменить её

words-minutes = м мин минута минуты минут
words-seconds = с сек секунда секунды секунд
words-leave = выйти выход
words-stop = стоп отмена отменить
words-races = гонки гонка гонок
choice-races = Гонки
choice-leave = Выйти
choice-stop = Отменить

button-join = Участвовать
button-leave = Выйти
button-go = Старт
button-myboard = Моё поле
button-raceagain = Реванш
button-winner = Игра победителя
button-results = Все результаты

heading-race = <b>Гонка: { $mode }</b> { $size }×{ $size }
heading-club-race = <b>Клубная гонка: { $mode }</b> { $size }×{ $size }
judged-on-race = Это был ход на вашем поле в гонке.

## Запись.

race-entered = <b>Участники ({ $count } из { $most })</b>: { $names }
race-how = Поле одно, но у каждого своя копия. Побеждает тот, у кого больше очков. Нажмите «Участвовать» или отправьте /join.
race-awaits-go = Старт даёт ведущий гонки, <b>{ $name }</b>, или админ: /go. На это есть { $minutes } мин.
race-starts-at = Гонка начнётся сама в { $time }.
race-counting-down = <b>На старт!</b>
race-link = Поле я пришлю в личные сообщения. Запишитесь и откройте чат со мной: { $link }
race-joined = Вы в гонке.
race-joined-unseen = Вы в гонке. После старта нажмите «Моё поле»: его увидите только вы.
race-wait-here = Вы в гонке. На старте я пришлю поле сюда, и с этого момента пойдёт ваше время.
race-left = Вы вышли из гонки.
race-started = Гонка началась.
race-expired = Гонка так и не началась, запись закрыта.
race-no-racers = Никто не записался, так что в этот раз гонки не будет.
race-missed = Я был недоступен и пропустил старт, поэтому гонка отменена.
race-called-off = Гонка отменена.

## Гонка.

race-time-left = ⏱ Осталось { $time }
race-counting = ⏱ Время вышло. Считаю последние ходы.
race-time-over = ⏱ Время вышло. У тех, кто начал позже, есть ещё до { $time }.
race-row = { $place }. { $name }: <b>{ $points }</b>
race-board-in-private = Поля участников — в личном чате со мной: { $link }
race-board-unseen = Участники, нажмите <b>«Моё поле»</b>. Время пойдёт с нажатия, но не позже чем через { $seconds } с после старта.
race-spoiled = ⚠️ Часть гонки я был недоступен, поэтому на рейтинг она не влияет.
race-taken-out = Вы больше не участвуете в этой гонке.
race-awaits-others = 🏁 Вы на финише. Итоги будут, когда закончат все.

## Итоги.

race-won = 🏆 В гонке побеждает <b>{ $name }</b>.
race-no-winner = Гонка окончена, победителя нет.
race-result-row = { $place } { $name }: <b>{ $points }</b> · { $percent }%
race-par = Указаны очки и доля от эталона. Эталон: { $par }.
race-won-together = 🏆 Победителей в гонке: { $count }.
race-tie-unknown = Очков у них поровну, а я отставал и не знаю, кто набрал их раньше.
race-tie = Очков поровну, поэтому побеждает тот, кто набрал их раньше.
race-unrated = Без рейтинга: для него нужны хотя бы два участника и набранные очки.
race-own-place = 🏁 Гонка окончена. Ваше место: <b>{ $place }</b>.
race-own-rating = Рейтинг в гонках: { $rating }.
race-picture = Гонка: { $what }
race-picture-club = Клубная гонка: { $what }
race-picture-status = { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    } · эталон { $par }
race-alt = Пьедестал. Начиная с первого места: { $names }.

stats-races = Рейтинг в гонках: { NUMBER($rating, useGrouping: 0) } ({ $races ->
        [one] { $races } гонка
        [few] { $races } гонки
       *[many] { $races } гонок
    })
table-races = <b>Рейтинг гонок</b>
empty-races = Рейтинговых гонок пока не было. Откройте первую: /race.
figure-races = { $count ->
        [one] { $count } гонка
        [few] { $count } гонки
       *[many] { $count } гонок
    }

## Отказы.

race-time-wrong = «{ $word }» не подходит: гонка длится от { $least } с до { $most } мин. Например: <code>/race 5м</code>.
race-time-unit = Время пишите с буквой: <code>/race 3м</code> или <code>/race 30с</code>.
race-elsewhere = Ваша гонка — в другом чате. Отправьте эту команду туда.
race-none = Сейчас здесь нет гонки. Откройте её: /race.
race-none-of-yours = Сейчас вы не участвуете в гонке. Запишитесь в своей группе или откройте новую: /race.
race-running = В этом чате уже есть гонка. Запишитесь (/join) или дождитесь её конца.
race-begun = Эта гонка уже началась. Следующую можно открыть, когда она закончится.
race-is-over = Эта гонка уже закончилась. Откройте новую: /race.
race-never-began = Эта гонка так и не началась, поэтому поля у неё нет.
race-not-begun = Ваша гонка ещё не началась, поле вы получите на старте. Выйти из неё: <code>/race выйти</code>.
race-full = Мест больше нет: предел участников — { $count }.
race-not-in = У вас нет поля в этой гонке. Его получают на старте те, кто записался через /join.
race-not-starter = Это может сделать только ведущий гонки или админ.
race-starts-itself = Эта гонка скоро начнётся сама.
race-admins-stop = Гонка уже идёт, и отменить её может только админ. Чтобы закончить свою игру, отправьте /finish.
race-privately = Поле в гонке видно только участнику. Нажмите «Моё поле» под табло.
race-locked = Поля, повторы и решение откроются, когда гонка закончится.
race-no-help = В гонках нет подсказок и отмены хода.
race-time-up = Ваше время в этой гонке вышло, так что это уже не считается.
race-finished = Вы уже закончили эту гонку.
race-use-finish = Вы в гонке. Закончить свою игру с набранными очками: /finish. Отменить всю гонку: <code>/race stop</code>.

## Клубная гонка.

setting-race = Клубная гонка
words-everyday = день ежедневно
words-weekdays = будни будням
words-weekends = выходные выходным
words-each = каждый каждую каждое во
words-through = по до
club-every-day = каждый день
club-schedule = { $days } в { $time }
club-next = Ближайшая: { $when }.
club-about = Запись открывается сама за { $minutes } мин до старта — в том чате, где расписание меняли последний раз. Режим, размер и часовой пояс берутся из настроек группы. Доля от эталона идёт каждому в зачёт сезона: /season.
club-typed = Выберите дни и время или напишите их: <code>/settings гонка пн ср пт 19:30</code>.
club-counts = Доля от эталона идёт каждому в зачёт сезона: /season.
club-spoiled = ⚠️ Часть гонки я был недоступен, поэтому она не влияет на рейтинг и не даёт очков в сезоне.
club-unreadable = Не понимаю «{ $word }»: нужны дни недели и время. Например: <code>/settings гонка пн-пт 19:30</code> или <code>/settings гонка выкл</code>.
club-needs-hour = Укажите ещё и время, например: <code>/settings гонка пн ср пт 19</code>.
club-needs-group = Клубные гонки проводятся в группах. Чтобы сыграть на время в одиночку, отправьте /race.
