typing = Digite a jogada como ela aparece no botão.

fault-illegal-move = Essa jogada não é possível aqui. Você pode jogar { OR(CODE($moves)) }.
fault-position-shape = Esse tabuleiro tem o formato errado. Use as linhas e colunas de `{ $example }`.
fault-position-stuck = Aí o lado da vez não tem jogada. Informe uma posição que ainda esteja em jogo.
fault-option-value = `{ $option }` não aceita esse valor. Escolha um dos que o comando oferece.

grid-size = Colunas: { $columns }. Linhas: { $rows }.
grid-empty = O tabuleiro está vazio.
grid-pieces = { $name }: { AND($cells) }.
grid-crowned = { $name }, com coroa: { AND($cells) }.
grid-row = Linha { $number }
grid-choose-piece = Escolha a peça que vai mover.
grid-choose-group = Escolha primeiro a região e depois a jogada.
grid-choose-destination = Escolha para onde ela vai.
grid-choose-kind = Escolha em que ela se transforma.
grid-more = Mais
grid-back = Voltar

typed-from = de, desde, da, do
typed-to = a, ao, para, para a, para o, pra, até, em
typed-and = e
