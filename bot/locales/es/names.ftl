### Machine-translated from the English file of the same name, which has the comments.

language-name = Español
someone = alguien
nameless = Sin nombre
the-bot = Bot
mode-sum10 = Suma 10
mode-progression = Progresión
mode-twins = Gemelos
goal-cells = más casillas
goal-points = más puntos
shape-straight = recta
shape-corner = esquina
shape-square = cuadrado
shape-rhombus = rombo
shape-zigzag = zigzag
level-easy = fácil
level-medium = medio
level-hard = difícil
period-day = Hoy
period-week = Semana
period-month = Mes
period-all = Siempre
order-cells = por casillas
order-points = por puntos
order-wins = por victorias

words-sum10 = suma
words-progression = progresión
words-twins = gemelos
words-cells = casillas celdas
words-points = puntos
words-wins = victorias
words-friendly = amable amistoso
words-classic = clásico
words-day = hoy
words-week = semana semanal
words-month = mes mensual
words-all = siempre total histórico
words-duels = duelos
words-daily = diario
words-text = texto
words-easy = fácil sencillo principiante
words-medium = medio intermedio
words-hard = difícil experto
words-bot = ordenador computadora máquina
words-anyone = cualquiera todos alguien
words-me = yo mi mis conmigo
words-accept = aceptar acepto
words-decline = rechazar
words-cancel = cancelar anular retirar
words-rematch = revancha
words-confirm = confirmar confirmo
words-ten = diez
words-by = por
words-fillers = a al el la los las un una de del por para con contra y más este esta partida juego favor
words-labels = modo tamaño meta reparto tablero periodo orden nivel dificultad tabla formato

words-move = mi jugada
words-then = y luego después más
words-question = cómo ayuda
words-total = suma suman total igual
words-from = desde
words-to = hasta

words-hour = h hora horas
words-at = las la
words-am = am madrugada
words-pm = pm
words-afternoon = tarde
words-night = noche
words-noon = mediodía
words-midnight = medianoche

phrases-commands =
    newgame: nueva, nuevo, partida, nueva partida, nuevo juego, jugar, empezar
    board: tablero
    hint: pista
    undo: deshacer
    stop: parar, detener
    leaderboard: clasificación, mejores
    stats: estadísticas, perfil
    daily: diario
    finish: terminar
    puzzle: acertijo
    rush: contrarreloj
    duel: duelo, retar
    race: carrera
    contest: concurso
    tournament: torneo
    season: temporada
    history: historial
    invite: invitar
    resign: rendirse, me rindo
    review: análisis
    solve: solución
    tutorial: aprender
    rules: reglas, cómo se juega
    settings: ajustes, configuración
    remind: recordatorio
    language: idioma
    privacy: privacidad
    help: ayuda, órdenes, comandos
phrases-settings =
    language: lengua
    timezone: zona, huso
    theme: tema
    remove: quitar, borrar
    bar: vetar
    unbar: readmitir
phrases-choices =
    dark: negro
    light: blanco
    pictures: fotos
    anyone: todos
    admins: administradores
    off: nunca, desactivar

button-pick = Jugar
button-type = Escribir casillas
button-back = ↩ Atrás
button-clear = ✖ Borrar
button-play = ✔ Jugar
button-hint = 💡 Pista
button-undo = Sí, deshacer
button-rules = Reglas
button-leaderboard = Clasificación
button-again = Otra partida
button-menu = Nueva partida
button-new = Nueva partida
button-replace = Sí, empezar otra
button-keep = Seguir jugando
button-replay = Repetición
button-solve = Solución
button-share = Compartir
button-tutorial = Aprende en 1 min
button-daily = Tablero del día
button-finish = Terminar
button-pass = Pasar
button-resign = Rendirse
button-rematch = Revancha
button-accept = Aceptar
button-decline = Rechazar
button-forgetme = Borrar mis datos
