### Machine-translated from the English file of the same name, which has the comments.

option-action = Qué hacer
option-length = Cuánto sigue abierto, como 3d o 2h
option-boards = Cuántos tableros, de 1 a 10
option-limit = El tiempo de cada tablero, como 5m
option-start = Cuándo empieza, como 2027-03-01 09:00 o viernes 18:30
option-more = Puedes poner: semanal, abierto, mejores=3, hasta viernes, o un nombre para este grupo
option-teams = Los equipos, como Rojo,Azul
option-name = El nombre del equipo
command-team = Elegir tu equipo, o ver los equipos
choice-contests = Concursos
choice-tournaments = Torneos
words-contests = concurso concursos
words-tournaments = torneo torneos
choice-new = Nuevo
choice-enter = Inscribir el grupo
choice-end = Terminar
words-new = nuevo crear
words-enter = inscribir añadir
words-end = terminar cerrar
words-weekly = semanal repetir
words-open = abierto público
words-boards = tableros
words-time = tiempo reloj
words-teams = equipos equipo
words-groups = grupos
words-best = mejores
words-start = inicio empieza desde
words-until = hasta plazo
words-today = hoy
words-weeks = semana semanas
button-nextboard = Otro tablero
button-copies = Análisis
button-planned = Abrir el concurso
button-entergroup = Inscribir el grupo

event-title = <b>Concurso: { $mode }</b> { $size }×{ $size }
event-boards =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
event-timed = { $time } por tablero
event-opened = 🏁 ¡Hay un concurso abierto!
event-reminder = ⏳ Tiempo restante: { $left }.
event-over = 🏆 El concurso terminó.
event-unplayed = El concurso terminó, y nadie puntuó.
event-called-off = Se canceló.
event-attempt = Un intento en cada tablero, a puntos y sin ayuda.
event-teams = Equipos: { $names }. Cuentan los { $best } mejores de cada uno.
event-opens = Abre: { $start }. Cierra: { $until }.
event-weekly = Se repite cada semana.
event-seen-by-members = Los miembros de sus grupos pueden jugar y ver los nombres y puntos.
event-seen-by-all = Quien tenga el código puede jugar y ver los nombres y puntos.
event-code = Código: <code>{ $code }</code>
event-nobody = Aún no ha entrado nadie.

label-organised = Concurso: { $mode }
event-board-of = tablero { $board } de { $boards }
event-copy-terms = Tienes un intento, y los puntos de cada jugada cuentan al instante.
event-time-up = ⏱ Se acabó el tiempo.
event-total = Tu total: <b>{ $points }</b>.
event-next = El siguiente tablero espera a que lo abras.
event-done = Ese era tu último tablero. Podrás analizar tus partidas cuando acabe el concurso.
event-which-game = ¿Qué partida?
event-game = { $name }{ $boards ->
        [1] { "" }
       *[other] { " " }#{ $board }
    }: { $points }

event-made = El concurso está listo.
event-group-in = Este grupo está en el concurso.
event-group-named = El equipo de este grupo se llama { $name }.
event-enter-groups = Para inscribir un grupo, su admin envía allí: <code>/contest enter { $code }</code>
event-to-group = Inscribir un grupo
event-not-entered = Este grupo no está en ese concurso. Un admin puede inscribirlo.
event-board-seen = Aquí todos han podido leer esas cifras. Para ocultar un tablero, envía la orden en un chat privado conmigo.
event-end-which = Hay varios concursos en marcha aquí. Envía una de estas:
event-end-this = <code>/contest end { $code }</code>
event-ended-early = El concurso está cerrado.
event-ended-weekly = El concurso está cerrado y no se repetirá.
plan-how = <b>Un concurso nuevo.</b> Toca una opción para cambiarla.
plan-own-board = Para un tablero propio, envía esto con sus cifras: <code>/contest new { $words } board=</code>
plan-lasts = Dura { $time }
plan-untimed = Sin reloj
plan-value-now = Empieza ya
plan-value-tomorrow = Mañana 9:00
plan-value-monday = Lunes 9:00
plan-value-once = Una vez
plan-value-weekly = Cada semana
plan-value-groups = Equipos: grupos
plan-value-two = 2 equipos
plan-value-four = 4 equipos
plan-value-members = Solo miembros
plan-value-public = Abierto a todos
plan-names-two = Rojo,Azul
plan-names-four = Rojo,Azul,Verde,Oro

team-table = <b>Equipos</b>, por sus { $best } mejores
team-row = { $place }. { $name }: <b>{ $points }</b> · 👤{ $count }
team-how = Para elegir uno, envía /team y su nombre.
team-chosen = Tu equipo es <b>{ $team }</b>. Para jugar, envíame <code>/start { $code }</code> en privado.
team-yours = Tu equipo: { $team }.
team-first = Elige antes tu equipo. Cuando hayas visto un tablero, ya no podrás cambiarlo.
team-fixed = Ya has visto un tablero, así que sigues en { $team }.
team-none = Aquí ninguna carrera ni concurso tiene equipos. Se ponen con <code>equipos=Rojo,Azul</code>.
team-not-here = No hay un equipo «{ $name }».
team-unknown = ¿Qué equipo? Son estos: { $teams }.
teams-wrong = Nombra de { $least } a { $most } equipos distintos de hasta { $length } letras, como en <code>equipos=Rojo,Azul</code>.
race-teams = Equipos: { $teams }. Cuentan los { $best } mejores de cada uno, y quien no elija irá al más pequeño.
race-own-board = Sin rating, porque el tablero lo puso quien la abrió.

event-members-only = Eso es solo para los miembros de sus grupos. Si lo eres, envía antes /contest allí.
event-barred = Tienes un veto en uno de sus grupos.
event-not-organiser = Solo puede hacerlo quien lo organiza o un admin de su grupo.
event-start-range = Elige un inicio entre ahora y dentro de { $days } días.
event-locked = Las jugadas y soluciones de un concurso no se ven hasta que acaba.
event-cannot-repeat = Un concurso semanal usa tableros al azar y dura 7 días como mucho.
event-board-twice = El mismo tablero está dos veces.
event-too-many = Un grupo puede estar en { $count } concursos a la vez. Cierra uno con <code>/contest end</code>.
event-too-many-groups = Ese concurso está lleno: admite { $count } grupos.
event-no-group = Envía eso en el grupo que quieras inscribir, con el código de un concurso.
event-enter-how = Añade el código del concurso: <code>/contest enter CÓDIGO</code>.
event-admins-enter = Solo un admin de este grupo puede inscribirlo.
event-group-entered = Este grupo ya está en ese concurso.
event-not-open = Ya estás dentro, pero el concurso aún no ha abierto.
event-ended = El concurso ha terminado.
event-clock-runs = El reloj de tu tablero del concurso está en marcha. Termina ese tablero primero.
event-number = <code>{ $name }=</code> lleva un número de { $least } a { $most }.
event-time-unit = Ponle a «{ $word }» un número y una unidad, como en <code>tiempo=5m</code>.
event-board-time = Un tablero no puede durar «{ $word }». Elige de { $least } segundos a { $longest }.
event-length = Un concurso no puede durar «{ $word }». Elige de { $least } segundos a { $longest }, como <code>3d</code>.
event-deadline = Pon una duración o una fecha límite, posterior al inicio y a no más de { $days } días de él.
event-boards-differ = Pediste { $asked } tableros y diste { $given }. Dalos todos, separados por comas, o ninguno.
event-moment = No entiendo «{ $word }» como una hora. Prueba <code>2027-03-01 09:00</code> o <code>viernes 18:30</code>.
