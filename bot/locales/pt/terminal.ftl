### Machine-translated from the English file of the same name, which has the comments.

terminal-keys = Digite um número para apertar um botão, e /quit para sair.
terminal-talk = Isso não são casas nem um comando. Tente /help.
terminal-too-long = Essa linha tem mais de { $kilobytes } KB.
