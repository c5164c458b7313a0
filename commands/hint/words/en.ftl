command-hint = hint
    .description = See the best move, when you play Gato or yourself

hint-caption = Hint: { $move }
hint-wins = Play `{ $move }`. **Proven:** it wins with best play.
hint-draws = Play `{ $move }`. **Proven:** it holds the draw, and nothing does better.
hint-loses = Try `{ $move }`. **Proven:** best play beats you from here, so hope for a slip.
hint-guess = Try `{ $move }`. This is **a guess**: the position is too deep to prove.
hint-judged = Try `{ $move }`. This is **judged, not proven**: Gato puts your chance of winning at { $percent }%.
hint-old = The hint at move { $number } was `{ $move }`.
hint-assisted = This match now counts as assisted.

refusal-hint-in-rated-play = You are playing a rated match of this game, so Gato shows you no moves in it until that ends. Use `{ COMMAND("matches") }` to find it.
refusal-bot-in-rated-play = You are playing a rated match of this game, so Gato will not play it with you just now. Finish that match, or choose another game. Use `{ COMMAND("matches") }` to find it.
refusal-bot-follows-rated-play = This match follows a rated one that you are playing, so Gato will not reply here. Try another move, or start again with the other side.
