### Machine-translated from the English file of the same name, which has the comments.

duel-challenge =
    ⚔️ <b>{ $name }</b> reta a <b>{ $rival }</b>: { $mode }, { $size }×{ $size }, a puntos, con { $clock } por turno.
    Pulsa Aceptar o envía /accept antes de { $within }.
duel-anyone = cualquiera
duel-accepted = ⚔️ { $name } aceptó el reto.
duel-withdrawn = { $name } retiró el reto.
duel-declined = { $name } rechazó el reto de { $challenger }.
duel-yourself = No puedes retarte a ti. Prueba <code>/duel bot</code>.
duel-for-another = Ese reto es para { $name }.
duel-no-challenge = No hay ningún reto así pendiente. Lanza uno con /duel.
duel-not-yours = Solo puede anular ese reto quien lo lanzó o quien lo recibió.
duel-no-rematch = No hay un duelo terminado que repetir. Lanza un reto con /duel.
duel-not-running = No estás en un duelo aquí. Empieza uno con /duel.
duel-onlooker = Este es un duelo entre { $first } y { $second }.
duel-too-late = Llegó cuando tu tiempo ya había acabado, así que no cuenta.
duel-not-your-turn = Le toca a { $name }.
duel-no-help = En los duelos no hay pistas ni se puede deshacer.
duel-passed = Has pasado. Si tu rival también pasa, el duelo termina.
duel-passed-last = Tú también has pasado, así que el duelo terminó.
duel-warning = ⚠️ { $name } perdió un turno. Si pierde otro seguido, pierde el duelo.
duel-pass-stands = { $name } ha pasado. Si pasan los dos, el duelo se decide a puntos.
duel-turn =
    ▶ Juega <b>{ $name }</b>{ $left ->
        [1] { "" }
       *[other] , dos veces
    }. Cada turno dura { $clock }.
duel-ended-complete = No quedan jugadas.
duel-ended-passed = Pasaron los dos.
duel-ended-resigned = { $name } se rindió.
duel-ended-timed_out = { $name } se quedó sin tiempo dos veces seguidas.
duel-won = 🏆 <b>{ $name }</b> gana el duelo.
duel-drawn = El duelo acaba en empate.
duel-drawn-early = El duelo acaba en empate. Como quedan casillas, no cambia el rating.
duel-unplayed = Nadie jugó, así que el duelo no tiene ganador ni cambia el rating.
duel-stopped = El duelo se detuvo y no cambia el rating.
duel-ratings = Ratings: { $ratings }.
duel-par-found = Par de un jugador con todo el tablero (el mejor hallado): { $par }.
duel-par-proven = Par de un jugador con todo el tablero (máximo probado): { $par }.
engaged-you = Ya estás en un duelo o una carrera. Termina eso primero. Para salir de una carrera antes de que empiece, envía <code>/race leave</code>.
engaged-rival = { $name } está en otro duelo o en una carrera. Prueba cuando termine.
duel-first = Termina antes tu duelo aquí, o ríndete.
duel-resign-instead = Estás jugando este duelo. Para dejarlo, envía /resign.
duel-name-and-more = Un reto lleva un jugador, un modo y un tamaño, así que «{ $word }» sobra. Si es parte de un nombre, pon todo el nombre entre comillas.
duel-name-near = ¿Querías decir <code>{ $near }</code>? Para un jugador con ese nombre, escribe @{ $name }.

duel-link =
    ⚔️ <b>{ $name }</b> te reta a un duelo en Number Labyrinth: { $mode }, { $size }×{ $size }, con { $clock } por turno.
    Cada uno verá el nombre del otro.
duel-link-terms = Quien abra esto primero, antes de { $within }, juega desde su propio chat y empieza. El duelo no cambia el rating.
duel-own-link = Ese enlace es tuyo. Reenvíaselo a alguien.
duel-link-privately = Un duelo por enlace se juega en privado. Abre su enlace o envíame su orden /start en un chat privado.
duel-too-many-links = Tienes { $count } enlaces pendientes. Para retirarlos todos, envía <code>/duel cancel</code>.
duel-too-many = { $name } ya tiene { $count } duelos lentos en curso, que es el máximo.
duel-clock-wrong = «{ $word }» no sirve de reloj para un duelo. Un turno dura de { $least } s a un día, como 2m, 3h o 1d.
duel-your-turn = ▶ Te toca contra <b>{ $name }</b>. Tienes { $clock }.
duel-your-turn-there = ▶ Te toca contra <b>{ $name }</b>, en el chat donde empezó el duelo. Tienes { $clock }.
duel-rematch-sent = ⚔️ Le he ofrecido la revancha a { $name }.
duel-rematch-offer = ⚔️ <b>{ $name }</b> te ofrece otro duelo: { $mode }, { $size }×{ $size }, con { $clock } por turno. Acepta antes de { $within }.
duel-which = Tienes varios duelos aquí. Responde al tablero del que quieras.
duel-by-reply = Eso fue en otro tablero ({ $game }). Para jugar en tu duelo, responde a su tablero.
option-clock = El tiempo de cada turno, de 30s a 1d
button-duel = Duelo
button-race = Carrera
button-stop = Detener
words-days = d día días
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hour = { $count } h
duration-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
