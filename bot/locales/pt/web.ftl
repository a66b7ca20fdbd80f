### Machine-translated from the English file of the same name, which has the comments.

web-title = Number Labyrinth
web-away = Reconectando… Suas jogadas estão guardadas.
web-short-title = Labyrinth
web-blocked = O site responde, mas a conexão ao vivo (WebSocket) não abre. Tente outro navegador ou rede, ou desligue a VPN ou a Retransmissão Privada.
web-old-browser = Este navegador é antigo demais para o tabuleiro. Atualize-o, ou abra o link em outro. É preciso iOS 15.4, ou Chrome ou Android System WebView 100.
web-no-scripts = O tabuleiro precisa de JavaScript. Ative-o e recarregue a página.
web-failed = Algo deu errado nesta página. Recarregue-a para continuar.
web-reload = Recarregar

web-welcome = Trace linhas pelos dígitos, a sós ou contra seus amigos.
web-invited = Você tem um convite para jogar.
web-name = Seu nome
web-enter = Jogar
web-busy = Um momento
web-denied = O tabuleiro não abriu
web-ended = O tabuleiro foi fechado
web-as-guest = Jogar como convidado

web-board = Tabuleiro de { $size } por { $size }. As setas movem e Espaço escolhe uma casa.
web-cell-free = livre
web-cell-used = usada
web-cell-unusable = não pode ser usada
web-cell-hint = dica
web-no-game = Não há partida aqui. Comece uma!
web-progress = Casas usadas
web-scores = Placar
web-winner = Vence
web-host = Anfitrião da sala
web-moves = Jogadas
web-talk = Mensagens
web-how = Arraste pelas casas, ou toque nelas.
web-progression = { $digits } (razão { $step })
web-lift-cancels = Solte para cancelar
web-your-turn = Sua vez.
web-their-turn = Vez de { $name }.
web-turn-twice = Duas jogadas seguidas.
web-paused = Esta tentativa está pausada.
web-cells =
    { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }
web-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }

web-result-points =
    { $count ->
        [one] ponto
       *[other] pontos
    }
web-par-found = par achado
web-par-proven = par provado
web-of-par = do par
web-of-par-hinted = do par, com dicas

web-play = Jogar
web-clear = Limpar
web-do-hint = Dica
web-do-undo = Desfazer
web-do-pass = Passar
web-do-resign = Desistir
web-do-stop = Encerrar
web-do-finish = Terminar
web-do-rematch = Revanche
web-do-return = { web-do-rematch }
web-do-invite = { button-invite }
web-do-review = { button-review }
web-do-forget = { button-forgetme }
web-forget-confirm = { site-forget-confirm }
web-do-replay = Replay
web-do-solve = Solução
web-resume = Continuar
web-tutorial = Tutorial
web-invite = Convidar
web-duel = Duelo
web-to-shared = Partida de todos
web-withdraw = Retirar
web-more = Mais
web-menu = Menu
web-close = Fechar
web-sure = Tem certeza?
web-confirm-undo = Ao desfazer, esta partida toda deixa de contar para o ranking.
web-cancel = Cancelar
web-confirm-pass = { confirm-pass }
web-confirm-practice = Isto encerra seu treino.
web-hint-confirm = Pedir uma dica? O custo sobe para { $percent }% dos pontos da sua próxima jogada.
web-race-confirm-go = { confirm-go }
web-confirm-resign = Se você desistir, o rival vence o duelo.
web-confirm-finish = Isto encerra a única tentativa de hoje, com os pontos que você tem.
web-replay-step = Jogada
web-replay-previous = Jogada anterior
web-replay-next = Próxima jogada
web-replay-close = Fechar o replay
web-my-progress = Meu progresso
web-review-move = Jogada { $move }
web-review-best = a melhor
web-review-reach = { $points } ao alcance
web-review-try = Tentar uma melhor
web-review-show = Ver a melhor
web-review-task = Você jogou { $cells } por +{ $points }. Ache uma jogada melhor no tabuleiro.

web-home = Início
web-under-way = Em andamento
web-other-board = Outro tabuleiro
web-streak =
    { $count ->
        [1] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
web-recent = Partidas recentes
web-history = Todas as suas partidas
web-history-empty = Suas partidas terminadas ficarão aqui.
web-past-races = Corridas passadas
web-races-empty = Ainda não houve corrida aqui.
web-newer = Mais recentes
web-older = Mais antigas
web-calendar-how = Toque em um dia para ver sua partida ou jogar o tabuleiro dele. Um dia passado é treino e não vale ranking.
web-settings = Ajustes
web-missing = Não há uma partida assim que você possa abrir.
web-missing-page = Não há nada neste endereço.
web-replaced = Uma partida nova tomou o lugar da anterior.

web-to-duel = Ao duelo
web-to-race = À corrida
web-to-result = Resultado
web-duel-elsewhere = Seu duelo está em andamento em outro lugar.
web-race-elsewhere = Você está em uma corrida em outro lugar.
web-game-ended = Sua partida acabou.
web-race-ended = Sua corrida acabou.
web-to-lobby = À largada
web-race-starting = Sua corrida já vai começar.
web-race-yours = Sua corrida começou.
web-rush-running = Seu relâmpago está correndo.

web-mode = Modo
web-size = Tamanho
web-goal = Meta
web-deal = Sorteio
web-deal-friendly = amigável
web-deal-classic = clássico
web-rival = Rival
web-bot = bot { $level }
web-anyone = qualquer um daqui
web-more-options = Mais opções
web-start = Começar

web-race = Corrida
web-race-time = Tempo
web-race-open = Abrir a corrida
web-race-entered = { $count } de { $most }
web-race-count =
    { $count ->
        [1] { $count } corredor
       *[other] { $count } corredores
    }
web-race-par = par { $par }
web-race-how = Um tabuleiro, uma cópia cada, e vence quem fizer mais pontos.
web-race-yours-to-start = Toque em Começar quando todos tiverem entrado.
web-race-awaits = Esperando { $name } dar a largada.
web-race-awaits-starter = Esperando a largada.
web-race-starts-itself = A corrida começa sozinha.
web-race-lobby-closes = Sem largada, ela fecha quando o relógio zerar.
web-race-off = Já!
web-race-watch = Assistir
web-race-scores = Placar
web-race-racers = Corredores
web-race-everyone = Ver os { $count }
web-race-finished = Terminou
web-race-rating = Rating de corridas
web-race-seconds-left = Faltam { $count } s
web-race-awaits-others = Sua corrida acabou. O resultado sai quando todos terminarem.
web-race-call-off = Cancelar
web-race-confirm-call-off = A corrida será cancelada para todos.
web-race-confirm-finish = Isto encerra sua corrida, com os pontos que você tem.

web-puzzles = Enigmas
web-puzzle-level = Seu nível: { $level } de { $top }
web-puzzle-how = Use as últimas casas no mínimo de jogadas. Resolver sem dica sobe um nível, e errar desce dois.
web-puzzle-start = Resolver um enigma
web-puzzle-resume = Voltar ao seu enigma
web-puzzle-next = Próximo enigma
web-puzzle-moves = Jogadas: { $made } de { $moves }
web-puzzle-confirm = Desistir conta como erro, e mostra uma solução.
web-do-way = Ver a solução
web-rush-best = Relâmpago · seu recorde: { $best }
web-rush-how = Três minutos de enigmas cada vez mais difíceis. Três erros o encerram antes.
web-rush-start = Começar um relâmpago
web-rush-again = De novo
web-rush-retry = Refazer errados
web-rush-table = Top da semana
web-rush-solved = Resolvidos
web-rush-misses = Erros: { $misses } de { $most }
web-rush-hit = Resolvido!
web-rush-missed = Errou. Aí vai outro.
web-rush-confirm = Isto encerra o relâmpago, com os enigmas que você resolveu.

web-moving = Como jogar
web-by-drag = Arraste pelo meio das casas e solte para jogar. Volte para tirar uma, ou solte fora do tabuleiro para cancelar.
web-by-taps = Ou toque nas casas em qualquer ordem, o que também serve para linhas com saltos. Em Soma 10 o quarto toque joga; nos outros modos, toque em Jogar.
web-by-keys = No teclado, as setas movem e Espaço escolhe. Enter em uma casa escolhida joga, Backspace tira a última e Esc limpa.

web-table = Tabela
web-table-scores = Partidas
web-table-duels = Duelos
web-table-races = Corridas
web-table-rush = Relâmpago
web-table-daily = Diário
web-table-season = Temporada
web-table-champions = Campeões
web-season-earlier = Temporada anterior
web-season-later = Temporada seguinte
web-period = Período
web-page-previous = Página anterior
web-page-next = Próxima página

web-rooms = Suas salas
web-chats = Seus chats
web-place-here = Você está aqui
web-private-link = Link privado
web-private-link-how = Abra este link em outro aparelho para continuar como você. Salve-o, caso este navegador se esqueça de você.
web-private-link-warning = Não o compartilhe: quem o tiver joga como você. Não é um convite.
web-private-link-local = Por enquanto este link só funciona neste computador.
web-private-link-qr = Seu link privado como código QR
web-do-private-link = Criar outro link
web-do-sign-out = Sair
web-guest-ended = Sua sessão nesta sala acabou.
web-another-guest = Trocar de convidado?
web-switch-guest = Trocar
web-stay-guest = Ficar como estou
web-go-on = Continuar sem este link
web-invite-title = Convidar amigos
web-invite-how = Quem ler este código ou abrir o link entra na sua sala.
web-invite-local = Por enquanto este link só funciona neste computador. Para amigos da sua rede, inicie o jogo com “labyrinth web --lan”.
web-invite-qr = O convite como código QR
web-invite-link = O link do convite
web-past-days = Diários passados
web-practise = Treinar
web-reminder = Lembrete
web-reminder-hour = Hora, pelo relógio deste aparelho
web-reminder-set = Lembrar-me
web-reminder-stop = Parar os lembretes
web-line-to-share = Seu resultado, sem spoilers
web-copy-result = Copiar resultado
web-copy = Copiar
web-copied = Copiado

web-guest-name = Convidado { $number }
web-name-shown = Quem convidou você, e qualquer um com este link, poderá ver este nome e seus pontos.
web-invitation = Convite
web-invitations = Convites
web-contest-confirm-finish = Isto encerra sua única tentativa, com os pontos que você tem.
web-share = Enviar
web-by-link = alguém, por link
web-do-enter = Jogar
web-duel-link = Duelo por link
web-withdraw-links = Retirar todos os meus links
web-clock = Tempo por turno
web-hours = { $count } h
web-duel-with = Duelo com { $name }
web-your-turn-with = Sua vez contra { $name }.

web-language = Idioma
web-theme = Tema
web-theme-auto = Automático
web-theme-light = Claro
web-theme-dark = Escuro

web-events = Eventos
web-events-none = Ainda não há concursos nem torneios aqui.
web-new-contest = Novo concurso
web-new-tournament = Novo torneio
web-open-tournament = Abrir o torneio
web-boards = Tabuleiros
web-rounds = Rodadas
web-open-for = Duração
web-enter-group = Entrar no concurso de outro grupo
web-minutes = { $count } min
web-days = { $count } d
web-board-clock = Tempo por tabuleiro
web-repeats = Repete
web-who-plays = Quem pode jogar
web-starts-later = Começar mais tarde, pelo seu relógio
web-teams = Equipes
web-teams-example = Verde, Azul
web-teams-best = Quantos dos melhores de cada equipe contam
web-own-board = Seu próprio tabuleiro, fileira a fileira
web-own-boards = Seus próprios tabuleiros, separados por vírgulas
web-contest-code = O código do concurso
web-your-team = Sua equipe
web-players =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
web-duels = Duelos desta rodada
web-code-in-chat = Leia o código QR, ou envie ao bot /start e este código.
web-projector = Para um projetor
web-event-enter = { web-enter }
web-event-sign-up = { button-join }
web-event-check-in = { tournament-check-in-key }
web-event-withdraw = { button-withdraw }
web-event-begin = { button-begin }
web-event-end = Encerrar agora
web-event-copies = { button-copies }
web-do-end = { web-event-end }
web-moment-opens = Abre:
web-moment-closes = Fecha:
web-moment-starts = Começa:
web-moment-expires = Espera até:
web-moment-ended = Acabou:
web-clock-opens = Abre em
web-clock-closes = Resta
web-clock-starts = Começa em
web-clock-expires = Espera
web-clock-pairs = Próxima rodada em
web-guests = Sala e convidados
web-room-name = Nome da sala
web-new-name = Nome
web-rename = Renomear
web-role-creator = Criou a sala
web-role-admin = Admin
web-role-removed = Fora da sala
web-do-promote = Tornar admin
web-do-demote = Tirar de admin
web-do-remove = Remover
web-do-readmit = Deixar voltar
