### Machine-translated from the English file of the same name, which has the comments.

duel-challenge =
    ⚔️ <b>{ $name }</b> desafia <b>{ $rival }</b>: { $mode }, { $size }×{ $size }, por pontos, com { $clock } por turno.
    Toque em Aceitar ou envie /accept em até { $within }.
duel-anyone = qualquer um
duel-accepted = ⚔️ { $name } aceitou o desafio.
duel-withdrawn = { $name } retirou o desafio.
duel-declined = { $name } recusou o desafio de { $challenger }.
duel-yourself = Não dá para duelar consigo. Tente <code>/duel bot</code>.
duel-for-another = Esse desafio é para { $name }.
duel-no-challenge = Não há um desafio assim pendente. Faça um com /duel.
duel-not-yours = Só quem fez ou recebeu esse desafio pode cancelá-lo.
duel-no-rematch = Não há um duelo terminado para repetir. Faça um desafio com /duel.
duel-not-running = Você não está em um duelo aqui. Comece um com /duel.
duel-onlooker = Este é um duelo entre { $first } e { $second }.
duel-too-late = Isso chegou depois do seu tempo, então não conta.
duel-not-your-turn = É a vez de { $name }.
duel-no-help = Nos duelos não há dicas nem dá para desfazer.
duel-passed = Você passou. Se o rival também passar, o duelo termina.
duel-passed-last = Você também passou, então o duelo acabou.
duel-warning = ⚠️ { $name } perdeu a vez. Se perder outra seguida, perde o duelo.
duel-pass-stands = { $name } passou. Se os dois passarem, o duelo se decide nos pontos.
duel-turn =
    ▶ <b>{ $name }</b> joga{ $left ->
        [1] { "" }
       *[other] , duas vezes
    }. Cada turno dura { $clock }.
duel-ended-complete = Não há mais jogadas.
duel-ended-passed = Os dois passaram.
duel-ended-resigned = { $name } desistiu.
duel-ended-timed_out = { $name } ficou sem tempo duas vezes seguidas.
duel-won = 🏆 <b>{ $name }</b> venceu o duelo.
duel-drawn = O duelo terminou empatado.
duel-drawn-early = O duelo terminou empatado. Como sobraram casas, não vale rating.
duel-unplayed = Ninguém jogou, então o duelo não tem vencedor nem vale rating.
duel-stopped = O duelo foi encerrado e não vale rating.
duel-ratings = Ratings: { $ratings }.
duel-par-found = Par de um jogador com o tabuleiro todo (o melhor achado): { $par }.
duel-par-proven = Par de um jogador com o tabuleiro todo (máximo provado): { $par }.
engaged-you = Você já está em um duelo ou corrida. Termine isso antes. Para sair de uma corrida antes da largada, envie <code>/race leave</code>.
engaged-rival = { $name } está em outro duelo ou corrida. Tente quando acabar.
duel-first = Termine antes seu duelo aqui, ou desista.
duel-resign-instead = Você está jogando este duelo. Para sair, envie /resign.
duel-name-and-more = Um desafio leva um jogador, um modo e um tamanho, então “{ $word }” sobra. Se for parte de um nome, ponha o nome todo entre aspas.
duel-name-near = Você quis dizer <code>{ $near }</code>? Para um jogador com esse nome, escreva @{ $name }.

duel-link =
    ⚔️ <b>{ $name }</b> desafia você para um duelo no Number Labyrinth: { $mode }, { $size }×{ $size }, com { $clock } por turno.
    Um verá o nome do outro.
duel-link-terms = Quem abrir isto primeiro, em até { $within }, joga do próprio chat e começa. O duelo não vale rating.
duel-own-link = Esse link é seu. Encaminhe para alguém.
duel-link-privately = Um duelo por link é jogado no privado. Abra o link ou me envie o comando /start dele em um chat privado.
duel-too-many-links = Você tem { $count } links pendentes. Para retirar todos, envie <code>/duel cancel</code>.
duel-too-many = { $name } já tem { $count } duelos lentos em andamento, que é o máximo.
duel-clock-wrong = “{ $word }” não serve de relógio para um duelo. Cada turno dura de { $least } s a um dia, como 2m, 3h ou 1d.
duel-your-turn = ▶ Sua vez contra <b>{ $name }</b>. Você tem { $clock }.
duel-your-turn-there = ▶ Sua vez contra <b>{ $name }</b>, no chat onde o duelo começou. Você tem { $clock }.
duel-rematch-sent = ⚔️ Ofereci uma revanche a { $name }.
duel-rematch-offer = ⚔️ <b>{ $name }</b> oferece outro duelo: { $mode }, { $size }×{ $size }, com { $clock } por turno. Aceite em até { $within }.
duel-which = Você tem vários duelos aqui. Responda ao tabuleiro do que quiser.
duel-by-reply = Isso foi em outro tabuleiro ({ $game }). Para jogar no seu duelo, responda ao tabuleiro dele.
option-clock = O tempo de cada turno, de 30s a 1d
button-duel = Duelo
button-race = Corrida
button-stop = Encerrar
words-days = d dia dias
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hour = { $count } h
duration-days =
    { $count ->
        [1] { $count } dia
       *[other] { $count } dias
    }
