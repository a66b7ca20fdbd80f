### Machine-translated from the English file of the same name, which has the comments.

web-title = Number Labyrinth
web-away = Reconectando… Tus jugadas se guardan.
web-short-title = Labyrinth
web-blocked = El sitio responde, pero su conexión en vivo (WebSocket) no se abre. Prueba otro navegador u otra red, o apaga la VPN o el Relay privado.
web-old-browser = Este navegador es muy antiguo para el tablero. Actualízalo, o abre el enlace en otro. Hace falta iOS 15.4, o Chrome o Android System WebView 100.
web-no-scripts = El tablero necesita JavaScript. Actívalo y recarga la página.
web-failed = Algo falló en esta página. Recárgala para seguir.
web-reload = Recargar

web-welcome = Traza líneas por las cifras, a solas o contra tus amigos.
web-invited = Te invitan a una partida.
web-name = Tu nombre
web-enter = Jugar
web-busy = Un momento
web-denied = El tablero no se abrió
web-ended = El tablero se ha cerrado
web-as-guest = Jugar como invitado

web-board = Tablero de { $size } por { $size }. Las flechas mueven y Espacio elige una casilla.
web-cell-free = libre
web-cell-used = usada
web-cell-unusable = no se puede usar
web-cell-hint = pista
web-no-game = No hay ninguna partida aquí. ¡Empieza una!
web-progress = Casillas usadas
web-scores = Marcador
web-winner = Gana
web-host = Anfitrión de la sala
web-moves = Jugadas
web-talk = Mensajes
web-how = Arrastra por las casillas, o tócalas.
web-progression = { $digits } (paso { $step })
web-lift-cancels = Suelta para cancelar
web-your-turn = Te toca.
web-their-turn = Juega { $name }.
web-turn-twice = Dos jugadas seguidas.
web-paused = Este intento está en pausa.
web-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
web-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }

web-result-points =
    { $count ->
        [one] punto
       *[other] puntos
    }
web-par-found = par hallado
web-par-proven = par probado
web-of-par = del par
web-of-par-hinted = del par, con pistas

web-play = Jugar
web-clear = Borrar
web-do-hint = Pista
web-do-undo = Deshacer
web-do-pass = Pasar
web-do-resign = Rendirse
web-do-stop = Detener
web-do-finish = Terminar
web-do-rematch = Revancha
web-do-return = { web-do-rematch }
web-do-invite = { button-invite }
web-do-review = { button-review }
web-do-forget = { button-forgetme }
web-forget-confirm = { site-forget-confirm }
web-do-replay = Repetición
web-do-solve = Solución
web-resume = Seguir
web-tutorial = Tutorial
web-invite = Invitar
web-duel = Duelo
web-to-shared = Partida común
web-withdraw = Retirar
web-more = Más
web-menu = Menú
web-close = Cerrar
web-sure = ¿Seguro?
web-confirm-undo = Al deshacer, toda esta partida deja de contar para la clasificación.
web-cancel = Cancelar
web-confirm-pass = { confirm-pass }
web-confirm-practice = Esto termina tu práctica.
web-hint-confirm = ¿Pedir una pista? El coste sube al { $percent }% de los puntos de tu próxima jugada.
web-race-confirm-go = { confirm-go }
web-confirm-resign = Si te rindes, tu rival gana el duelo.
web-confirm-finish = Esto termina el único intento de hoy, con los puntos que llevas.
web-replay-step = Jugada
web-replay-previous = Jugada anterior
web-replay-next = Jugada siguiente
web-replay-close = Cerrar la repetición
web-my-progress = Mi progreso
web-review-move = Jugada { $move }
web-review-best = la mejor
web-review-reach = { $points } al alcance
web-review-try = Buscar otra mejor
web-review-show = Ver la mejor
web-review-task = Jugaste { $cells } por +{ $points }. Busca en el tablero una jugada mejor.

web-home = Inicio
web-under-way = En curso
web-other-board = Otro tablero
web-streak =
    { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
web-recent = Partidas recientes
web-history = Todas tus partidas
web-history-empty = Aquí estarán tus partidas terminadas.
web-past-races = Carreras pasadas
web-races-empty = Aquí aún no ha habido carreras.
web-newer = Más recientes
web-older = Más antiguas
web-calendar-how = Toca un día para ver tu partida o jugar su tablero. Un día pasado es práctica y no puntúa.
web-settings = Ajustes
web-missing = No hay una partida así que puedas abrir.
web-missing-page = No hay nada en esta dirección.
web-replaced = Una partida nueva ha sustituido a la anterior.

web-to-duel = Al duelo
web-to-race = A la carrera
web-to-result = Resultado
web-duel-elsewhere = Tu duelo está en marcha en otro sitio.
web-race-elsewhere = Estás en una carrera en otro sitio.
web-game-ended = Tu partida terminó.
web-race-ended = Tu carrera terminó.
web-to-lobby = A la salida
web-race-starting = Tu carrera está a punto de empezar.
web-race-yours = Tu carrera está en marcha.
web-rush-running = Tu contrarreloj está en marcha.

web-mode = Modo
web-size = Tamaño
web-goal = Meta
web-deal = Reparto
web-deal-friendly = amable
web-deal-classic = clásico
web-rival = Rival
web-bot = bot { $level }
web-anyone = cualquiera de aquí
web-more-options = Más opciones
web-start = Empezar

web-race = Carrera
web-race-time = Tiempo
web-race-open = Abrir la carrera
web-race-entered = { $count } de { $most }
web-race-count =
    { $count ->
        [one] { $count } corredor
       *[other] { $count } corredores
    }
web-race-par = par { $par }
web-race-how = Un tablero, una copia cada uno, y gana quien haga más puntos.
web-race-yours-to-start = Pulsa Empezar cuando estén todos.
web-race-awaits = Esperando a que { $name } dé la salida.
web-race-awaits-starter = Esperando la salida.
web-race-starts-itself = La carrera empieza sola.
web-race-lobby-closes = Si no empieza, se cierra al acabarse el reloj.
web-race-off = ¡Ya!
web-race-watch = Mirar
web-race-scores = Marcador
web-race-racers = Corredores
web-race-everyone = Ver los { $count }
web-race-finished = Terminó
web-race-rating = Rating de carreras
web-race-seconds-left = Quedan { $count } s
web-race-awaits-others = Tu carrera terminó. El resultado llega cuando acaben todos.
web-race-call-off = Cancelar
web-race-confirm-call-off = La carrera se cancelará para todos.
web-race-confirm-finish = Esto termina tu carrera, con los puntos que llevas.

web-puzzles = Acertijos
web-puzzle-level = Tu nivel: { $level } de { $top }
web-puzzle-how = Usa las últimas casillas en el mínimo de jugadas. Resolver sin pista sube un nivel, y fallar baja dos.
web-puzzle-start = Resolver un acertijo
web-puzzle-resume = Volver a tu acertijo
web-puzzle-next = Otro acertijo
web-puzzle-moves = Jugadas: { $made } de { $moves }
web-puzzle-confirm = Abandonar cuenta como fallo, y muestra una solución.
web-do-way = Ver la solución
web-rush-best = Contrarreloj · tu récord: { $best }
web-rush-how = Tres minutos de acertijos cada vez más difíciles. Tres fallos la terminan antes.
web-rush-start = Empezar la contrarreloj
web-rush-again = Otra vez
web-rush-retry = Repetir fallados
web-rush-table = Top semanal
web-rush-solved = Resueltos
web-rush-misses = Fallos: { $misses } de { $most }
web-rush-hit = ¡Resuelto!
web-rush-missed = Fallado. Aquí va otro.
web-rush-confirm = Esto termina la contrarreloj, con los acertijos que has resuelto.

web-moving = Cómo jugar
web-by-drag = Arrastra por el centro de las casillas y suelta para jugar. Retrocede para quitar una, o suelta fuera del tablero para cancelar.
web-by-taps = O toca las casillas en cualquier orden, lo que sirve también para líneas con saltos. En Suma 10 el cuarto toque juega; en otros modos, pulsa Jugar.
web-by-keys = Con teclado, las flechas mueven y Espacio elige. Intro sobre una casilla elegida juega, Retroceso quita la última y Escape borra.

web-table = Tabla
web-table-scores = Partidas
web-table-duels = Duelos
web-table-races = Carreras
web-table-rush = Contrarreloj
web-table-daily = Diario
web-table-season = Temporada
web-table-champions = Campeones
web-season-earlier = Temporada anterior
web-season-later = Temporada siguiente
web-period = Periodo
web-page-previous = Página anterior
web-page-next = Página siguiente

web-rooms = Tus salas
web-chats = Tus chats
web-place-here = Estás aquí
web-private-link = Enlace privado
web-private-link-how = Abre este enlace en otro dispositivo para seguir como tú. Guárdalo, por si este navegador te olvida.
web-private-link-warning = No lo compartas: quien lo tenga juega como tú. No es una invitación.
web-private-link-local = Por ahora este enlace solo funciona en este equipo.
web-private-link-qr = Tu enlace privado como código QR
web-do-private-link = Crear otro enlace
web-do-sign-out = Cerrar sesión
web-guest-ended = Ya no tienes sesión en esta sala.
web-another-guest = ¿Cambiar de invitado?
web-switch-guest = Cambiar
web-stay-guest = Seguir como estoy
web-go-on = Seguir sin este enlace
web-invite-title = Invitar a amigos
web-invite-how = Quien escanee este código o abra el enlace entra en tu sala.
web-invite-local = Por ahora este enlace solo funciona en este equipo. Para amigos de tu red, inicia el juego con «labyrinth web --lan».
web-invite-qr = La invitación como código QR
web-invite-link = El enlace de la invitación
web-past-days = Diarios pasados
web-practise = Practicar
web-reminder = Aviso
web-reminder-hour = Hora, según el reloj de este dispositivo
web-reminder-set = Avisarme
web-reminder-stop = Quitar el aviso
web-line-to-share = Tu resultado, sin desvelar nada
web-copy-result = Copiar resultado
web-copy = Copiar
web-copied = Copiado

web-guest-name = Invitado { $number }
web-name-shown = Quien te invitó, y cualquiera con este enlace, podrá ver este nombre y tus puntos.
web-invitation = Invitación
web-invitations = Invitaciones
web-contest-confirm-finish = Esto termina tu único intento, con los puntos que llevas.
web-share = Enviar
web-by-link = alguien, por enlace
web-do-enter = Jugar
web-duel-link = Duelo por enlace
web-withdraw-links = Retirar todos mis enlaces
web-clock = Tiempo por turno
web-hours = { $count } h
web-duel-with = Duelo con { $name }
web-your-turn-with = Te toca contra { $name }.

web-language = Idioma
web-theme = Tema
web-theme-auto = Automático
web-theme-light = Claro
web-theme-dark = Oscuro

web-events = Eventos
web-events-none = Aquí aún no hay concursos ni torneos.
web-new-contest = Nuevo concurso
web-new-tournament = Nuevo torneo
web-open-tournament = Abrir el torneo
web-boards = Tableros
web-rounds = Rondas
web-open-for = Duración
web-enter-group = Unirse al concurso de otro grupo
web-minutes = { $count } min
web-days = { $count } d
web-board-clock = Tiempo por tablero
web-repeats = Se repite
web-who-plays = Quién puede jugar
web-starts-later = Empezar más tarde, según tu reloj
web-teams = Equipos
web-teams-example = Rojo, Azul
web-teams-best = Cuántos de los mejores de cada equipo cuentan
web-own-board = Tu propio tablero, fila a fila
web-own-boards = Tus propios tableros, separados por comas
web-contest-code = El código del concurso
web-your-team = Tu equipo
web-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
web-duels = Duelos de esta ronda
web-code-in-chat = Escanéalo, o envía al bot /start y este código.
web-projector = Para un proyector
web-event-enter = { web-enter }
web-event-sign-up = { button-join }
web-event-check-in = { tournament-check-in-key }
web-event-withdraw = { button-withdraw }
web-event-begin = { button-begin }
web-event-end = Terminar ya
web-event-copies = { button-copies }
web-do-end = { web-event-end }
web-moment-opens = Abre:
web-moment-closes = Cierra:
web-moment-starts = Empieza:
web-moment-expires = Espera hasta:
web-moment-ended = Terminó:
web-clock-opens = Abre en
web-clock-closes = Queda
web-clock-starts = Empieza en
web-clock-expires = Espera
web-clock-pairs = Próxima ronda en
web-guests = Sala e invitados
web-room-name = Nombre de la sala
web-new-name = Nombre
web-rename = Cambiar el nombre
web-role-creator = Creó la sala
web-role-admin = Admin
web-role-removed = Fuera de la sala
web-do-promote = Hacer admin
web-do-demote = Quitar de admin
web-do-remove = Expulsar
web-do-readmit = Dejar volver
