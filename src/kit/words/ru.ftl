typing = Введи ход так, как он написан на кнопке.

fault-illegal-move = Такой ход здесь невозможен. Можно пойти { OR(CODE($moves)) }.
fault-position-shape = У доски неверная форма. Ряды и столбцы должны быть как в `{ $example }`.
fault-position-stuck = Там некуда ходить стороне, чей ход. Укажи позицию, где игра ещё идёт.
fault-option-value = У параметра `{ $option }` не может быть такого значения. Выбери одно из тех, что предлагает команда.

grid-size = Столбцов: { $columns }. Рядов: { $rows }.
grid-empty = Доска пуста.
grid-pieces = { $name }: { AND($cells) }.
grid-crowned = { $name }, дамки: { AND($cells) }.
grid-row = Ряд { $number }
grid-choose-piece = Выбери, какой фигурой ходить.
grid-choose-group = Выбери часть доски, а потом ход.
grid-choose-destination = Выбери, куда она пойдёт.
grid-choose-kind = Выбери, во что она превратится.
grid-more = Ещё
grid-back = Назад

# Not «в»: before a number it is how the column B looks.
typed-from = с, со, из, от
typed-to = на, к, до, затем, потом, бьёт
typed-and = и
