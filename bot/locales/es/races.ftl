### Machine-translated from the English file of the same name, which has the comments.

command-race = Abrir una carrera: un tablero, una copia cada uno, con reloj
command-join = Unirse a la carrera que espera
command-go = Empezar la carrera
option-time = El tiempo de cada corredor, como 5m o 90s
option-exit = Salir de la sala, o cancelar la carrera
words-minutes = m min minuto minutos
words-seconds = s seg segundo segundos
words-leave = salir
words-stop = parar detener cancelar
words-races = carreras
choice-races = Carreras
choice-leave = Salir
choice-stop = Cancelar
button-join = Unirse
button-leave = Salir
button-go = Empezar
button-myboard = Mi tablero
button-raceagain = Revancha
button-winner = Partida ganadora
button-results = Resultados
heading-race = <b>Carrera: { $mode }</b> { $size }×{ $size }
heading-club-race = <b>Carrera del club: { $mode }</b> { $size }×{ $size }
judged-on-race = Eso fue en el tablero de tu carrera.

race-entered = <b>Corredores ({ $count } de { $most } como mucho)</b>: { $names }
race-how = Cada uno recibe su copia del mismo tablero, y gana quien haga más puntos. Pulsa Unirse o envía /join.
race-awaits-go = <b>{ $name }</b> la empieza con /go antes de { $minutes } minutos. Un admin también puede.
race-starts-at = Empieza sola a las { $time }.
race-counting-down = <b>¡Preparados!</b>
race-link = Tu tablero llega a mi chat privado. Ábrelo cuando te hayas unido: { $link }
race-joined = Estás en la carrera.
race-joined-unseen = Estás en la carrera. Cuando empiece, pulsa Mi tablero: solo tú lo verás.
race-wait-here = Estás en la carrera. Tu tablero llegará aquí en la salida, y tu tiempo corre desde entonces.
race-left = Has salido de la carrera.
race-started = La carrera ha empezado.
race-expired = Nadie empezó esta carrera, así que su sala se cerró.
race-no-racers = Nadie se unió, así que esta vez no hay carrera.
race-missed = Estuve ausente y me perdí la salida, así que la carrera se cancela.
race-called-off = La carrera se canceló.

race-time-left = ⏱ Quedan { $time }
race-counting = ⏱ Se acabó el tiempo. Estoy contando las últimas jugadas.
race-time-over = ⏱ Se acabó el tiempo. Quienes empezaron tarde tienen hasta { $time } más.
race-row = { $place }. { $name }: <b>{ $points }</b>
race-board-in-private = Los tableros de los corredores están en mi chat privado: { $link }
race-board-unseen = Corredores, pulsen <b>Mi tablero</b>. El tiempo corre desde entonces, o desde { $seconds } s tras la salida.
race-spoiled = ⚠️ Estuve sin conexión parte de esta carrera, así que no cambia el rating.
race-taken-out = Ya no estás en esta carrera.
race-awaits-others = 🏁 Tu carrera terminó. El resultado llega cuando acaben todos.

race-won = 🏆 <b>{ $name }</b> gana la carrera.
race-no-winner = La carrera terminó sin ganador.
race-result-row = { $place } { $name }: <b>{ $points }</b> · { $percent }%
race-par = Puntos, y su parte del par, que es { $par }.
race-won-together = 🏆 Comparten la victoria { $count }.
race-tie-unknown = Empatan a puntos, y yo iba con retraso, así que no sé quién llegó antes.
race-tie = Con empate a puntos, gana quien llegó antes.
race-unrated = Sin rating: hacen falta dos corredores y algún punto.
race-own-place = 🏁 La carrera terminó. Tu puesto: <b>{ $place }</b>.
race-own-rating = Rating de carreras: { $rating }.
race-picture = Carrera: { $what }
race-picture-club = Carrera del club: { $what }
race-picture-status =
    { $count ->
        [one] { $count } corredor
       *[other] { $count } corredores
    } · par { $par }
race-alt = Un podio. Desde el primer puesto: { $names }.
stats-races =
    Rating de carreras: { NUMBER($rating, useGrouping: 0) }, tras { $races ->
        [one] { $races } carrera
       *[other] { $races } carreras
    }
table-races = <b>Ratings de carreras</b>
empty-races = Aún no hay carreras con rating. Abre una con /race.
figure-races =
    { $count ->
        [one] { $count } carrera
       *[other] { $count } carreras
    }

race-time-wrong = Una carrera no puede durar «{ $word }». Elige de { $least } segundos a { $most } minutos, como en <code>/race 5m</code>.
race-time-unit = Para un tiempo, añade su unidad: <code>/race 3m</code> o <code>/race 30s</code>.
race-elsewhere = Tu carrera está en otro chat. Envía eso allí.
race-none = Aquí no hay ninguna carrera. Abre una con /race.
race-none-of-yours = Ahora no estás en una carrera. Únete a una en tu grupo, o abre una con /race.
race-running = Este chat ya tiene una carrera. Únete con /join, o espera a que acabe.
race-begun = Esa carrera ya empezó. Cuando acabe se podrá abrir otra.
race-is-over = Esa carrera terminó. Abre otra con /race.
race-never-began = Esa carrera nunca empezó, así que no tiene tablero.
race-not-begun = Tu carrera no ha empezado: recibirás el tablero en la salida. Para dejarla, envía <code>/race leave</code>.
race-full = Esa carrera está llena: admite { $count } corredores.
race-not-in = No tienes tablero en esta carrera. Se entra con /join, y se recibe en la salida.
race-not-starter = Solo puede hacerlo quien abrió la carrera o un admin.
race-starts-itself = Esa carrera está a punto de empezar sola.
race-admins-stop = Con otros corriendo, solo un admin puede cancelar la carrera. Para terminar tu parte, envía /finish.
race-privately = El tablero de una carrera es privado. Pulsa Mi tablero bajo el marcador.
race-locked = Los tableros, repeticiones y la solución de una carrera no se ven hasta que acaba.
race-no-help = En las carreras no hay pistas ni se puede deshacer.
race-time-up = Tu tiempo en esa carrera se acabó, así que eso no cuenta.
race-finished = Ya terminaste esa carrera.
race-use-finish = Estás en una carrera. Para terminar tu parte con los puntos que llevas, envía /finish. Para cancelarla entera, envía <code>/race stop</code>.

setting-race = Carrera del club
words-everyday = día días diario diariamente
words-weekdays = laborables
words-weekends = findes
words-each = cada todos
words-through = a al hasta
club-every-day = todos los días
club-schedule = { $days } a las { $time }
club-next = La próxima: { $when }.
club-about = Su sala se abre sola { $minutes } minutos antes de la salida, en el último chat donde se ajustó. Usa el modo, el tamaño y la zona horaria del grupo, y la parte del par de cada corredor cuenta en /season.
club-typed = Elige los días y la hora, o escríbelos: <code>/settings race lun mié vie 19:30</code>.
club-counts = La parte del par de cada corredor cuenta en /season.
club-spoiled = ⚠️ Estuve sin conexión parte de esta carrera, así que no cambia el rating ni da puntos de temporada.
club-unreadable = No entiendo «{ $word }» como días y una hora. Prueba <code>/settings race lun-vie 19:30</code> o <code>/settings race off</code>.
club-needs-hour = Pon también una hora, como en <code>/settings race lun mié vie 19</code>.
club-needs-group = La carrera del club es para un grupo. Para correr a solas, envía /race.
