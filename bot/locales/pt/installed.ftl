### Machine-translated from the English file of the same name, which has the comments.

application-description = Um quebra-cabeça em um tabuleiro de dígitos: ache linhas que sigam a regra, a sós ou contra amigos. Comece com /newgame, ou desafie alguém com /duel.
no-external-apps = Aqui só você vê minhas respostas, porque este servidor não lhe dá a permissão Usar aplicativos externos. Para jogar junto, use um chat direto ou peça a um admin que me adicione.
