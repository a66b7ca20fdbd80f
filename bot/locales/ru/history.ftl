### Прошлые игры, гонки и поля дня.

command-history = Ваши сыгранные игры, прошлые поля дня или гонки
option-list = Показать поля дня или гонки вместо ваших игр
option-id = Номер игры из /history
option-member = Для админов: чьи игры в этом чате
option-week = Любой день прошедшей недели, например 01.03.2027
button-dailies = Прошлые поля дня
button-races = Прошлые гонки

history = <b>Ваши игры</b>
history-here = <b>{ $name }</b>: игры в этом чате
history-empty = Сыгранных игр пока нет. Начните игру: /newgame.
history-how = Нажмите на номер, чтобы открыть игру.
history-whose = Под это имя подходят несколько игроков. Чьи игры показать?
history-admins-only = Чужие игры могут смотреть только админы группы и только в ней. Ваши игры — в /history.
history-unknown = «{ $words }» — не номер игры и не имя игрока этого чата. Отправьте /history, <code>/history daily</code> или <code>/history races</code>.
history-bad-id = «{ $word }» — не номер игры. Номера есть в /history.
history-no-game = Среди доступных вам игр нет номера { $id }. Ваши игры — в /history.
history-no-game-here = Среди доступных вам здесь игр нет номера { $id }. Все ваши игры покажет /history в личном чате со мной.
history-secret = Это поле может видеть только его игрок. Откройте его в личном чате со мной.
review-not-theirs = В этой игре нет ходов игрока «{ $name }».
review-whose = Чьи ходы разобрать?

history-races = <b>Прошлые гонки</b>
history-no-races = Здесь ещё не было гонок. Начните первую: /race.
history-dailies = <b>Поля дня</b>
history-dailies-how = Нажмите на день, чтобы посмотреть свою игру или сыграть на его поле.
history-dailies-privately = Ваши поля дня видны только вам: отправьте /history daily там, где ответ больше никто не увидит.
history-no-dailies = В эти дни полей не было.
history-which-day = Не могу понять, какой это день: «{ $words }». Укажите дату, например <code>/history daily 01.03.2027</code>.
history-not-played = не сыграно
history-under-way = не доиграно

## Что это была за игра и чем она кончилась для одного игрока.

label-shared = { $mode } { $size }×{ $size }
label-duel = Дуэль: { $mode }
label-daily = Поле дня: { $mode }
label-practice = Тренировка: { $mode }
label-race = Гонка: { $mode }
label-puzzle = Задача: { $mode }
label-rush = Штурм
label-tutorial = Обучение
outcome-place = { $place }-е место
outcome-won = победа
outcome-lost = поражение
outcome-drawn = ничья
outcome-stopped = остановлена
outcome-solved = решена
outcome-missed = ошибка
outcome-given-up = не решена
