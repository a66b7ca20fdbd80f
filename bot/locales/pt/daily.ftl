### Machine-translated from the English file of the same name, which has the comments.

daily-announced = <b>Tabuleiro do dia { $day }</b>: { $mode }. O mesmo para todos, com uma tentativa cada, por pontos.
daily-link = Jogue no privado: { $link }
daily-privately = O diário é jogado no privado: use /daily onde só você veja a resposta.
daily-unseen = Toque no botão para jogar: só você verá seu tabuleiro.
daily-yesterday = <b>Ontem</b>
daily-post-offer = 📅 Publicar o diário aqui todo dia
daily-post-on = Vou publicar aqui o tabuleiro do dia às { $hour }:00 ({ $zone }). Os admins podem mudar isso em /settings.
daily-scores-again = Casas usadas pontuam de novo se a jogada tiver uma livre.
daily-one-attempt = Você tem uma tentativa, até 00:00 UTC. Terminar a encerra antes e mantém os pontos.
daily-hint-prices = As dicas custam 25%, 50% e depois todos os pontos da sua próxima jogada.
daily-hint-costs = Custa { $percent }% da sua próxima jogada, ou da sugerida, se valer mais. Com outra dica serão { $more }%.
daily-hint-whole = 💡 Jogue <code>{ $cells }</code> ({ $shape }). Custa toda a sua próxima jogada, ou esta, se valer mais.
daily-charged = { $what } ({ $full } menos { $cost } pelas dicas)
daily-forfeited = Depois de desfazer, esta tentativa é só treino. Dura até 00:00 UTC.
daily-review-later = Quando o dia acabar, às 00:00 UTC, veja <code>/review daily</code>, <code>/replay daily</code> e <code>/solve daily</code>.
daily-given-away = As casas reveladas por uma dica não contam.
daily-paused = Esta tentativa está pausada. Envie /daily para continuar.
daily-expired = O dia desse diário acabou, e os pontos de uma tentativa válida estão guardados. Envie /daily para o de hoje.
daily-not-running = Você não tem um diário em andamento aqui. Envie /daily para começar ou continuar.
daily-use-finish = Você tem uma tentativa no diário. Envie /finish para encerrá-la com os pontos que tem.
daily-played = Você já jogou o tabuleiro de hoje. O próximo abre às 00:00 UTC.
daily-locked = A análise, o replay, a solução e o tabuleiro de um diário abrem quando o dia acaba, às 00:00 UTC. Aí acrescente daily: <code>/solve daily</code>.
daily-unranked = Terminado, mas fora do ranking porque você desfez. Pontos: { $points }.
daily-awaits-par = Terminado. Pontos: { $points }. Estou calculando o par: /daily mostra seu resultado em instantes.
daily-among =
    Entre todos nesse dia: lugar { $place } de { $count }{ $percent ->
        [0] { "." }
       *[other] , à frente de { $percent }%.
    }
daily-result =
    Sequência: { $streak ->
        [1] { $streak } dia
       *[other] { $streak } dias
    }.
daily-to-paste =
    Uma linha para colar, sem spoilers:
    <code>{ $line }</code>
daily-line = Number Labyrinth { $day } { $percent }% { $marks }
daily-share = Compartilhar meu resultado
daily-next = O próximo tabuleiro abre às { $time } ({ $zone }).

practice-terms = Isto é treino: não vale ranking, e a tentativa de hoje fica como está.
practice-running = Seu treino ainda está em andamento aqui. Encerre-o antes com /finish.
practice-over = O treino acabou.
practice-again = Tentar de novo
practice-open = Treinar
practice-offered = O <b>tabuleiro do dia { $day }</b> está aberto para treino, sem valer ranking.
practice-privately = O treino é jogado no privado: envie <code>/daily { $day }</code> onde só você veja a resposta.
practice-not-over = O dia { $day } não acabou em UTC, então ainda não dá para treinar. Envie /daily para sua única tentativa.
practice-to-come = O dia { $day } ainda não chegou. As datas são UTC, e só dá para treinar um dia que já acabou.
practice-no-board = Em { $day } não houve tabuleiro do dia, porque ninguém jogou.
practice-which-day = Não entendi “{ $words }” como um dia, então não fiz nada. Para treinar, envie <code>/daily ontem</code> ou uma data: <code>/daily 2027-03-01</code>.
words-ereyesterday = anteontem
words-tomorrow = amanhã
