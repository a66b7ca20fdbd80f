### Названия. В текстах допустимы <b>, <code> и <pre>; вместо & < > пишите &amp; &lt; &gt;.

language-name = Русский
someone = кто-то
nameless = Без имени
the-bot = Бот

mode-sum10 = Сумма 10
mode-progression = Прогрессия
mode-twins = Близнецы

goal-cells = победа по клеткам
goal-points = победа по очкам

shape-straight = прямая
shape-corner = уголок
shape-square = квадрат
shape-rhombus = ромб
shape-zigzag = зигзаг

level-easy = лёгкий
level-medium = средний
level-hard = сложный

period-day = Сегодня
period-week = Неделя
period-month = Месяц
period-all = Всё время

order-cells = по клеткам
order-points = по очкам
order-wins = по победам

## Другие слова, которыми игрок может назвать каждый вариант: строчными буквами, через пробел.
## Остальные формы узнаются по основе. Любое из этих слов бот может предложить при опечатке,
## а первое он называет в списке подходящих слов.

words-sum10 = сумма десятки
words-progression = прогрессия
words-twins = близнецы
words-cells = клетки клеток клеткам
words-points = очки очков очкам баллы
words-wins = победы побед победам
words-friendly = удобный дружелюбный
words-classic = классика классический
words-day = сегодня день сутки
words-week = неделя недельный
words-month = месяц месячный
words-all = всё все время
words-duels = дуэли дуэль рейтинг
words-daily = дейли дня
words-text = текст текстом
words-easy = лёгкий легко простой полегче попроще
words-medium = средний нормальный обычный
words-hard = сложный трудный тяжёлый посложнее потруднее
words-bot = бот ботом компьютер комп робот ии
words-anyone = любой желающий кто кого кем угодно нибудь все всех всеми
words-me = я меня мной мне моя мои
words-accept = принять принимаю
words-decline = отказ отказаться отклонить
words-cancel = отмена отменить отозвать
words-rematch = реванш
words-confirm = подтвердить подтверждаю
words-ten = десять десяти
words-by = на
words-fillers = по за на с со в до и для этот эту эта это больше против игра игру пожалуйста
words-labels = режим размер цель расклад поле доска победа период уровень сложность таблица текущий

## Слова в записи хода: перед ним, между клетками, перед суммой и в диапазоне.

words-move = мой ход хожу играю
words-then = и потом затем плюс
words-question = как помогите
words-total = сумма итого равно
words-from = от с
words-to = до по

## Слова рядом с часом.

words-hour = ч час
words-at = в
words-am = утра
words-pm = вечера
words-afternoon = дня
words-night = ночи
words-noon = полдень
words-midnight = полночь

## Другие названия команд, настроек и их значений. Имя перед двоеточием не переводится.

phrases-commands =
    newgame: новая игра, игра, играть, начать игру, начать новую игру, заново
    move: ход
    board: поле, доска, покажи поле
    hint: подсказка, подскажи
    undo: отменить ход
    stop: стоп
    leaderboard: топ, лидеры, таблица, таблица лидеров, рейтинг
    season: сезон
    export: экспорт, выгрузка
    stats: статистика, моя статистика, профиль
    daily: поле дня
    finish: завершить
    puzzle: задача, задачка, головоломка, следующая задача
    rush: штурм
    duel: дуэль, вызов
    accept: принять
    pass: пас
    resign: сдаться, сдаюсь
    review: разбор, анализ
    replay: повтор
    solve: решение
    share: поделиться
    tutorial: обучение
    rules: правила, как играть
    settings: настройки
    remind: напомни, напоминай, напоминание
    language: язык
    help: помощь, помоги, помоги мне, справка, команды, меню
    start: старт, начать
phrases-settings =
    size: размер поля
    timezone: пояс, время
    theme: тема, оформление
    display: вид
    places: где
    daily: анонс, поле дня
    race: гонка
    reset: сброс, сбросить
    remove: убрать, удалить, удалить игрока
    bar: отстранить игрока, бан, забанить, заблокировать
    unbar: разбан, разбанить, разблокировать
phrases-choices =
    auto: автоматически
    dark: чёрные, ночные
    light: белые
    pictures: изображения
    everywhere: всюду
    here: тут
    nothere: не тут
    anyone: все, любой
    admins: администраторы, только админы
    off: выключить, выключен, отключить, откл, нет, никогда

## Кнопки. Пишите коротко: на телефоне их по три в ряд.

button-pick = Ход
button-type = Ввести клетки
button-back = ↩ Назад
button-clear = ✖ Сброс
button-play = ✔ Ход
button-hint = 💡 Подсказка
button-undo = Отменить ход
button-rules = Правила
button-leaderboard = Лидеры
button-again = Ещё раз
button-menu = Новая игра
button-new = Новая игра
button-replace = Начать новую
button-keep = Играть дальше
button-replay = Повтор
button-solve = Решение
button-share = Поделиться
button-tutorial = Обучение
button-daily = Поле дня
button-finish = Завершить
button-pass = Пас
button-resign = Сдаться
button-rematch = Реванш
button-accept = Принять
button-decline = Отказаться
button-forgetme = Забыть меня
