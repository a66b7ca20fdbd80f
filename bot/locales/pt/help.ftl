### Machine-translated from the English file of the same name, which has the comments.

start =
    <b>Number Labyrinth</b> é um quebra-cabeça em um tabuleiro de dígitos. Ache casas que formem uma linha de passos iguais e cujos dígitos sigam uma regra, a sós ou contra seus amigos.

    Primeira vez? Faça o /tutorial. Ou comece com /newgame, e veja o resto em /help.
greeting = Olá! Eu trago o <b>Number Labyrinth</b>, um quebra-cabeça para o chat todo. Comece com /newgame, ou aprenda em um minuto com /tutorial.
add-to-group = Adicionar a um grupo
allow-plain-telegram = Torne-me admin e também vai valer digitar só as casas.
allow-plain-discord = Digitar só as casas vale se você me mencionar, ou quando meu dono ligar o intent Message Content.
help-line = /{ $name } – { $what }
help-topic-game = <b>Em uma partida</b>: { $commands }
help-topic-learning = <b>Para melhorar</b>: { $commands }
help-topic-rivals = <b>Duelos e corridas</b>: { $commands }
help-topic-events = <b>Eventos</b>: { $commands }
help-topic-tables = <b>Tabelas</b>: { $commands }
help-topic-personal = <b>Para você</b>: { $commands }
help-topic-admins = <b>Para admins</b>: { $commands }
button-commands = Mais comandos
help-newgame = /newgame aceita, em qualquer ordem: soma, progressão ou gêmeos; um tamanho de 4 a 12; casas ou pontos; amigável ou clássico. Por exemplo, <code>/newgame gêmeos 8 pontos</code>. Uma progressão pode fixar a razão, de 0 a 4: <code>razão 2</code>.
help-duel = /duel aceita um nome, ou um nível para o bot: <code>/duel bot fácil</code>, médio ou difícil.
rules =
    <b>Regras</b>
    Escolha em ordem três ou mais casas em linha: reta, canto, quadrado, losango ou zigue-zague. Os passos são iguais; as casas não precisam se tocar. Os dígitos seguem o modo, em qualquer ordem.

    { $modes }

    Uma soma gêmea é múltiplo de 10, com no máximo dois dígitos diferentes ou exatamente dois 5. Uma progressão pode fixar a razão, de 0 a 4.

    Cada casa é de quem a usou primeiro. Dá para repeti-la se a jogada tiver uma livre. Quando acabam as úteis, vence quem tiver mais casas, ou mais pontos se essa for a meta.

    Somas dão 1, 3, 6 ou 10 pontos, pelas casas livres; uma gêmea com três livres dá 8. O resto dá um ponto por casa, e mais um se forem iguais.

    Baseado em “MVB Number Labyrinth”.
rules-mode = <b>{ $mode }</b>: { $rule }
rules-alt = Linhas em grades pequenas. Uma fileira, um canto e um quadrado de casas vizinhas; depois uma reta, um canto, um quadrado, um losango e um zigue-zague com passos mais longos.

lesson-sum = Uma jogada é uma linha de casas, ditas em ordem. Em Soma 10, quatro casas devem <b>somar</b> 10, 20 ou 30, como 1+2+3+4. Jogue-as: <code>{ $example }</code>.
lesson-straight = ✓ A soma fecha! Outros modos têm outras regras. Aqui os dígitos devem ser iguais: ache três 7 em <b>linha reta</b>, a partir de { $cell }.
lesson-corner = ✓ Uma reta! As linhas podem virar. Um <b>canto</b> são três casas em ângulo reto. Ache um de dígitos iguais, a partir de { $cell }.
lesson-square = Agora contorne um <b>quadrado</b> de quatro dígitos iguais, a partir de { $cell }.
lesson-long = ✓ Um quadrado! As casas <b>não precisam se tocar</b> se os passos forem iguais. Em Progressão os dígitos sobem por igual: pule por 2, 4, 6 a partir de { $cell }.
lesson-zigzag = Um <b>zigue-zague</b> alterna dois passos. Siga 1, 2, 3, 4 a partir de { $cell }.
lesson-fresh = ✓ Um zigue-zague! Uma última ideia, em Soma 10. Primeiro jogue quatro casas que somem 10, a partir de { $cell }.
lesson-reuse = Você pode <b>repetir uma casa</b> se a jogada também tiver uma livre. Comece em { $cell } e some 20.
tutorial-answer = 💡 Tente <code>{ $example }</code>.
tutorial-other-move = { $what } valeria em uma partida, mas esta lição pede outra coisa. Tente <code>{ $example }</code>.
tutorial-not-equal = boa linha, mas esta lição pede dígitos iguais, e estes são { $digits }.
tutorial-done = 🎉 O jogo é só isso! Comece com /newgame, ou tente um /puzzle ou o /daily de hoje. Os detalhes, como o losango, as somas gêmeas e os pontos, estão em /rules.
tutorial-stopped = O tutorial foi encerrado. Envie /tutorial para refazê-lo.
privacy =
    <b>Privacidade</b>
    Guardo seu id e nome de exibição, seu nome de usuário, o dia da sua primeira visita e a hora da última, suas jogadas e resultados, seu idioma e lembrete, se você os escolheu, e o id e os ajustes deste chat. Mensagens comuns nunca são guardadas nem registradas; um comando ou jogada só fica até ser atendido.

    /forgetme apaga seu nome e seus resultados em toda parte. Se um grupo vetou você ou o dono pôs você em uma lista, fica um hash com chave do seu id. Os dados de um grupo são apagados { $days } dias depois que me removem dele. Backups e o resto ficam a cargo do dono deste bot.
forget-confirm = Isto faz você desistir de qualquer duelo em andamento e apaga para sempre seu nome, resultados, ratings, títulos, sequência, idioma e lembrete de todos os chats. Suas jogadas ficam nas partidas dos outros como de “alguém”. Para continuar, toque no botão ou envie <code>/forgetme confirm</code>.
forget-done = Seu nome e seus resultados foram apagados. Você pode jogar de novo do zero, mas um diário já começado não dá segunda tentativa.

command-newgame = Começar uma partida
command-move = Jogar: diga em ordem as casas de uma linha
command-board = Ver o tabuleiro de novo, ou como texto
command-hint = Pedir uma dica; repita para outra mais clara
command-undo = Desfazer sua última jogada, a sós
command-stop = Encerrar a partida antes
command-leaderboard = Os melhores deste chat
command-stats = Suas estatísticas aqui
command-daily = Jogar o tabuleiro de hoje, ou treinar um passado
command-finish = Terminar seu diário ou corrida, com os pontos
command-duel = Desafiar um jogador, qualquer um ou o bot
command-accept = Aceitar um desafio de duelo
command-pass = Passar a vez em um duelo
command-resign = Desistir de um duelo
command-replay = Rever a última partida
command-solve = Ver o solucionador no último tabuleiro
command-share = A linha que abre o último tabuleiro em outro chat
command-tutorial = Aprender o jogo em um minuto
command-rules = As regras e as cinco formas
command-settings = Idioma e outros ajustes, para admins
command-privacy = O que o bot guarda
command-forgetme = Apagar seu nome e seus resultados
command-help = Ver os comandos
command-start = O que é este jogo
option-mode = A regra que os dígitos devem seguir
option-size = A largura do tabuleiro, de 4 a 12
option-goal = O que decide quem vence
option-deal = Um tabuleiro amigável pode ser completado com casas vizinhas
option-board = Seus próprios dígitos, com / entre as fileiras; não vale ranking
option-cells = As casas de uma linha, em ordem e com espaços. A1: no alto, à esquerda
option-format = Ver o tabuleiro como texto
option-period = O período
option-order = O critério da ordem
option-table = Os ratings de duelos ou o diário de hoje, em vez da tabela normal
option-player = Quem desafiar; deixe em branco para desafiar qualquer um
option-bot = Jogar contra o bot neste nível
option-day = Um dia passado para treinar: ontem, ou uma data UTC como 2027-03-01
option-game = Seu último diário terminado, em vez da última partida do chat
option-setting = O ajuste a ver ou mudar
option-value = O novo valor
