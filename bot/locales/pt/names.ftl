### Machine-translated from the English file of the same name, which has the comments.

language-name = Português
someone = alguém
nameless = Sem nome
the-bot = Bot
mode-sum10 = Soma 10
mode-progression = Progressão
mode-twins = Gêmeos
goal-cells = mais casas
goal-points = mais pontos
shape-straight = reta
shape-corner = canto
shape-square = quadrado
shape-rhombus = losango
shape-zigzag = zigue-zague
level-easy = fácil
level-medium = médio
level-hard = difícil
period-day = Hoje
period-week = Semana
period-month = Mês
period-all = Sempre
order-cells = por casas
order-points = por pontos
order-wins = por vitórias

words-sum10 = soma
words-progression = progressão
words-twins = gêmeos
words-cells = casas células
words-points = pontos
words-wins = vitórias
words-friendly = amigável
words-classic = clássico
words-day = hoje
words-week = semana semanal
words-month = mês mensal
words-all = sempre total geral
words-duels = duelos
words-daily = diário
words-text = texto
words-easy = fácil simples iniciante
words-medium = médio intermediário
words-hard = difícil especialista
words-bot = robô computador máquina
words-anyone = qualquer todos alguém
words-me = eu mim meu minha comigo
words-accept = aceitar aceito
words-decline = recusar
words-cancel = cancelar retirar
words-rematch = revanche
words-confirm = confirmar confirmo
words-ten = dez
words-by = por
words-fillers = a à às o os as um uma de do da dos das por para com contra em na e mais este esta partida jogo favor feira
words-labels = modo tamanho meta sorteio tabuleiro período ordem nível dificuldade tabela formato

words-move = minha jogada
words-then = e depois mais
words-question = como ajuda
words-total = soma somam total igual
words-from = desde
words-to = até

words-hour = h hora horas
words-at = às
words-am = manhã madrugada
words-pm = pm
words-afternoon = tarde
words-night = noite
words-noon = meiodia
words-midnight = meianoite

phrases-commands =
    newgame: nova, novo, partida, nova partida, novo jogo, jogar, começar
    board: tabuleiro
    hint: dica
    undo: desfazer
    stop: parar, encerrar
    leaderboard: classificação, placar, melhores
    stats: estatísticas, perfil
    daily: diário
    finish: terminar
    puzzle: enigma
    rush: relâmpago
    duel: duelo, desafiar
    race: corrida
    contest: concurso
    tournament: torneio
    season: temporada
    history: histórico
    invite: convidar
    resign: desistir
    review: análise
    solve: solução
    tutorial: aprender
    rules: regras, como jogar
    settings: ajustes, configurações
    remind: lembrete
    language: idioma
    privacy: privacidade
    help: ajuda, comandos
phrases-settings =
    language: língua
    timezone: fuso
    theme: tema
    remove: remover, apagar
    bar: vetar, banir
    unbar: readmitir, desbanir
phrases-choices =
    dark: preto
    light: branco
    pictures: fotos
    anyone: todos
    admins: administradores
    off: não, nunca, desligar

button-pick = Jogar
button-type = Digitar casas
button-back = ↩ Voltar
button-clear = ✖ Limpar
button-play = ✔ Jogar
button-hint = 💡 Dica
button-undo = Sim, desfazer
button-rules = Regras
button-leaderboard = Ranking
button-again = Jogar de novo
button-menu = Nova partida
button-new = Nova partida
button-replace = Sim, começar outra
button-keep = Continuar jogando
button-replay = Replay
button-solve = Solução
button-share = Compartilhar
button-tutorial = Aprenda em 1 min
button-daily = Tabuleiro do dia
button-finish = Terminar
button-pass = Passar
button-resign = Desistir
button-rematch = Revanche
button-accept = Aceitar
button-decline = Recusar
button-forgetme = Apagar meus dados
