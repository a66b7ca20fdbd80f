### /settings.

admins-only = Это могут только администраторы.
settings = <b>Настройки</b>
settings-saved = <b>Настройки</b> · сохранено ✓
settings-typed = Нажмите кнопку или отправьте команду, например <code>/settings language en</code>.
settings-one = <b>{ $name }</b>: { $value }
settings-words = <code>/settings { $name }</code> { $words }
settings-back = ← Настройки
settings-wipe = Да, стереть
settings-hour = «{ $word }» не подходит. Укажите целый час от 0 до 23 или «выкл».
settings-last-place = Сначала разрешите игры в другом канале или теме: выберите там «здесь».
settings-places = { $count ->
        [one] { $count } место
        [few] { $count } места
       *[many] { $count } мест
    }, { $here ->
        [yes] здесь можно
       *[no] здесь нельзя
    }

setting-language = Язык
setting-mode = Режим
setting-size = Размер
setting-goal = Цель
setting-deal = Расклад
setting-timezone = Часовой пояс
setting-theme = Цвета
setting-display = Вид поля
setting-places = Где играть
setting-starters = Кто начинает
setting-daily = Анонс дня
setting-reset = Сброс очков
setting-remove = Убрать игрока
setting-bar = Отстранить
setting-unbar = Снять запрет

about-language = «Авто» — язык того, кто добавил бота или первым ему написал.
about-mode = Режим для /newgame без параметров.
about-size = Размер поля для /newgame без параметров.
about-goal = Что определяет победителя в /newgame без параметров.
about-deal = При удобном раскладе всё поле можно занять ходами по соседним клеткам. При классическом цифры полностью случайны.
about-timezone = От него зависит, когда начинается день в таблице лидеров и когда выходит анонс поля дня. Можно указать крупный город или смещение, например UTC+3 или МСК+2.
about-theme = Оформление картинок.
about-display = Как показывать поле: картинкой или текстом.
about-places = Каналы или темы, где можно играть. «Здесь» добавляет это место в список, и тогда игры разрешены только в местах из списка.
about-starters = Кто может начать игру или дуэль.
about-daily = В котором часу по времени чата объявлять здесь поле дня.

choice-auto = авто
choice-friendly = удобный
choice-classic = классика
choice-dark = тёмные
choice-light = светлые
choice-pictures = картинка
choice-text = текст
choice-everywhere = везде
choice-here = здесь
choice-nothere = не здесь
choice-anyone = кто угодно
choice-admins = админы
choice-off = выкл.
choice-duels = дуэли
choice-daily = поле дня

reset-confirm = Стереть результаты, рейтинги и титулы всех игроков этого чата? Вернуть их будет нельзя. Нажмите кнопку или отправьте <code>{ $command }</code>.
reset-done = Таблица лидеров очищена.
remove-choose = Чьи результаты стереть? Если игрока нет в списке, отправьте <code>/settings remove</code> и его имя.
remove-unknown = Игрока с именем «{ $name }» здесь не было.
remove-confirm = Стереть результаты, рейтинги и титулы игрока <b>{ $name }</b> в этом чате? Вернуть их будет нельзя. Нажмите кнопку или отправьте <code>{ $command }</code>.
remove-done = Результаты игрока { $name } стёрты. Играть это не запрещает.
settings-follows-channel = В этой ветке действует настройка её канала. Выберите «не здесь» в самом канале.

## Bars.

barred = Администратор отстранил вас от игр этой группы. В личном чате со мной играть можно.
bar-own = Себя отстранить нельзя.
bar-too = Отстранить от игр
bar-choose = Кого отстранить от игр этой группы? Если игрока нет в списке, отправьте <code>/settings bar</code> и его имя.
bar-done = Игрок <b>{ $name }</b> отстранён от игр этой группы. Снять запрет: <code>/settings unbar</code>.
bar-nobody = Здесь никто не отстранён.
bar-roll = <b>Отстранены:</b> { $names }.
bar-forgotten = удалившие свои данные через /forgetme ({ $count })
unbar-choose = С кого снять запрет? Если игрока нет в списке, отправьте <code>/settings unbar</code> и его имя.
unbar-done = <b>{ $name }</b> снова может здесь играть.
unbar-not-barred = Игрок { $name } не отстранён.
unbar-forgotten = Со всех удаливших данные
unbar-forgotten-done = Удалившие свои данные снова могут здесь играть.
