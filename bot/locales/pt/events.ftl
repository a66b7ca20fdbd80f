### Machine-translated from the English file of the same name, which has the comments.

option-action = O que fazer
option-length = Quanto tempo fica aberto, como 3d ou 2h
option-boards = Quantos tabuleiros, de 1 a 10
option-limit = O tempo de cada tabuleiro, como 5m
option-start = Quando começa, como 2027-03-01 09:00 ou sexta 18:30
option-more = Pode ser: semanal, aberto, melhores=3, até sexta, ou um nome para este grupo
option-teams = As equipes, como Verde,Azul
option-name = O nome da equipe
command-team = Escolher sua equipe, ou ver as equipes
choice-contests = Concursos
choice-tournaments = Torneios
words-contests = concurso concursos
words-tournaments = torneio torneios
choice-new = Novo
choice-enter = Inscrever o grupo
choice-end = Encerrar
words-new = novo criar
words-enter = inscrever adicionar
words-end = encerrar terminar fechar
words-weekly = semanal repetir
words-open = aberto público
words-boards = tabuleiros
words-time = tempo relógio
words-teams = equipes equipe times
words-groups = grupos
words-best = melhores
words-start = início começa desde
words-until = até prazo
words-today = hoje
words-weeks = semana semanas
button-nextboard = Próximo tabuleiro
button-copies = Análise
button-planned = Abrir o concurso
button-entergroup = Inscrever o grupo

event-title = <b>Concurso: { $mode }</b> { $size }×{ $size }
event-boards =
    { $count ->
        [1] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
event-timed = { $time } por tabuleiro
event-opened = 🏁 Há um concurso aberto!
event-reminder = ⏳ Tempo restante: { $left }.
event-over = 🏆 O concurso acabou.
event-unplayed = O concurso acabou, e ninguém pontuou.
event-called-off = Foi cancelado.
event-attempt = Uma tentativa em cada tabuleiro, por pontos e sem ajuda.
event-teams = Equipes: { $names }. Contam os { $best } melhores de cada uma.
event-opens = Abre: { $start }. Fecha: { $until }.
event-weekly = Repete toda semana.
event-seen-by-members = Os membros dos grupos podem jogar e ver os nomes e pontos.
event-seen-by-all = Quem tem o código pode jogar e ver os nomes e pontos.
event-code = Código: <code>{ $code }</code>
event-nobody = Ninguém entrou ainda.

label-organised = Concurso: { $mode }
event-board-of = tabuleiro { $board } de { $boards }
event-copy-terms = Você tem uma tentativa, e os pontos de cada jogada contam na hora.
event-time-up = ⏱ O tempo acabou.
event-total = Seu total: <b>{ $points }</b>.
event-next = O próximo tabuleiro espera você abri-lo.
event-done = Esse foi seu último tabuleiro. Você poderá analisar suas partidas quando o concurso acabar.
event-which-game = Qual partida?
event-game = { $name }{ $boards ->
        [1] { "" }
       *[other] { " " }#{ $board }
    }: { $points }

event-made = O concurso está pronto.
event-group-in = Este grupo está no concurso.
event-group-named = A equipe deste grupo se chama { $name }.
event-enter-groups = Para inscrever um grupo, o admin dele envia lá: <code>/contest enter { $code }</code>
event-to-group = Inscrever um grupo
event-not-entered = Este grupo não está nesse concurso. Um admin pode inscrevê-lo.
event-board-seen = Todos aqui puderam ler esses dígitos. Para esconder um tabuleiro, envie o comando em um chat privado comigo.
event-end-which = Há vários concursos em andamento aqui. Envie um destes:
event-end-this = <code>/contest end { $code }</code>
event-ended-early = O concurso está encerrado.
event-ended-weekly = O concurso está encerrado e não vai se repetir.
plan-how = <b>Um concurso novo.</b> Toque em uma opção para mudá-la.
plan-own-board = Para um tabuleiro seu, envie isto com os dígitos: <code>/contest new { $words } board=</code>
plan-lasts = Dura { $time }
plan-untimed = Sem relógio
plan-value-now = Começa já
plan-value-tomorrow = Amanhã 9:00
plan-value-monday = Segunda 9:00
plan-value-once = Uma vez
plan-value-weekly = Toda semana
plan-value-groups = Equipes: grupos
plan-value-two = 2 equipes
plan-value-four = 4 equipes
plan-value-members = Só membros
plan-value-public = Aberto a todos
plan-names-two = Verde,Azul
plan-names-four = Verde,Azul,Roxo,Ouro

team-table = <b>Equipes</b>, pelos { $best } melhores
team-row = { $place }. { $name }: <b>{ $points }</b> · 👤{ $count }
team-how = Para escolher uma, envie /team e o nome.
team-chosen = Sua equipe é <b>{ $team }</b>. Para jogar, envie-me <code>/start { $code }</code> no privado.
team-yours = Sua equipe: { $team }.
team-first = Escolha antes sua equipe. Depois de ver um tabuleiro, não dá mais para trocar.
team-fixed = Você já viu um tabuleiro, então fica em { $team }.
team-none = Nenhuma corrida ou concurso aqui tem equipes. Crie-as com <code>equipes=Verde,Azul</code>.
team-not-here = Não há uma equipe “{ $name }”.
team-unknown = Qual equipe? São estas: { $teams }.
teams-wrong = Dê de { $least } a { $most } equipes diferentes de até { $length } letras, como em <code>equipes=Verde,Azul</code>.
race-teams = Equipes: { $teams }. Contam os { $best } melhores de cada uma, e quem não escolher vai para a menor.
race-own-board = Sem rating, porque quem a abriu deu o tabuleiro.

event-members-only = Isso é só para os membros dos grupos. Se você é um, envie antes /contest lá.
event-barred = Você tem um veto em um dos grupos.
event-not-organiser = Só quem o organiza ou um admin do grupo pode fazer isso.
event-start-range = Escolha um início entre agora e daqui a { $days } dias.
event-locked = As jogadas e soluções de um concurso ficam ocultas até o fim.
event-cannot-repeat = Um concurso semanal usa tabuleiros sorteados e dura no máximo 7 dias.
event-board-twice = O mesmo tabuleiro aparece duas vezes.
event-too-many = Um grupo pode estar em { $count } concursos de uma vez. Encerre um com <code>/contest end</code>.
event-too-many-groups = Esse concurso está cheio: cabem { $count } grupos.
event-no-group = Envie isso no grupo que quer inscrever, com o código de um concurso.
event-enter-how = Acrescente o código do concurso: <code>/contest enter CÓDIGO</code>.
event-admins-enter = Só um admin deste grupo pode inscrevê-lo.
event-group-entered = Este grupo já está nesse concurso.
event-not-open = Você já entrou, mas o concurso ainda não abriu.
event-ended = O concurso terminou.
event-clock-runs = O relógio do seu tabuleiro do concurso está correndo. Termine esse tabuleiro primeiro.
event-number = <code>{ $name }=</code> leva um número de { $least } a { $most }.
event-time-unit = Dê a “{ $word }” um número e uma unidade, como em <code>tempo=5m</code>.
event-board-time = Um tabuleiro não pode durar “{ $word }”. Escolha de { $least } segundos a { $longest }.
event-length = Um concurso não pode durar “{ $word }”. Escolha de { $least } segundos a { $longest }, como <code>3d</code>.
event-deadline = Dê uma duração ou um prazo, depois do início e a no máximo { $days } dias dele.
event-boards-differ = Você pediu { $asked } tabuleiros e deu { $given }. Dê todos, separados por vírgulas, ou nenhum.
event-moment = Não entendi “{ $word }” como um horário. Tente <code>2027-03-01 09:00</code> ou <code>sexta 18:30</code>.
