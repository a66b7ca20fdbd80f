### Турниры по швейцарской системе.

command-tournament = Открыть турнир дуэлей или посмотреть его таблицу
option-rounds = Сколько туров, от 1 до 15
words-rounds = туров тура туры раундов раунда
button-begin = Старт
button-withdraw = Выйти
button-comeback = Вернуться

tournament-title = <b>Турнир: { $mode }</b> { $size }×{ $size }
tournament-rounds = { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[other] { $rounds } туров
    }
tournament-round = тур { $round } из { $rounds }
tournament-duel-round = тур { $round }

## До старта.

tournament-entered = <b>Участники ({ $count } из { $most })</b>: { $names }
tournament-how = В каждом туре одна дуэль на рейтинг, на ход — { $clock }. Нажмите кнопку или отправьте /join.
tournament-awaits-go = Когда наберётся { $count }, ведущий или админ даёт старт: /go. На это есть { $minutes } мин.
tournament-starts-at = Турнир начнётся сам: { $time }. За { $minutes } мин до старта нужно будет отметиться.
tournament-check-in = <b>Отметьтесь</b>, иначе не получите соперника. Старт: { $time }.
tournament-check-in-key = Я здесь
tournament-where = Дуэли идут в личном чате со мной. Откройте его: { $link }
tournament-where-here = Свою дуэль видите только вы. Если она не пришла, нажмите кнопку или отправьте /board.
tournament-unreached = ⚠️ Не могу написать в личный чат: { $names }
tournament-opened = Турнир открыт.
tournament-joined-in = Вы в турнире.
tournament-joined-to_check_in = Вы записаны. Незадолго до старта я попрошу в группе отметиться.
tournament-joined-next_round = Вы в турнире и получите соперника в следующем туре.
tournament-playing-you = Ваша дуэль уже идёт.
tournament-comes-here = Ваши дуэли будут приходить сюда.
tournament-left = Вы вышли из турнира. Вернуться: /join.
tournament-started = Турнир начался.
tournament-expired = Турнир не начался: нужно не меньше { $count } игроков на месте и старт вовремя.
tournament-called-off = Турнир отменён.

## Туры.

tournament-row = { $place } { $name }: <b>{ $score }</b> · Бухгольц { $buchholz }
tournament-playing = Играют ({ $count }): { $pairs }
tournament-bye = Без пары: { $name }
tournament-your-bye = В этом туре вы без пары и получаете очко.
tournament-pause = Скоро жеребьёвка следующего тура.
tournament-forfeit = { $name }: неявка и снятие с турнира. Побеждает <b>{ $winner }</b>, рейтинги не меняются.
tournament-early-stopped = Турнир остановлен досрочно.
tournament-early-no-pairing = Новых пар не осталось, поэтому турнир окончен.
tournament-won = 🏆 { $count ->
        [1] Турнир выигрывает
       *[other] Первое место делят
    } <b>{ $names }</b>.

## Почему нельзя.

tournament-none = Здесь ещё не было турнира. Откройте его в группе: <code>/tournament new</code>.
tournament-needs-group = Турнир открывают в группе, где есть я.
tournament-running = В этом чате уже есть турнир. Записаться: /join, таблица: /tournament.
tournament-engaged = Вы участвуете в турнире, а его туры не ждут. Сначала доиграйте или выйдите из него.
tournament-begun = Турнир уже начался.
tournament-is-over = Этот турнир окончен.
tournament-full = Мест нет: в турнире может быть до { $count } игроков.
tournament-too-few = Для турнира нужно не меньше { $count } игроков. Записаться: /join.
tournament-entry-closed = Записываться в этот турнир уже поздно.
tournament-not-in = Вы не участвуете в этом турнире.
tournament-duel-goes-on = Турнирную дуэль остановить нельзя. Весь турнир завершает админ: <code>/tournament stop</code>.
tournament-privately = Турнирные дуэли показаны в личных чатах игроков со мной и на веб-поле.
tournament-turn = На ход нельзя дать «{ $word }». Наименьшее время — { $least } с, наибольшее — { $longest }.
