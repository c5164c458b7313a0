name = Katz und Maus
command = katz-und-maus
summary = Eine Katze jagt Mäuse, die zum Käse rennen oder sie einkesseln
rules =
    Die Katze beginnt. In jedem Zug zieht eine Figur entlang einer Linie auf den nächsten freien Punkt.
    Die Katze schlägt eine Maus, indem sie gerade über sie auf den freien Punkt dahinter springt, und darf dann weiterspringen. Sie muss nie schlagen und darf nach jedem Sprung aufhören. Mäuse springen nie.
    { "**" }Kurzes Spiel:** fünf Mäuse, die nur nach oben ziehen. Sie gewinnen, wenn drei den Käse in der obersten Reihe erreichen. Die Katze gewinnt mit zwei geschlagenen Mäusen. Wer keinen Zug hat, verliert.
    { "**" }Volles Spiel:** dreizehn Mäuse, die in jede Richtung ziehen und gewinnen, wenn die Katze keinen Zug mehr hat. Die Katze gewinnt mit zehn geschlagenen Mäusen. Zwei können die Mäuse entbehren, eine dritte nicht: Zu zehnt kesseln sie die Katze kaum je ein. Remis ist, wenn eine Stellung zum dritten Mal entsteht, oder nach 400 Zügen.
typing = Gib Start und Ziel ein (`d4-d3`), jede Station einer Sprungfolge (`d4-d6-f4`) oder nur das Ziel, wenn nur ein Zug dort endet.

side-name =
    { $side ->
        [cat] Katze
       *[mice] Mäuse
    }
side-to-move =
    { $side ->
        [cat] Katze am Zug
       *[mice] Mäuse am Zug
    }
side-wins =
    { $side ->
        [cat] Die Katze gewinnt
       *[mice] Die Mäuse gewinnen
    }
side-how-to-play =
    { $side ->
        [cat] Tipp auf das Ziel der Katze, oder gib es mit `{ COMMAND("move") }` ein. Spring über Mäuse, um sie zu schlagen.
       *[mice] Tipp auf einen Zug, oder gib ihn mit `{ COMMAND("move") }` ein. Halt die Mäuse zusammen: Die Katze kann jede überspringen, hinter der ein Punkt frei ist.
    }

ending-trapped = Die Katze ist eingekesselt und hat keinen Zug.
ending-ten-captures = Es sind zu wenige Mäuse übrig, um die Katze einzukesseln.
ending-two-captures = Zwei Mäuse wurden geschlagen.
ending-cheese = Drei Mäuse haben den Käse erreicht.
ending-mice-stuck = Keine Maus kann mehr vorwärts.

option-short = kurz
    .description = Ein schnelles Rennen zum Käse: kleines Brett, fünf Mäuse

fault-no-destination = Deine Figur steht schon auf { $cell }. Ergänze den Punkt, auf den sie ziehen soll.
fault-not-the-cat = Du kannst nur die Katze ziehen. Beginne deinen Zug auf { $cat }, wo sie steht.
fault-not-a-mouse = Auf { $cell } steht keine Maus. Beginne deinen Zug bei einer deiner Mäuse.
fault-off-the-lines = Keine Linie führt direkt von { $from } nach { $to }. Folge einer Linie zum nächsten Punkt; nur manche Punkte haben Diagonalen.
fault-mouse-jump = Mäuse können nicht springen. Zieh entlang einer Linie auf den nächsten freien Punkt.
fault-forwards-only = Im kurzen Spiel ziehen Mäuse nur nach oben. Zieh entlang einer Linie in die Reihe darüber.
fault-two-winners = Auf diesem Brett haben beide Seiten gewonnen. Füge eine Maus hinzu, oder nimm eine aus der obersten Reihe.
fault-one-step-only = Das ist mehr als ein Schritt. Halt am nächsten Punkt: Weiter kommt nur die Katze, wenn sie springt.
fault-nothing-to-jump = Auf { $over } steht keine Maus zum Überspringen. Spring über eine Maus neben der Katze, oder mach einen einzelnen Schritt.
fault-broken-chain = Die Sprungfolge reißt bei { $from } ab: Der Weg nach { $to } schlägt keine Maus. Halt auf { $from }, oder spring von dort über eine andere Maus.
fault-off-the-cross = { $cell } liegt in einer Ecke außerhalb des Bretts. Wähle einen Punkt auf dem Kreuz.
fault-out-of-reach = Keiner deiner Züge endet auf { $cell }. Wähle einen freien Punkt, den du über eine Linie erreichst.
fault-wrong-shape = Dieses Brett hat die falsche Form. Setz die Figuren auf die Punkte von `{ $shape }`, im kurzen Spiel auf die von `{ $shortShape }`.
fault-cat-count =
    Dieses Brett hat { $count } { $count ->
        [one] Katze
       *[other] Katzen
    }. Gib genau ein `c` an.
fault-mouse-count =
    Dieses Brett hat { $count } { $count ->
        [one] Maus
       *[other] Mäuse
    }. Gib 4 bis { $most } an, jede als `m`.

mice-left =
    { $needed ->
        [0] Noch { $left } { $left ->
            [one] Maus
           *[other] Mäuse
        }.
       *[other] Noch { $left } { $left ->
            [one] Maus
           *[other] Mäuse
        }. Die Katze muss noch { $needed } schlagen.
    }
short-race =
    Die Katze muss noch { $needed } { $needed ->
        [one] Maus
       *[other] Mäuse
    } schlagen. Die Mäuse ziehen nur nach oben und brauchen noch { $hungry } in der obersten Reihe.
capture =
    { $move } (schlägt { $amount } { $amount ->
        [one] Maus
       *[other] Mäuse
    })
back = Zurück

stop-at = Auf { $cell } halten

prompt-mouse = Wähle eine Maus, dann ihr Ziel.
prompt-destination = Wohin zieht die Maus auf { $mouse }?
prompt-first-jump = Wähle einen Schritt oder einen ersten Sprung. Nach einem Sprung mit … kann es weitergehen.
prompt-next-jump = Bisher: { $chain }. Spring weiter, oder halt dort an.
board =
    Ein Kreuz aus 33 Punkten. Katze: { $cat }. Mäuse: { COUNT($cells) ->
        [0] keine
       *[other] { AND($cells) }
    }.
short-board =
    Fünf Reihen zu fünf Punkten, mit Käse in Reihe 1. Katze: { $cat }. Mäuse: { COUNT($cells) ->
        [0] keine
       *[other] { AND($cells) }
    }.

alias-cat = die katze
alias-mice = maus, maeuse, die mäuse
