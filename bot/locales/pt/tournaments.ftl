### Machine-translated from the English file of the same name, which has the comments.

command-tournament = Abrir um torneio suíço de duelos, ou ver a tabela
option-rounds = Quantas rodadas, de 1 a 15
words-rounds = rodadas rodada
button-begin = Começar
button-withdraw = Sair
button-comeback = Voltar
tournament-title = <b>Torneio: { $mode }</b> { $size }×{ $size }
tournament-rounds =
    { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
tournament-round = rodada { $round } de { $rounds }
tournament-duel-round = rodada { $round }

tournament-entered = <b>Jogadores ({ $count } de até { $most })</b>: { $names }
tournament-how = Um duelo com rating por rodada, com { $clock } por turno. Toque no botão ou envie /join.
tournament-awaits-go = Com { $count } ou mais, quem o abriu ou um admin o começa com /go, em até { $minutes } minutos.
tournament-starts-at = Começa sozinho: { $time }. Confirme presença nos últimos { $minutes } minutos.
tournament-check-in = <b>Confirme presença agora</b>, ou ficará sem rival. Começa: { $time }.
tournament-check-in-key = Estou aqui
tournament-where = Os duelos são jogados no meu chat privado. Abra-o: { $link }
tournament-where-here = Só você vê seu duelo. Se ele não chegar, toque no botão ou envie /board.
tournament-unreached = ⚠️ Não consigo escrever no privado para: { $names }
tournament-opened = O torneio está aberto.
tournament-joined-in = Você está no torneio.
tournament-joined-to_check_in = Sua inscrição está feita. Confirme presença quando eu pedir ao grupo, pouco antes do início.
tournament-joined-next_round = Você entrou, e terá rival na próxima rodada.
tournament-playing-you = Seu duelo está em andamento.
tournament-comes-here = Seus duelos vão chegar aqui.
tournament-left = Você saiu do torneio. Com /join você volta.
tournament-started = O torneio começou.
tournament-expired = Não começou: são precisos { $count } jogadores presentes e alguém que o comece a tempo.
tournament-called-off = O torneio foi cancelado.

tournament-row = { $place } { $name }: <b>{ $score }</b> · Buchholz { $buchholz }
tournament-playing = Jogando ({ $count }): { $pairs }
tournament-bye = De folga: { $name }
tournament-your-bye = Você está de folga: um ponto, e sem duelo nesta rodada.
tournament-pause = A próxima rodada já vai ser emparceirada.
tournament-forfeit = { $name } não jogou, então perde por W.O. e sai. <b>{ $winner }</b> vence, e nenhum rating muda.
tournament-early-stopped = Foi encerrado antes da hora.
tournament-early-no-pairing = Não há mais pares novos, então ele termina aqui.
tournament-won =
    🏆 <b>{ $names }</b> { $count ->
        [one] venceu o
       *[other] dividem o primeiro lugar no
    } torneio.

tournament-none = Ainda não há torneio aqui. Abra um em um grupo com <code>/tournament new</code>.
tournament-needs-group = Um torneio se abre em um grupo em que eu esteja.
tournament-running = Este chat já tem um torneio. Entre com /join, ou veja com /tournament.
tournament-engaged = Você está em um torneio cujas rodadas não esperam. Termine-o ou saia dele primeiro.
tournament-begun = O torneio já começou.
tournament-is-over = Esse torneio acabou.
tournament-full = Esse torneio está cheio: cabem { $count } jogadores.
tournament-too-few = Um torneio precisa de { $count } jogadores. Os outros entram com /join.
tournament-entry-closed = Já é tarde para entrar neste torneio.
tournament-not-in = Você não está neste torneio.
tournament-duel-goes-on = Um duelo de torneio não pode ser encerrado. Um admin encerra o torneio com <code>/tournament stop</code>.
tournament-privately = Os duelos de um torneio aparecem no chat privado dos jogadores comigo, e no tabuleiro web.
tournament-turn = Um turno não pode durar “{ $word }”. Escolha de { $least } segundos a { $longest }.
