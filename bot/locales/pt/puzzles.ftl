### Machine-translated from the English file of the same name, which has the comments.

command-puzzle = Resolver um enigma do seu nível
command-rush = Resolver quantos enigmas puder em três minutos
option-again = Tentar os enigmas errados no seu último relâmpago
choice-missed = errados
choice-rush = relâmpago
words-missed = errados erros
words-rush = relâmpago
button-puzzle = Enigma
button-next = Próximo enigma
button-giveup = Desistir
button-way = Ver a solução
button-rush = Relâmpago
button-endrush = Encerrar agora
button-retry = Refazer errados
heading-puzzle = <b>Enigma: { $mode }</b> · nível { $level }
puzzle-task =
    <b>Use { $cells ->
        [1] a última casa
       *[other] as últimas { $cells } casas
    } em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }.</b>
puzzle-title =
    { $mode } em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
puzzle-move = { $cells }, { $shape }
puzzle-played = Você jogou { $cells }.
puzzle-used-too = Uma linha também pode passar por casas usadas.
puzzle-hint = 💡 Jogue <code>{ $cells }</code> ({ $shape }).
puzzle-nothing-new = todas essas casas já foram usadas. Uma jogada precisa de uma livre.
puzzle-solved =
    🎉 Resolvido em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }!
puzzle-missed =
    Errou: depois de { $cells } não dá mais em { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }.
puzzle-left-over = Não dava mais para alcançar <b>{ $cells }</b>: não sobrou jogada.
puzzle-lost-cell =
    Não dava mais para alcançar <b>{ $cells }</b>: as outras casas precisavam { $moves ->
        [1] da última jogada
       *[other] das últimas { $moves } jogadas
    }.
puzzle-lost-cells =
    Não dava mais para alcançar todas de <b>{ $cells }</b>: { $moves ->
        [1] não cabem em uma linha
       *[other] não cabem em { $moves } linhas
    }.
puzzle-given-up = Você desistiu deste enigma.
puzzle-way = Uma solução: { $moves }.
puzzle-level-changed = Seu nível: { $before } → <b>{ $after }</b>.
puzzle-level-hinted = Você pediu uma dica, então segue no nível { $level }.
puzzle-level-stays = Você segue no nível { $level }.
puzzle-retries-left =
    { $count ->
        [0] Esse era o último enigma errado do seu relâmpago.
       *[other] Enigmas errados a tentar: { $count }.
    }
puzzle-open-first = Seu enigma de { $mode } ainda está aberto. Resolva-o ou desista com /stop, e depois escolha outro modo.
limit-puzzles = São enigmas demais de uma vez: no máximo { $count } em { $seconds } s. Tente em instantes.
puzzle-paused = Este enigma está pausado. Envie /puzzle para continuar.
puzzle-locked = Um enigma não tem solucionador, replay nem análise, nem se compartilha. Ele mostra uma solução se você errar ou desistir.
puzzle-no-undo = Em um enigma não dá para desfazer jogadas.
judged-on-puzzle = Isso foi no seu enigma. Para o tabuleiro de todos, responda a ele ou use os botões dele.
stats-level = Nível nos enigmas: { $level } de { $top }
heading-rush = <b>Relâmpago: { $mode }</b> · nível { $level }
rush-status = Resolvidos: { $solved } · Erros: { $misses } de { $most }
rush-missed-out = Três erros encerram o relâmpago.
rush-timed-out = ⏱ O tempo acabou!
rush-stopped = O relâmpago foi encerrado.
rush-record = 🏆 Resolvidos: <b>{ $solved }</b>. Novo recorde pessoal!
rush-score = Resolvidos: <b>{ $solved }</b>. Seu recorde: { $best }.
rush-privately = Um relâmpago é rápido demais para um grupo. Envie /rush em um chat privado comigo, ou jogue no tabuleiro web.
rush-time-up = O tempo do relâmpago acabou. Envie /rush para outro.
rush-no-help = No relâmpago não há dicas nem dá para desfazer.
rush-running = Seu relâmpago ainda está em andamento. Isso tem de esperar o fim dele.
rush-nothing-missed = Você não tem enigmas errados de um relâmpago para refazer.
judged-on-rush = Isso foi no seu relâmpago. Para o tabuleiro de todos, responda a ele ou use os botões dele.
table-rush = <b>Os melhores relâmpagos da semana</b>
empty-rush = Ninguém aqui resolveu um enigma de relâmpago nesta semana.
figure-solved =
    { $count ->
        [1] { $count } enigma
       *[other] { $count } enigmas
    }
stats-rush =
    Melhor relâmpago: { $count ->
        [1] { $count } enigma
       *[other] { $count } enigmas
    }

site-puzzle-paused = Este enigma está pausado. Toque em Continuar.
site-puzzle-open-first = Seu enigma de { $mode } ainda está aberto. Resolva-o ou desista antes.
site-way = Um jeito de resolver
site-rush-time-up = O tempo do relâmpago acabou.
