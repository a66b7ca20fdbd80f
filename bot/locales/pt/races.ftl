### Machine-translated from the English file of the same name, which has the comments.

command-race = Abrir uma corrida: um tabuleiro, uma cópia cada, com relógio
command-join = Entrar na corrida que está esperando
command-go = Começar a corrida
option-time = O tempo de cada corredor, como 5m ou 90s
option-exit = Sair da espera, ou cancelar a corrida
words-minutes = m min minuto minutos
words-seconds = s segundo segundos
words-leave = sair
words-stop = parar cancelar
words-races = corridas
choice-races = Corridas
choice-leave = Sair
choice-stop = Cancelar
button-join = Entrar
button-leave = Sair
button-go = Começar
button-myboard = Meu tabuleiro
button-raceagain = Revanche
button-winner = Partida vencedora
button-results = Resultados
heading-race = <b>Corrida: { $mode }</b> { $size }×{ $size }
heading-club-race = <b>Corrida do clube: { $mode }</b> { $size }×{ $size }
judged-on-race = Isso foi no tabuleiro da sua corrida.

race-entered = <b>Corredores ({ $count } de até { $most })</b>: { $names }
race-how = Cada um recebe sua cópia do mesmo tabuleiro, e vence quem fizer mais pontos. Toque em Entrar ou envie /join.
race-awaits-go = <b>{ $name }</b> dá a largada com /go em até { $minutes } minutos. Um admin também pode.
race-starts-at = Começa sozinha às { $time }.
race-counting-down = <b>Preparar!</b>
race-link = Seu tabuleiro chega no meu chat privado. Abra-o depois de entrar: { $link }
race-joined = Você está na corrida.
race-joined-unseen = Você está na corrida. Na largada, toque em Meu tabuleiro: só você vai vê-lo.
race-wait-here = Você está na corrida. Seu tabuleiro chega aqui na largada, e seu tempo conta a partir daí.
race-left = Você saiu da corrida.
race-started = A corrida começou.
race-expired = Ninguém deu a largada, então esta corrida foi fechada.
race-no-racers = Ninguém entrou, então desta vez não há corrida.
race-missed = Eu estava fora e perdi a largada, então a corrida foi cancelada.
race-called-off = A corrida foi cancelada.

race-time-left = ⏱ Faltam { $time }
race-counting = ⏱ O tempo acabou. Estou contando as últimas jogadas.
race-time-over = ⏱ O tempo acabou. Quem começou depois tem até mais { $time }.
race-row = { $place }. { $name }: <b>{ $points }</b>
race-board-in-private = Os tabuleiros dos corredores estão no meu chat privado: { $link }
race-board-unseen = Corredores, toquem em <b>Meu tabuleiro</b>. O tempo conta a partir daí, ou de { $seconds } s após a largada.
race-spoiled = ⚠️ Fiquei fora do ar em parte desta corrida, então ela não vale rating.
race-taken-out = Você não está mais nesta corrida.
race-awaits-others = 🏁 Sua corrida acabou. O resultado sai quando todos terminarem.

race-won = 🏆 <b>{ $name }</b> venceu a corrida.
race-no-winner = A corrida acabou sem vencedor.
race-result-row = { $place } { $name }: <b>{ $points }</b> · { $percent }%
race-par = Pontos, e a fração do par, que é { $par }.
race-won-together = 🏆 A vitória é dividida entre { $count }.
race-tie-unknown = Empataram em pontos, e eu estava atrasado, então não sei quem chegou antes.
race-tie = Com empate em pontos, vence quem chegou antes.
race-unrated = Sem rating: são precisos dois corredores e algum ponto.
race-own-place = 🏁 A corrida acabou. Seu lugar: <b>{ $place }</b>.
race-own-rating = Rating de corridas: { $rating }.
race-picture = Corrida: { $what }
race-picture-club = Corrida do clube: { $what }
race-picture-status =
    { $count ->
        [1] { $count } corredor
       *[other] { $count } corredores
    } · par { $par }
race-alt = Um pódio. A partir do primeiro lugar: { $names }.
stats-races =
    Rating de corridas: { NUMBER($rating, useGrouping: 0) }, após { $races ->
        [1] { $races } corrida
       *[other] { $races } corridas
    }
table-races = <b>Ratings de corridas</b>
empty-races = Ainda não há corridas com rating. Abra uma com /race.
figure-races =
    { $count ->
        [1] { $count } corrida
       *[other] { $count } corridas
    }

race-time-wrong = Uma corrida não pode durar “{ $word }”. Escolha de { $least } segundos a { $most } minutos, como em <code>/race 5m</code>.
race-time-unit = Para um tempo, ponha a unidade: <code>/race 3m</code> ou <code>/race 30s</code>.
race-elsewhere = Sua corrida está em outro chat. Envie isso lá.
race-none = Não há corrida aqui. Abra uma com /race.
race-none-of-yours = Você não está em uma corrida agora. Entre em uma no seu grupo, ou abra uma com /race.
race-running = Este chat já tem uma corrida. Entre com /join, ou espere acabar.
race-begun = Essa corrida já começou. Quando acabar dá para abrir outra.
race-is-over = Essa corrida acabou. Abra outra com /race.
race-never-began = Essa corrida nunca começou, então não tem tabuleiro.
race-not-begun = Sua corrida não começou: você recebe o tabuleiro na largada. Para sair, envie <code>/race leave</code>.
race-full = Essa corrida está cheia: cabem { $count } corredores.
race-not-in = Você não tem tabuleiro nesta corrida. Entra-se com /join, e ele vem na largada.
race-not-starter = Só quem abriu a corrida ou um admin pode fazer isso.
race-starts-itself = Essa corrida já vai começar sozinha.
race-admins-stop = Com outros correndo, só um admin pode cancelar a corrida. Para encerrar sua parte, envie /finish.
race-privately = O tabuleiro de uma corrida é privado. Toque em Meu tabuleiro sob o placar.
race-locked = Os tabuleiros, replays e a solução de uma corrida ficam fechados até o fim dela.
race-no-help = Nas corridas não há dicas nem dá para desfazer.
race-time-up = Seu tempo nessa corrida acabou, então isso não conta.
race-finished = Você já terminou essa corrida.
race-use-finish = Você está em uma corrida. Para encerrar sua parte com os pontos que tem, envie /finish. Para cancelar a corrida toda, envie <code>/race stop</code>.

setting-race = Corrida do clube
words-everyday = dia dias diário diariamente
words-weekdays = úteis
words-weekends = fds
words-each = cada todo toda todos todas
words-through = a até
club-every-day = todos os dias
club-schedule = { $days } às { $time }
club-next = A próxima: { $when }.
club-about = A espera abre sozinha { $minutes } minutos antes da largada, no último chat onde isto foi ajustado. Usa o modo, o tamanho e o fuso do grupo, e a fração do par de cada corredor conta em /season.
club-typed = Escolha os dias e a hora, ou digite: <code>/settings race seg qua sex 19:30</code>.
club-counts = A fração do par de cada corredor conta em /season.
club-spoiled = ⚠️ Fiquei fora do ar em parte desta corrida, então ela não vale rating nem pontos da temporada.
club-unreadable = Não entendi “{ $word }” como dias e uma hora. Tente <code>/settings race seg-sex 19:30</code> ou <code>/settings race off</code>.
club-needs-hour = Dê também uma hora, como em <code>/settings race seg qua sex 19</code>.
club-needs-group = A corrida do clube é para um grupo. Para correr a sós, envie /race.
