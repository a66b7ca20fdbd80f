### Discord's application, and the chats in which it is used without its bot.

application-description = A puzzle on a board of digits: find lines whose digits fit the rule, alone or against friends. Start with /newgame, or challenge someone with /duel.
no-external-apps = Only you see my answers to you here, since this server has not given you the Use External Apps permission. To play together, use a direct chat or ask an admin to add me.
