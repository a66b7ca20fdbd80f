### Часовые пояса.

zone-unknown = Я не знаю часового пояса «{ $word }». Укажите крупный город (<code>Москва</code>), название пояса (<code>Asia/Almaty</code>) или смещение (<code>UTC+5:30</code>, <code>МСК+2</code>).
zone-offset = Смещения «{ $word }» не бывает. Укажите от UTC-12 до UTC+14; минуты могут быть :00, :30 или :45.
zone-near = Возможно, «{ $word }» — это { $where }? Если да, отправьте <code>{ $command } { $zone }</code>.
zone-ambiguous =
    Под название «{ $word }» подходит несколько часовых поясов. Отправьте нужную команду или укажите ближайший крупный город:
    { $choices }
zone-choice = <code>{ $command } { $zone }</code> — { $where }
