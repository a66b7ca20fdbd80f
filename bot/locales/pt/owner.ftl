### Machine-translated from the English file of the same name, which has the comments.

shut-blocked = O dono deste bot o fechou para você aqui. /forgetme ainda funciona.
shut-private = Este bot é privado. Para entrar, passe isto ao dono: <code>{ $id }</code>
shut-maintenance = 🛠 Estou em pausa para manutenção. As partidas com relógio podem terminar, e as outras ficam guardadas.
owner-totals = Grupos: <b>{ $groups }</b> · Jogadores: <b>{ $players }</b> · Partidas: <b>{ $games }</b>
owner-today = Hoje, em UTC. Jogadores: { $players } · Novos: { $newcomers } · Partidas: { $games }
owner-came-back = Novos em { $days } dias: { $count }, dos quais { $percent }% voltaram.
owner-busiest = <b>Mais partidas em { $days } dias</b>
owner-group = { $games } · <code>{ $id }</code> { $title }
owner-plot = Jogadores por dia
owner-more = Bloqueios e acesso
owner-how =
    <code>/owner block ID</code>, ou <code>unblock</code>: um jogador ou grupo
    <code>/owner allow ID</code>, ou <code>disallow</code>: para um bot privado
    <code>/owner leave ID</code>: sair de um grupo
    <code>/owner maintenance</code> e seu próprio aviso
    Um id de outra plataforma leva o nome dela antes: <code>discord 123</code>.
owner-blocked = <b>Bloqueados: { $count }</b>
owner-allowed = <b>Permitidos: { $count }</b>
owner-is-private = 🔒 O bot é privado: só podem usá-lo os grupos permitidos, seus membros e os jogadores permitidos.
owner-is-open = O bot fica aberto a todos até você enviar <code>/owner private on</code>.
owner-in-maintenance = 🛠 Manutenção em andamento. Partidas com relógio por terminar: { $count }.
owner-turn-private-on = Tornar o bot privado
owner-turn-private-off = Abrir o bot a todos
owner-turn-maintenance-on = Começar a manutenção
owner-turn-maintenance-off = Encerrar a manutenção
owner-turned = Feito.
owner-did-block = Bloqueado: <code>{ $id }</code>.
owner-did-unblock = Desbloqueado: <code>{ $id }</code>.
owner-did-allow = Permitido: <code>{ $id }</code>.
owner-did-disallow = <code>{ $id }</code> não é mais permitido.
owner-did-leave = Saí de <code>{ $id }</code>. Ele pode me adicionar de novo, a menos que você o bloqueie.
owner-no-id = Informe um id ou o usuário de um jogador, como <code>/owner { $action } 123456789</code> ou <code>@name</code>. /owner e os comentários dos jogadores mostram os ids.
owner-cannot-leave = Não consegui sair de <code>{ $id }</code>. É um grupo em que estou?
owner-not-an-owner = Não dá para bloquear um dono.
owner-not-listed = <code>{ $id }</code> não estava nessa lista.
owner-on-or-off = Envie <code>/owner { $switch } on</code> ou <code>off</code>.
owner-notice-too-long = Esse aviso é longo demais. O limite de caracteres é { $most }.

alert-telegram = ⚠️ Parei de atender o Telegram. Corrija isto e me reinicie: { $detail }
alert-discord = ⚠️ Parei de atender o Discord. Corrija isto e me reinicie: { $detail }
alert-job = ⚠️ Uma tarefa de fundo está falhando: <code>{ $detail }</code>. O erro está no log.
alert-database = ⚠️ Não consigo gravar no meu banco de dados, então ninguém pode jogar. Veja se ele está no ar e se o disco não está cheio. O erro: { $detail }
alert-disk = ⚠️ O disco do meu banco de dados está quase cheio: restam { $detail }. Quando encher, o jogo para.
alert-backup = ⚠️ O backup diário falhou. Vou tentar de hora em hora. { $detail }
alert-web = ⚠️ O tabuleiro web não responde em WEB_URL ({ $detail }). Confira seu proxy ou túnel, ou rode <code>labyrinth doctor</code>.
command-feedback = Escrever ao dono do bot
option-message = O dono verá isto, com seu nome e id
feedback-how = Ponha sua mensagem após o comando: <code>/feedback a dica estava errada</code>. O dono do bot vai vê-la, com seu nome e id.
feedback-sent = Enviado. O dono do bot vê sua mensagem, seu nome e seu id.
feedback-no-owner = Este bot não tem um dono a quem eu possa escrever, então nada foi enviado.
feedback-unreached = Não consigo falar com o dono do bot agora, então nada foi enviado. Tente mais tarde.
feedback-too-long = É longo demais, então nada foi enviado. O limite de caracteres é { $most }.
feedback-too-often = Não foi enviado: o limite é de { $most } por dia. Tente amanhã.
feedback-full = O dono recebeu mensagens demais hoje, então a sua não foi enviada. Tente amanhã.
feedback-from = <b>Mensagem</b> de { $name } (<code>{ $sender }</code>):

live-owner = Agora este bot é seu. Volte ao terminal.
live-player = Dono
live-begins = Começa o teste ao vivo.
live-going = O teste ao vivo está em andamento. Esta partida não conta, e as mensagens serão apagadas.
live-tap = Toque em qualquer botão sob o tabuleiro.
live-tapped = Seu toque chegou.
live-file = Um arquivo, como os que /export envia.
live-reply = Uma resposta. Não precisa responder.
