### Непонятный ввод, ограничения и сбои.

unknown-command = Я не знаю команды /{ $name }. Попробуйте /{ $near }.
word-near = Я не знаю слова «{ $word }». Может быть, <code>{ $near }</code>?
word-unknown = Я не знаю слова «{ $word }». Подойдут: { $known }.
word-conflict = Выберите что-то одно: { $first } или { $second }.
word-size = «{ $word }» не подходит как размер. Поле квадратное, со стороной от { $least } до { $most }.

anonymous = Пока вы пишете от имени группы или канала, я не знаю, кто вы. Напишите от своего имени или нажимайте кнопки.
admin-unknown = Не удалось проверить права администратора. Попробуйте ещё раз.
stale-button = Эта кнопка устарела.
not-your-button = Эта кнопка для другого игрока.
not-your-board = Это поле другого игрока. Откройте своё: /tutorial.

limit-events = Чуть помедленнее: за { $seconds } с я принимаю от одного игрока { $count ->
        [one] { $count } сообщение или нажатие
        [few] { $count } сообщения или нажатия
       *[many] { $count } сообщений или нажатий
    }.
limit-games = Чуть помедленнее: за { $seconds } с в чате можно начать { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[many] { $count } игр
    }.
limit-replays = Чуть помедленнее: за { $seconds } с в чате можно запросить { $count ->
        [one] { $count } анимацию
        [few] { $count } анимации
       *[many] { $count } анимаций
    }.
limit-solves = В очереди у решателя уже { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[many] { $count } полей
    } из этого чата. Попробуйте чуть позже.

sorry-wait = Извините, сейчас я ничего не могу сохранить. Наверстаю, как только получится.
sorry-again = Извините, не получилось. Попробуйте ещё раз чуть позже.
missing-permission = В этом канале мне нужно право «{ $name }».
permission-view_channel = Просмотр канала
permission-send_messages = Отправлять сообщения
permission-send_messages_in_threads = Отправлять сообщения в ветках
permission-attach_files = Прикреплять файлы
ping-off = Ответ с выключенным упоминанием мне не виден. Оставьте упоминание включённым или используйте /move.
