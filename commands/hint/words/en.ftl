command-hint = hint
    .description = See the best move, when you play Gato or yourself

hint-caption = Hint: { $move }
hint-wins = Play `{ $move }`. **Proven:** it wins with best play.
hint-draws = Play `{ $move }`. **Proven:** it holds the draw, and nothing does better.
hint-loses = Try `{ $move }`. **Proven:** best play beats you from here, so hope for a slip.
hint-guess = Try `{ $move }`. This is **a guess**: the position is too deep to prove.
hint-assisted = This match now counts as assisted.

refusal-hint-in-rated-play = You are playing a rated match of this game, so Gato shows you no moves in it until that ends. Use `{ COMMAND("matches") }` to find it.
