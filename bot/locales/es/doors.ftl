### Machine-translated from the English file of the same name, which has the comments.

command-play = Abre el tablero en vivo y traza líneas con el dedo
button-web = 🌐 En vivo
door-app = Traza tus líneas en el tablero en vivo. Es la partida de este chat, y todos ven cada jugada al instante.
door-of-group = La partida de tu grupo está en el tablero en vivo. Traza allí tus líneas, y todos verán cada jugada al instante.
door-press = La partida de este chat también está en un tablero en vivo, donde se trazan líneas con el dedo. Pulsa el botón y recibirás tu acceso en privado.
door-own-chat = Tu acceso está en mi chat privado.
door-link =
    Tu enlace al tablero en vivo:
    { $link }
    No lo compartas: quien lo abra jugará como tú. Dura { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }.
door-hidden-thread = El tablero en vivo es para los miembros de este hilo, y no veo quiénes son. Mencióname aquí para añadirme y envía /play otra vez.
door-hidden-channel = El tablero en vivo es para los miembros de este canal, y no veo quiénes son. Pide a un admin que me dé el permiso Ver canal.
door-off = Este bot tiene apagado el tablero en vivo. Para encenderlo, su dueño pone la dirección pública en <code>WEB_URL</code> y lo reinicia. Todo se puede jugar aquí mismo: prueba /newgame.
