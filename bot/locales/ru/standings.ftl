### Таблицы лидеров и статистика.

table = <b>Таблица лидеров</b> · { $which }
table-duels = <b>Рейтинг дуэлей</b>
table-daily = <b>Поле дня</b> · сегодня
table-row = { $place }. { $name }: { $figures }
table-own-row = <b>{ $place }. { $name }</b>: { $figures }
empty-table = Зачётных ходов пока нет. Начните игру: /newgame.
empty-duels = Рейтинговых дуэлей пока не было. Бросьте кому-нибудь вызов: /duel.
empty-daily = Сегодня здесь ещё никто не набрал очков.
word-not-for-table = К этой таблице «{ $word }» не подходит. Отправьте просто <code>/leaderboard { $table }</code>.

figure-cells = { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }
figure-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
figure-wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
figure-duels = { $count ->
        [one] { $count } дуэль
        [few] { $count } дуэли
       *[many] { $count } дуэлей
    }
figure-rating = { NUMBER($count, useGrouping: 0) }
figure-percent = { $count }% от эталона
figure-hints = 💡{ $count }

stats = <b>{ $name }</b> в этом чате
stats-race-wins = 🥇 Выиграно гонок: { $count }
stats-dailies = Сыграно полей дня: { $count }
stats-totals =
    Игр: { $games }, побед: { $wins }
    Клеток: { $cells }, очков: { $points }
stats-unknown = Игрока с именем «{ $name }» здесь не было.
stats-which = Под это имя подходят несколько игроков. Чьи результаты показать?
stats-best = Лучший ход: +{ $points }, { $shape }
stats-shapes = Найденные фигуры: { $shapes }
stats-no-moves = Зачётных ходов пока нет. Начните игру: /newgame.
stats-streak = Серия на поле дня: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
stats-rating = Дуэльный рейтинг: { NUMBER($rating, useGrouping: 0) } ({ $duels ->
        [one] { $duels } дуэль
        [few] { $duels } дуэли
       *[many] { $duels } дуэлей
    })
