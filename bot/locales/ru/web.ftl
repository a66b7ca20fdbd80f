### Страница с живым полем. Тексты простые: разметку страница не показывает.

web-title = Числовой лабиринт
web-away = Подключаемся… Ходы не пропадут.
web-short-title = Лабиринт
web-blocked = Сайт отвечает, но постоянное соединение (WebSocket) не открывается. Попробуйте другой браузер или сеть либо выключите VPN или «Частный узел».
web-old-browser = Этот браузер слишком старый для игры. Обновите его или откройте ссылку в другом. Нужна iOS 15.4 либо Chrome или Android System WebView 100.
web-no-scripts = Для игры нужен JavaScript. Включите его и обновите страницу.
web-failed = На странице что-то пошло не так. Обновите её, чтобы продолжить.
web-reload = Обновить

## До начала игры.

web-welcome = Соединяйте цифры линиями — в одиночку или наперегонки с друзьями.
web-invited = Вас приглашают в игру.
web-name = Ваше имя
web-enter = Играть
web-busy = Минутку
web-denied = Поле не открылось
web-ended = Поле закрыто
web-as-guest = Играть как гость

## Поле. Клетка читается как «B3, 7, свободна» или с именем владельца.

web-board = Поле { $size } на { $size }. Перемещайтесь стрелками, выбирайте клетки пробелом.
web-cell-free = свободна
web-cell-used = занята
web-cell-unusable = недоступна
web-cell-hint = подсказка
web-no-game = Сейчас здесь никто не играет. Начните игру!
web-progress = Занято клеток
web-scores = Счёт
web-winner = Победитель
web-host = Хозяин комнаты
web-moves = Ходы
web-talk = Сообщения
web-how = Ведите по клеткам или нажимайте.
web-progression = { $digits } (шаг { $step })
web-lift-cancels = Отпустите, чтобы отменить
web-your-turn = Ваш ход.
web-their-turn = Ходит { $name }.
web-turn-twice = Два хода подряд.
web-paused = Попытка приостановлена.
web-cells = { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }
web-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }

## Итог: каждая подпись стоит под своим числом.

web-result-points = { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
web-par-found = эталон
web-par-proven = эталон, максимум
web-of-par = от эталона
web-of-par-hinted = от эталона, с подсказками

## Кнопки. Пишите коротко: на телефоне их по четыре в ряд.

web-play = Сделать ход
web-clear = Сбросить
web-do-hint = Подсказка
web-do-undo = Отменить
web-do-pass = Пас
web-do-resign = Сдаться
web-do-stop = Закончить
web-do-finish = Завершить
web-do-rematch = Реванш
web-do-return = { web-do-rematch }
web-do-invite = { button-invite }
web-do-review = { button-review }
web-do-forget = { button-forgetme }
web-forget-confirm = { site-forget-confirm }
web-do-replay = Повтор
web-do-solve = Решение
web-resume = Продолжить
web-tutorial = Обучение
web-invite = Позвать
web-duel = Дуэль
web-to-shared = Общая игра
web-withdraw = Отозвать
web-more = Ещё
web-menu = Меню
web-close = Закрыть

web-sure = Вы уверены?
web-confirm-undo = После отмены хода вся эта игра будет вне зачёта.
web-cancel = Отмена
web-confirm-pass = { confirm-pass }
web-confirm-practice = Ваша тренировка закончится.
web-hint-confirm = Взять подсказку? С ней вы отдадите { $percent }% очков за следующий ход.
web-race-confirm-go = { confirm-go }
web-confirm-resign = Если вы сдадитесь, дуэль выиграет соперник.
web-confirm-finish = Второй попытки сегодня не будет. Набранные очки сохранятся.

web-replay-step = Ход
web-replay-previous = Предыдущий ход
web-replay-next = Следующий ход
web-replay-close = Закрыть повтор
web-my-progress = Мои успехи
web-review-move = Ход { $move }
web-review-best = лучший
web-review-reach = достижимо { $points }
web-review-try = Найти ход лучше
web-review-show = Показать ответ
web-review-task = Вы сыграли { $cells } на +{ $points }. Найдите на поле ход сильнее.

## Главная и страницы, на которые она ведёт.

web-home = Главная
web-under-way = Идёт игра
web-other-board = Другое поле
web-streak = { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
web-recent = Недавние игры
web-history = Все ваши игры
web-history-empty = Здесь появятся сыгранные вами игры.
web-past-races = Прошлые гонки
web-races-empty = Гонок здесь ещё не было.
web-newer = Позже
web-older = Раньше
web-calendar-how = Нажмите на день, чтобы открыть свою игру или сыграть. Прошлые дни — тренировка, вне зачёта.
web-settings = Настройки
web-missing = Такой игры нет, или она вам недоступна.
web-missing-page = По этому адресу ничего нет.
web-replaced = Вместо прежней игры началась новая.

## То, что нельзя пропустить ни на одном экране.

web-to-duel = К дуэли
web-to-race = К гонке
web-to-result = Итог
web-duel-elsewhere = У вас идёт дуэль в другом месте.
web-race-elsewhere = Вы участвуете в гонке в другом месте.
web-game-ended = Ваша игра закончилась.
web-race-ended = Ваша гонка закончилась.
web-to-lobby = К гонке
web-race-starting = Ваша гонка вот-вот начнётся.
web-race-yours = Ваша гонка уже идёт.
web-rush-running = Штурм продолжается.

## Настройка игры.

web-mode = Режим
web-size = Размер
web-goal = Цель
web-deal = Расклад
web-deal-friendly = удобный
web-deal-classic = классика
web-rival = Соперник
web-bot = { $level } бот
web-anyone = любой желающий
web-more-options = Другие настройки
web-start = Начать

## Гонки.

web-race = Гонка
web-race-time = Время
web-race-open = Открыть запись
web-race-entered = { $count } из { $most }
web-race-count = { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
web-race-par = эталон { $par }
web-race-how = Поле одно, но у каждого своя копия. Побеждает тот, у кого больше очков.
web-race-yours-to-start = Когда все соберутся, нажмите «Старт».
web-race-awaits = Ждём, когда { $name } даст старт.
web-race-awaits-starter = Ждём старта.
web-race-starts-itself = Гонка начнётся сама.
web-race-lobby-closes = Если не дать старт до конца отсчёта, гонка отменится.
web-race-off = Марш!
web-race-watch = Смотреть
web-race-scores = Табло
web-race-racers = Участники
web-race-everyone = Показать всех ({ $count })
web-race-finished = На финише
web-race-rating = Рейтинг в гонках
web-race-seconds-left = Осталось { $count } с
web-race-awaits-others = Вы на финише. Итоги будут, когда закончат все.
web-race-call-off = Отменить гонку
web-race-confirm-call-off = Гонка отменится для всех, кто записался.
web-race-confirm-finish = Ваша гонка закончится. Набранные очки сохранятся.

## Задачи и штурм.

web-puzzles = Задачи
web-puzzle-level = Ваш уровень: { $level } из { $top }
web-puzzle-how = Займите оставшиеся клетки за наименьшее число ходов. Решили без подсказки — уровень выше, ошиблись — на два ниже.
web-puzzle-start = Решить задачу
web-puzzle-resume = Вернуться к задаче
web-puzzle-next = Следующая
web-puzzle-moves = Ходы: { $made } из { $moves }
web-puzzle-confirm = Это засчитается как ошибка, и откроется решение.
web-do-way = Решение
web-rush-best = Штурм · ваш рекорд: { $best }
web-rush-how = Три минуты задач, одна труднее другой. Три ошибки — и штурм окончен.
web-rush-start = Начать штурм
web-rush-again = Ещё раз
web-rush-retry = Разбор ошибок
web-rush-table = Лучшие
web-rush-solved = Решено
web-rush-misses = Ошибки: { $misses } из { $most }
web-rush-hit = Решено!
web-rush-missed = Ошибка. Вот другая задача.
web-rush-confirm = Штурм закончится, а решённые задачи останутся в зачёте.

## Последняя часть правил.

web-moving = Как ходить
web-by-drag = Проведите через середины клеток и отпустите — ход сделан. Чтобы убрать клетку, вернитесь назад; чтобы отменить всё, отпустите за краем поля.
web-by-taps = Можно и нажимать на клетки в любом порядке — так выбирают линии, которые перескакивают через клетки. В «Сумме 10» ход делается четвёртым нажатием, в других режимах — кнопкой.
web-by-keys = На клавиатуре перемещайтесь стрелками и выбирайте клетки пробелом. Enter на выбранной клетке делает ход, Backspace убирает последнюю клетку, Escape сбрасывает выбор.

## Таблицы лидеров.

web-table = Таблица
web-table-scores = Игры
web-table-duels = Дуэли
web-table-races = Гонки
web-table-rush = Штурм
web-table-daily = Поле дня
web-table-season = Сезон
web-table-champions = Чемпионы
web-season-earlier = Предыдущий сезон
web-season-later = Следующий сезон
web-period = Период
web-page-previous = Предыдущая страница
web-page-next = Следующая страница

## Приглашение.

web-rooms = Ваши комнаты
web-chats = Ваши чаты
web-place-here = Вы здесь
web-private-link = Личная ссылка
web-private-link-how = Откройте эту ссылку на другом устройстве, чтобы продолжить под своим именем. Сохраните её на случай, если этот браузер вас забудет.
web-private-link-warning = Никому её не показывайте: по ней любой будет играть от вашего имени. Это не приглашение.
web-private-link-local = Пока ссылка работает только на этом компьютере.
web-private-link-qr = QR-код вашей личной ссылки
web-do-private-link = Создать новую
web-do-sign-out = Выйти
web-guest-ended = Ваш вход в эту комнату больше не действует.
web-another-guest = Сменить гостя?
web-switch-guest = Переключиться
web-stay-guest = Оставить как есть
web-go-on = Продолжить без этой ссылки
web-invite-title = Позвать друзей
web-invite-how = Каждый, кто отсканирует код или откроет ссылку, попадёт в вашу комнату.
web-invite-local = Пока ссылка работает только на этом компьютере. Чтобы позвать друзей из своей сети, запустите игру командой «labyrinth web --lan».
web-invite-qr = QR-код приглашения
web-invite-link = Ссылка-приглашение
web-past-days = Прошлые поля
web-practise = Тренировка
web-reminder = Напоминание
web-reminder-hour = Час по времени этого устройства
web-reminder-set = Напоминать
web-reminder-stop = Не напоминать
web-line-to-share = Ваш результат без спойлеров
web-copy-result = Копировать итог
web-copy = Копировать
web-copied = Скопировано

## Приглашения побить счёт и дуэли по ссылке.

web-guest-name = Гость { $number }
web-name-shown = Это имя и ваш счёт могут увидеть ваш друг и все, у кого есть эта ссылка.
web-invitation = Приглашение
web-invitations = Приглашения
web-contest-confirm-finish = Ваша единственная попытка закончится, а набранные очки сохранятся.
web-share = Отправить
web-by-link = друг, по ссылке
web-do-enter = Играть
web-duel-link = Дуэль по ссылке
web-withdraw-links = Отозвать все мои ссылки
web-clock = Время на ход
web-hours = { $count } ч
web-duel-with = Дуэль: { $name }
web-your-turn-with = Ваш ход. Соперник — { $name }.

## Предпочтения.

web-language = Язык
web-theme = Тема
web-theme-auto = Авто
web-theme-light = Светлая
web-theme-dark = Тёмная

## Events, and a room’s guests.

web-events = События
web-events-none = Здесь ещё не было конкурсов и турниров.
web-new-contest = Новый конкурс
web-new-tournament = Новый турнир
web-open-tournament = Открыть турнир
web-boards = Поля
web-rounds = Туры
web-open-for = Сколько длится
web-enter-group = Войти в конкурс другой группы
web-minutes = { $count } мин
web-days = { $count } дн.
web-board-clock = Время на поле
web-repeats = Повтор
web-who-plays = Кто может играть
web-starts-later = Начать позже, по вашим часам
web-teams = Команды
web-teams-example = Красные, Синие
web-teams-best = Сколько лучших идёт в зачёт
web-own-board = Своё поле, по строкам
web-own-boards = Свои поля, через запятую
web-contest-code = Код конкурса
web-your-team = Ваша команда
web-players = { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
web-duels = Дуэли этого тура
web-code-in-chat = Отсканируйте или отправьте боту /start и этот код.
web-projector = Для проектора
web-event-enter = { web-enter }
web-event-sign-up = { button-join }
web-event-check-in = { tournament-check-in-key }
web-event-withdraw = { button-withdraw }
web-event-begin = { button-begin }
web-event-end = Завершить
web-event-copies = { button-copies }
web-do-end = { web-event-end }
web-moment-opens = Откроется:
web-moment-closes = Закроется:
web-moment-starts = Начало:
web-moment-expires = Ждёт до:
web-moment-ended = Конец:
web-clock-opens = До открытия
web-clock-closes = Осталось
web-clock-starts = До начала
web-clock-expires = Ждёт ещё
web-clock-pairs = До следующего тура
web-guests = Комната и гости
web-room-name = Название комнаты
web-new-name = Имя
web-rename = Переименовать
web-role-creator = Создатель комнаты
web-role-admin = Администратор
web-role-removed = Удалён
web-do-promote = Сделать админом
web-do-demote = Снять права
web-do-remove = Удалить
web-do-readmit = Пустить обратно
