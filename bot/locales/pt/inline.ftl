### Machine-translated from the English file of the same name, which has the comments.

profile-description =
    Um quebra-cabeça em um tabuleiro de dígitos: ache casas que formem uma linha e cujos dígitos sigam uma regra.

    Aprenda em um minuto e jogue o tabuleiro do dia, resolva enigmas ou desafie alguém. Adicione-me a um grupo, ou digite meu nome em qualquer chat para jogar ali mesmo.
profile-short-description = Ache linhas em um tabuleiro de dígitos. Desafio diário, duelos e corridas, a sós ou com amigos em qualquer chat.
inline-title-shared = Tabuleiro de todos: { $mode } { $size }×{ $size }
inline-about-shared = Todos jogam. Digite um modo ou tamanho para mudar: gêmeos 5
inline-title-duel = Duelo: { $mode } { $size }×{ $size }
inline-about-duel = Dois jogadores, um por vez, por pontos
inline-card-title = Supere minha marca
inline-offer-shared =
    🧩 <b>Number Labyrinth</b>: { $mode }, { $size }×{ $size }.
    Um tabuleiro para todos. Vence quem pegar mais casas.
inline-offer-duel =
    ⚔️ Duelo de <b>Number Labyrinth</b>: { $mode }, { $size }×{ $size }, por pontos.
    Jogam os dois primeiros que tocarem no botão.
inline-button-shared = ▶ Criar o tabuleiro
inline-button-duel = ⚔️ Eu topo
inline-waits = ⚔️ <b>{ $name }</b> espera um rival.

inline-entered = Você entrou. O duelo começa quando outra pessoa tocar no botão.
inline-duel-begins = O duelo começou!
inline-begun = Esta partida já começou. O tabuleiro está a caminho.
inline-rules = Toque em ordem nas casas de uma linha e em Jogar. Vale reta, canto, quadrado, losango ou zigue-zague. Os passos são iguais; as casas não precisam se tocar.
inline-tap-again = Se sim, toque de novo no mesmo botão.
inline-not-a-player = Esse link é para quem está no chat dessa partida. Toque lá em “Ao vivo”, sob a partida.
