### Between the bot and its owner.

## Those who are kept out, and /owner.

shut-blocked = Владелец закрыл для вас этого бота. Команда /forgetme по-прежнему работает.
shut-private = Это закрытый бот. Чтобы получить доступ, передайте его владельцу: <code>{ $id }</code>
shut-maintenance = 🛠 Перерыв на обслуживание. Игры на время можно доиграть, остальные сохранятся.
owner-totals = Групп: <b>{ $groups }</b> · Игроков: <b>{ $players }</b> · Игр: <b>{ $games }</b>
owner-today = Сегодня, по UTC. Игроков: { $players } · Новых: { $newcomers } · Игр: { $games }
owner-came-back = Новичков за { $days } дней: { $count }, из них вернулось { $percent }%.
owner-busiest = <b>Больше всего игр за { $days } дней</b>
owner-group = { $games } · <code>{ $id }</code> { $title }
owner-plot = Игроки по дням
owner-more = Доступ
owner-how =
    <code>/owner block ID</code> или <code>unblock</code>: игрок или группа
    <code>/owner allow ID</code> или <code>disallow</code>: для закрытого бота
    <code>/owner leave ID</code>: выйти из группы
    <code>/owner maintenance</code> и ваше объявление
    Перед ID с другой платформы укажите её: <code>discord 123</code>.
owner-blocked = <b>Заблокировано: { $count }</b>
owner-allowed = <b>Допущено: { $count }</b>
owner-is-private = 🔒 Бот закрыт: он доступен только допущенным группам, их участникам и допущенным игрокам.
owner-is-open = Бот открыт для всех, пока вы не отправите <code>/owner private on</code>.
owner-in-maintenance = 🛠 Идёт обслуживание. Недоигранных игр на время: { $count }.
owner-turn-private-on = Закрыть бота
owner-turn-private-off = Открыть бота для всех
owner-turn-maintenance-on = Начать обслуживание
owner-turn-maintenance-off = Закончить обслуживание
owner-turned = Готово.
owner-did-block = Заблокировано: <code>{ $id }</code>.
owner-did-unblock = Разблокировано: <code>{ $id }</code>.
owner-did-allow = Допущено: <code>{ $id }</code>.
owner-did-disallow = Допуск снят: <code>{ $id }</code>.
owner-did-leave = Я вышел из <code>{ $id }</code>. Меня могут добавить снова, если группу не заблокировать.
owner-no-id = Укажите id или имя пользователя, например <code>/owner { $action } 123456789</code> или <code>@name</code>. Id есть в /owner и в отзывах игроков.
owner-cannot-leave = Не удалось выйти из <code>{ $id }</code>. Это точно группа, в которой я состою?
owner-not-an-owner = Владельца заблокировать нельзя.
owner-not-listed = <code>{ $id }</code> в этом списке не было.
owner-on-or-off = Отправьте <code>/owner { $switch } on</code> или <code>off</code>.
owner-notice-too-long = Объявление слишком длинное. Предел в знаках: { $most }.

## Alerts, and players' feedback.

alert-telegram = ⚠️ Я больше не работаю в Telegram. Устраните причину и перезапустите меня: { $detail }
alert-discord = ⚠️ Я больше не работаю в Discord. Устраните причину и перезапустите меня: { $detail }
alert-job = ⚠️ Фоновая задача завершается с ошибкой: <code>{ $detail }</code>. Подробности — в журнале.
alert-database = ⚠️ Не могу писать в базу данных, поэтому играть нельзя. Проверьте, работает ли она и есть ли место на диске. Ошибка: { $detail }
alert-disk = ⚠️ Диск с базой данных почти заполнен: осталось { $detail }. Когда место кончится, игры остановятся.
alert-backup = ⚠️ Не удалось сделать ежедневную резервную копию. Буду пробовать каждый час. { $detail }
alert-web = ⚠️ Веб-поле не отвечает по адресу WEB_URL ({ $detail }). Проверьте прокси или туннель либо запустите <code>labyrinth doctor</code>.

command-feedback = Написать владельцу бота
option-message = Владелец увидит этот текст, ваше имя и идентификатор
feedback-how = Напишите сообщение после команды: <code>/feedback подсказка неверна</code>. Владелец бота увидит его, ваше имя и идентификатор.
feedback-sent = Отправлено. Владелец бота увидит ваше сообщение, имя и идентификатор.
feedback-no-owner = У этого бота нет владельца, которому я могу написать, поэтому ничего не отправлено.
feedback-unreached = Сейчас не могу связаться с владельцем бота, поэтому ничего не отправлено. Попробуйте позже.
feedback-too-long = Слишком длинно, поэтому ничего не отправлено. Предел в знаках — { $most }.
feedback-too-often = Не отправлено: в день можно не больше { $most }. Попробуйте завтра.
feedback-full = Сегодня владельцу пришло слишком много сообщений, поэтому ваше не отправлено. Попробуйте завтра.
feedback-from = <b>Отзыв</b>, автор — { $name } (<code>{ $sender }</code>):

## `labyrinth setup` and `labyrinth doctor --live`.

live-owner = Теперь вы владелец этого бота. Вернитесь в терминал.
live-player = Владелец
live-begins = Начинается проверка.
live-going = Идёт проверка. Эта игра не засчитывается, а её сообщения будут удалены.
live-tap = Нажмите любую кнопку под полем.
live-tapped = Нажатие получено.
live-file = Файл, какой присылает /export.
live-reply = Ответ на сообщение. Отвечать не нужно.
