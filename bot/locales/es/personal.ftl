### Machine-translated from the English file of the same name, which has the comments.

command-language = Elegir tu propio idioma
command-remind = Recibir en privado un aviso del diario
option-language = Para tu chat privado, los avisos y el tablero web
option-hour = Una hora y quizá una ciudad, como 9 o 21 Madrid; u off
language-shown = Tu idioma: <b>{ $name }</b>. Vale para tu chat privado conmigo, los avisos y el tablero web. Cada grupo mantiene el suyo. Pulsa un botón, o envía <code>/language es</code>, otro idioma o <code>auto</code>.
language-chosen = Tu idioma ahora es el español: en privado, en los avisos y en el tablero web.
language-dropped = Ahora usas el idioma de cada chat.
button-remind = 🔔 Avisarme
remind-stop = Quitar el aviso
remind-on = Te avisaré en privado a las { $hour }:00 ({ $zone }) los días en que no hayas jugado el diario.
remind-off = Tu aviso del diario está desactivado.
remind-how = Elige una hora ({ $zone }), o envía una con tu ciudad: <code>/remind 9 Madrid</code>.
remind-privately = No puedo escribirte primero. Permite mis mensajes y escríbeme algo en privado. Luego pon el aviso.
remind-link = No puedo escribirte primero. Pon tu aviso en mi chat privado: { $link }
reminder = 🔔 Te espera el <b>tablero del día { $day }</b>: { $mode }.
reminder-last = Llevas { $days } días sin venir, así que este es mi último aviso. /remind los reactiva.
