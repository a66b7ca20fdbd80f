"""Weekly seasons: their tables, their champions, and the club race that feeds them."""
