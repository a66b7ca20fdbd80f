### Названия. В текстах допустимы <b>, <code> и <pre>; вместо & < > пишите &amp; &lt; &gt;.

language-name = Русский
someone = кто-то
the-bot = Бот

mode-sum10 = Сумма 10
mode-progression = Прогрессия
mode-twins = Близнецы

goal-cells = больше клеток
goal-points = больше очков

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

words-sum10 = сумма10 сумма сумму суммы
words-progression = прогрессия прогрессию прогрессии
words-twins = близнецы близнец близнецов
words-cells = клетки клетка клеток клеткам большеклеток поклеткам
words-points = очки очков очкам баллы большеочков поочкам
words-wins = победы побед победам попобедам
words-friendly = удобный удобное удобная дружелюбный
words-classic = классика классический классическое классическая
words-day = сегодня день
words-week = неделя неделю
words-month = месяц
words-all = всё все время всёвремя всевремя
words-duels = дуэли дуэль дуэлей рейтинг
words-daily = поле дня поледня дейли
words-text = текст текстом
words-easy = лёгкий легкий легко
words-medium = средний средне
words-hard = сложный сложно трудный
words-bot = бот бота ботом
words-accept = принять
words-decline = отмена отменить отказ отказаться
words-rematch = реванш
words-fillers = по за на с больше против режим размер цель расклад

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
