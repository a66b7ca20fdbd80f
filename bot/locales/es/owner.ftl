### Machine-translated from the English file of the same name, which has the comments.

shut-blocked = El dueño de este bot te lo ha cerrado aquí. /forgetme sigue funcionando.
shut-private = Este bot es privado. Para entrar, dale esto a su dueño: <code>{ $id }</code>
shut-maintenance = 🛠 Estoy en pausa por mantenimiento. Las partidas con reloj pueden terminar, y las demás se guardan.
owner-totals = Grupos: <b>{ $groups }</b> · Jugadores: <b>{ $players }</b> · Partidas: <b>{ $games }</b>
owner-today = Hoy, en UTC. Jugadores: { $players } · Nuevos: { $newcomers } · Partidas: { $games }
owner-came-back = Nuevos en { $days } días: { $count }, de los que volvió el { $percent }%.
owner-busiest = <b>Más partidas en { $days } días</b>
owner-group = { $games } · <code>{ $id }</code> { $title }
owner-plot = Jugadores por día
owner-more = Bloqueos y acceso
owner-how =
    <code>/owner block ID</code>, o <code>unblock</code>: un jugador o un grupo
    <code>/owner allow ID</code>, o <code>disallow</code>: para un bot privado
    <code>/owner leave ID</code>: salir de un grupo
    <code>/owner maintenance</code> y tu propio aviso
    Un id de otra plataforma lleva delante su nombre: <code>discord 123</code>.
owner-blocked = <b>Bloqueados: { $count }</b>
owner-allowed = <b>Permitidos: { $count }</b>
owner-is-private = 🔒 El bot es privado: solo pueden usarlo los grupos permitidos, sus miembros y los jugadores permitidos.
owner-is-open = El bot está abierto a todos hasta que envíes <code>/owner private on</code>.
owner-in-maintenance = 🛠 Mantenimiento en curso. Partidas con reloj sin terminar: { $count }.
owner-turn-private-on = Hacer privado el bot
owner-turn-private-off = Abrir el bot a todos
owner-turn-maintenance-on = Empezar el mantenimiento
owner-turn-maintenance-off = Terminar el mantenimiento
owner-turned = Hecho.
owner-did-block = Bloqueado: <code>{ $id }</code>.
owner-did-unblock = Desbloqueado: <code>{ $id }</code>.
owner-did-allow = Permitido: <code>{ $id }</code>.
owner-did-disallow = <code>{ $id }</code> ya no está permitido.
owner-did-leave = He salido de <code>{ $id }</code>. Puede volver a añadirme, salvo que lo bloquees.
owner-no-id = Da un id o el usuario de un jugador, como <code>/owner { $action } 123456789</code> o <code>@name</code>. /owner y los comentarios de los jugadores muestran los id.
owner-cannot-leave = No pude salir de <code>{ $id }</code>. ¿Es un grupo en el que estoy?
owner-not-an-owner = No se puede bloquear a un dueño.
owner-not-listed = <code>{ $id }</code> no estaba en esa lista.
owner-on-or-off = Envía <code>/owner { $switch } on</code> u <code>off</code>.
owner-notice-too-long = Ese aviso es muy largo. El límite de caracteres es { $most }.

alert-telegram = ⚠️ He dejado de atender Telegram. Corrige esto y reiníciame: { $detail }
alert-discord = ⚠️ He dejado de atender Discord. Corrige esto y reiníciame: { $detail }
alert-job = ⚠️ Está fallando una tarea de fondo: <code>{ $detail }</code>. El error está en el registro.
alert-database = ⚠️ No puedo escribir en mi base de datos, así que nadie puede jugar. Comprueba que funciona y que su disco no está lleno. El error: { $detail }
alert-disk = ⚠️ El disco de mi base de datos está casi lleno: quedan { $detail }. Cuando se llene no se podrá jugar.
alert-backup = ⚠️ Falló la copia de seguridad diaria. Lo intentaré cada hora. { $detail }
alert-web = ⚠️ El tablero web no responde en WEB_URL ({ $detail }). Revisa tu proxy o túnel, o ejecuta <code>labyrinth doctor</code>.
command-feedback = Escribir al dueño del bot
option-message = El dueño verá esto, con tu nombre y tu id
feedback-how = Pon tu mensaje tras la orden: <code>/feedback la pista estaba mal</code>. El dueño del bot lo verá, con tu nombre y tu id.
feedback-sent = Enviado. El dueño del bot ve tu mensaje, tu nombre y tu id.
feedback-no-owner = Este bot no tiene un dueño al que pueda escribir, así que no envié nada.
feedback-unreached = Ahora no puedo contactar con el dueño del bot, así que no envié nada. Prueba más tarde.
feedback-too-long = Es muy largo, así que no envié nada. El límite de caracteres es { $most }.
feedback-too-often = No se envió: el límite es de { $most } al día. Prueba mañana.
feedback-full = El dueño ha recibido hoy demasiados mensajes, así que el tuyo no se envió. Prueba mañana.
feedback-from = <b>Comentario</b> de { $name } (<code>{ $sender }</code>):

live-owner = Ahora este bot es tuyo. Vuelve a la terminal.
live-player = Dueño
live-begins = Empieza la prueba en vivo.
live-going = La prueba en vivo está en curso. Esta partida no cuenta, y sus mensajes se borrarán.
live-tap = Pulsa cualquier botón bajo el tablero.
live-tapped = Tu toque ha llegado.
live-file = Un archivo, como los que envía /export.
live-reply = Una respuesta. No hace falta que contestes.
