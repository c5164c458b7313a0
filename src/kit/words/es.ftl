typing = Escribe la jugada tal como aparece en su botón.

fault-illegal-move = Esa jugada no es posible aquí. Puedes jugar { OR(CODE($moves)) }.
fault-position-shape = Ese tablero no tiene la forma correcta. Dale las filas y columnas de `{ $example }`.
fault-position-stuck = Ahí el bando que mueve no tiene jugada. Da una posición que siga en juego.
fault-option-value = `{ $option }` no admite ese valor. Elige uno de los que ofrece el comando.

grid-size = Columnas: { $columns }. Filas: { $rows }.
grid-empty = El tablero está vacío.
grid-pieces = { $name }: { AND($cells) }.
grid-crowned = { $name }, con corona: { AND($cells) }.
grid-row = Fila { $number }
grid-choose-piece = Elige la ficha que quieres mover.
grid-choose-group = Elige primero la zona y luego la jugada.
grid-choose-destination = Elige adónde va.
grid-choose-kind = Elige en qué se convierte.
grid-more = Más
grid-back = Volver

typed-from = de, desde, del
typed-to = a, a la, al, hacia, hacia la, hacia el, hasta, en
typed-and = y
