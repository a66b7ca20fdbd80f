### Сезоны, чемпионы, прошлые периоды, страницы и выгрузка таблиц.

command-season = Сезон этой недели, прошлый сезон или чемпионы
command-export = Для админов: выгрузить таблицу, гонку или любые даты в CSV или Excel
option-season = Какая таблица; если не указать — текущий сезон
option-page = Страница, чтобы увидеть места после десятого
choice-season = этот сезон
choice-last-season = прошлый сезон
choice-champions = чемпионы

season-title = Сезон { $dates }
season-heading = <b>Сезон { $dates }</b> · { $status }
season-days-left = { $days ->
        [1] Остался 1 день, до 00:00 UTC
        [few] Осталось { $days } дня
       *[many] Осталось { $days } дней
    }
season-awaits-race = До конца клубной гонки
season-over = Итоги
season-rule = За день начисляется ваш процент от эталона на поле дня и в клубной гонке. В зачёт идут пять лучших дней.
season-own = { $name }: { $place }-е место из { $count }, счёт { $score }.
season-not-on-it = Вас пока нет в таблице. Сыграйте поле дня, чтобы в неё попасть.
season-empty = Таблица пока пуста. Откройте счёт на поле дня.
season-to-come = Эта неделя ещё не наступила. Текущий сезон — /season.
season-was-empty = На той неделе никто не набрал очков.
season-ended = <b>Сезон { $dates } завершён.</b>
season-champion = 🏆 Чемпион — <b>{ $names }</b>, счёт { $score }.
season-shared = 🏆 Титул делят <b>{ $names }</b>, счёт { $score }.
season-new = Новый сезон уже идёт, и все начинают с нуля.
figure-score = { NUMBER($count, useGrouping: 0) }

which-season-current = Этот сезон
which-season-last = Прошлый сезон
which-season-champions = Чемпионы
button-season = Сезон

champions = 🏆 <b>Чемпионы</b>
champions-row = { $dates }: <b>{ $name }</b>, { $score }
champions-none = Чемпионов пока нет. Сезон заканчивается в ночь на понедельник, в 00:00 UTC.
stats-titles = 🏆 Выиграно сезонов: { $count }

daily-group-streak = 🔥 Серия этого чата: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }

period-yesterday = Вчера
period-last-week = Прошлая неделя
period-last-month = Прошлый месяц
table-daily-yesterday = <b>Поле дня</b> · вчера
empty-past = За это время здесь никто не набрал очков.
page-of = Страница { $page } из { $pages }
page-which = Укажите номер страницы, начиная с 1, например <code>страница 2</code>.
page-missing = Страницы { $page } нет: в этой таблице их всего { $pages }.
which-period = Уточните период: <code>вчера</code>, <code>прошлая неделя</code> или <code>прошлый месяц</code>.

export-done = Вся таблица в одном файле: <code>{ $name }</code>
export-more = Ещё можно: <code>/export март</code>, <code>/export гонки 1–15 марта</code>, <code>/export прошлый сезон</code>, <code>/export конкурс</code>, <code>/export турниры март</code>, код конкурса или номер гонки из <code>/history races</code>.
export-unreadable = Не понимаю «{ $word }»: нужны даты или номер гонки. Например: <code>/export март</code> или <code>/export 01.03.2027-15.03.2027</code>.
export-no-event = Такого мероприятия здесь нет. Список гонок: <code>/history races</code>. За целый год: <code>/export 2027-01..2027-12</code>.
export-too-long = Строк больше, чем { $count }. Выберите период покороче.
export-too-often = Слишком много файлов: { $count } за { $seconds } с. Подождите немного.
button-export = Получить в .{ $format }
choice-csv = файл CSV
choice-xlsx = таблица Excel
option-dates = Месяц или период, например: март или 1.03.2027-15.03.2027
option-file = Формат файла
export-empty = Эта таблица пуста, выгружать нечего.
export-forbidden = Файл не приложен: мне здесь запрещено отправлять файлы. Разрешите это и повторите команду.

words-season = сезон
words-current = текущий нынешний сейчас
words-last = прошлый прошлая прошлую предыдущий прошедший
words-champions = чемпионы чемпион победители титулы
words-yesterday = вчера вчерашний
words-page = страница стр
words-csv = экспорт выгрузка выгрузить файл
words-xlsx = эксель ексель
words-since = начиная
words-year = год г гг
