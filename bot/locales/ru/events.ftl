### Конкурсы и команды.

option-action = Что сделать
option-length = Сколько он открыт, например 3д или 2ч
option-boards = Сколько полей, от 1 до 10
option-limit = Время на одно поле, например 5м
option-start = Когда начало, например 01.03.2027 09:00 или пятница 18:30
option-more = Ещё: еженедельно, открытый, лучших=3, до пятницы или название этой группы
option-teams = Команды, например Красные,Синие
option-name = Название команды
command-team = Выбрать команду или посмотреть команды
choice-contests = Конкурсы
choice-tournaments = Турниры
words-contests = конкурс
words-tournaments = турнир
choice-new = Создать
choice-enter = Заявить эту группу
choice-end = Завершить

words-new = новый создать
words-enter = заявить добавить
words-end = завершить закрыть
words-weekly = еженедельно еженедельный
words-open = открытый
words-boards = полей поля досок
words-time = время
words-teams = команды
words-groups = группы
words-best = лучших лучшие
words-start = старт начало
words-until = срок
words-today = сегодня
words-weeks = нед неделя недели недель

button-nextboard = Следующее поле
button-copies = Разбор
button-planned = Открыть конкурс
button-entergroup = Заявить эту группу

## Три сообщения.

event-title = <b>Конкурс: { $mode }</b> { $size }×{ $size }
event-boards = { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }
event-timed = { $time } на поле
event-opened = 🏁 Конкурс открыт!
event-reminder = ⏳ До конца: { $left }.
event-over = 🏆 Конкурс завершён.
event-unplayed = Конкурс завершён, очков никто не набрал.
event-called-off = Он отменён.
event-attempt = На каждом поле одна попытка, на очки и без подсказок.
event-teams = Команды: { $names }. В зачёт каждой идут лучшие результаты: { $best }.
event-opens = Начало: { $start }. Конец: { $until }.
event-weekly = Повторяется каждую неделю.
event-seen-by-members = Играют и видят имена и очки участники заявленных групп.
event-seen-by-all = Играют и видят имена и очки все, у кого есть код.
event-code = Код: <code>{ $code }</code>
event-nobody = Пока никто не участвует.

## Поле игрока.

label-organised = Конкурс: { $mode }
event-board-of = поле { $board } из { $boards }
event-copy-terms = У вас одна попытка. Очки за каждый ход засчитываются сразу.
event-time-up = ⏱ Время вышло.
event-total = Всего у вас: <b>{ $points }</b>.
event-next = Следующее поле подождёт, пока вы его не откроете.
event-done = Это было ваше последнее поле. Разбор игр откроется после конца конкурса.
event-which-game = Какую игру разобрать?
event-game = { $name }{ $boards ->
        [1] { "" }
       *[other] { " " }№{ $board }
    }: { $points }

## Для организатора.

event-made = Конкурс создан.
event-group-in = Эта группа участвует в конкурсе.
event-group-named = Команда этой группы называется { $name }.
event-enter-groups = Чтобы заявить группу, её админ отправляет в ней: <code>/contest enter { $code }</code>
event-to-group = Заявить группу
event-not-entered = Эта группа не участвует в конкурсе. Заявить её может админ.
event-board-seen = Эти цифры мог прочитать любой в чате. Чтобы поле никто не увидел, отправьте команду мне в личном чате.
event-end-which = Здесь идёт несколько конкурсов. Отправьте одну из команд:
event-end-this = <code>/contest end { $code }</code>
event-ended-early = Конкурс закрыт.
event-ended-weekly = Конкурс закрыт и больше не повторится.
plan-how = <b>Новый конкурс.</b> Нажмите на условие, чтобы его изменить.
plan-own-board = Для своего поля отправьте это, добавив цифры: <code>/contest new { $words } board=</code>
plan-lasts = Идёт { $time }
plan-untimed = Без таймера
plan-value-now = Начать сразу
plan-value-tomorrow = Завтра в 9:00
plan-value-monday = В пн в 9:00
plan-value-once = Один раз
plan-value-weekly = Еженедельно
plan-value-groups = По группам
plan-value-two = 2 команды
plan-value-four = 4 команды
plan-value-members = Для своих
plan-value-public = Для всех
plan-names-two = Красные,Синие
plan-names-four = Красные,Синие,Зелёные,Жёлтые

## Команды.

team-table = <b>Команды</b> (лучших в зачёте: { $best })
team-row = { $place }. { $name }: <b>{ $points }</b> · 👤{ $count }
team-how = Чтобы выбрать команду, отправьте /team и её название.
team-chosen = Ваша команда — <b>{ $team }</b>. Чтобы играть, отправьте мне в личном чате <code>/start { $code }</code>.
team-yours = Ваша команда: { $team }.
team-first = Сначала выберите команду. Когда вы увидите поле, сменить её будет нельзя.
team-fixed = Вы уже видели поле, поэтому остаётесь в команде { $team }.
team-none = Здесь нет гонки или конкурса с командами. Команды задаются так: <code>teams=Красные,Синие</code>.
team-not-here = Команды «{ $name }» нет.
team-unknown = Какая команда? Есть такие: { $teams }.
teams-wrong = Назовите от { $least } до { $most } разных команд, до { $length } букв каждая: <code>teams=Красные,Синие</code>.
race-teams = Команды: { $teams }. Лучших в зачёте: { $best }. Кто не выберет команду, попадёт в самую маленькую.
race-own-board = Без рейтинга: поле задал ведущий.

## Почему нельзя.

event-members-only = Это только для участников заявленных групп. Если вы из такой группы, сначала отправьте в ней /contest.
event-barred = Вы отстранены в одной из его групп.
event-not-organiser = Это может только организатор или админ его группы.
event-start-range = Начало должно быть в будущем, не позже чем через { $days } дней.
event-locked = Ходы и решения конкурса скрыты до его конца.
event-cannot-repeat = У еженедельного конкурса поля случайные, а длится он не больше 7 дней.
event-board-twice = Одно и то же поле указано дважды.
event-too-many = Группа может участвовать не более чем в { $count } конкурсах сразу. Закройте один: <code>/contest end</code>.
event-too-many-groups = Мест нет: групп в конкурсе может быть не больше { $count }.
event-no-group = Отправьте это в группе, которую хотите заявить, с кодом конкурса.
event-enter-how = Добавьте код конкурса: <code>/contest enter КОД</code>.
event-admins-enter = Заявить группу может только её админ.
event-group-entered = Эта группа уже участвует в этом конкурсе.
event-not-open = Вы записаны, но конкурс ещё не начался.
event-ended = Конкурс закончился.
event-clock-runs = На вашей доске конкурса идёт время. Сначала закончите её.
event-number = После <code>{ $name }=</code> нужно число от { $least } до { $most }.
event-time-unit = В «{ $word }» нужны число и единица, например <code>time=5м</code>.
event-board-time = На поле нельзя дать «{ $word }». Наименьшее время — { $least } с, наибольшее — { $longest }.
event-length = Конкурс не может длиться «{ $word }». Наименьший срок — { $least } с, наибольший — { $longest }. Например, <code>3д</code>.
event-deadline = Укажите либо длительность, либо срок окончания: после начала и не позже чем через { $days } дней.
event-boards-differ = Полей заказано { $asked }, а указано { $given }. Укажите все через запятую или ни одного.
event-moment = Не могу прочитать «{ $word }» как время. Попробуйте <code>01.03.2027 09:00</code> или <code>пятница 18:30</code>.
