typing = Gib einen Zug so ein, wie er auf seinem Button steht.

fault-illegal-move = Dieser Zug geht hier nicht. Du könntest { OR(CODE($moves)) } spielen.
fault-position-shape = Dieses Brett hat die falsche Form. Gib ihm die Reihen und Spalten von `{ $example }`.
fault-position-stuck = Die Seite am Zug kann dort nicht ziehen. Gib eine Stellung an, in der noch gespielt wird.
fault-option-value = `{ $option }` kann diesen Wert nicht haben. Wähle einen, den der Befehl anbietet.

grid-size = Spalten: { $columns }. Reihen: { $rows }.
grid-empty = Das Brett ist leer.
grid-pieces = { $name }: { AND($cells) }.
grid-crowned = { $name }, Damen: { AND($cells) }.
grid-row = Reihe { $number }
grid-choose-piece = Wähle die Figur, die ziehen soll.
grid-choose-group = Wähle einen Bereich, dann den Zug.
grid-choose-destination = Wähle, wohin sie zieht.
grid-choose-kind = Wähle, was aus ihr wird.
grid-more = Mehr
grid-back = Zurück

typed-from = von
typed-to = nach, auf, zu, bis, dann, schlägt
typed-and = und
