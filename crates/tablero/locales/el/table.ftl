## The games

game-tictactoe = Τρίλιζα σε 3×3
game-mnk = k στη σειρά σε ταμπλό έως 20×20, για 2 έως 6 παίκτες
game-checkers = Ντάμα σε ζυγή νταμιέρα από 4×4 έως 16×16
game-english = Αγγλική ντάμα
game-international = Διεθνής ντάμα, σε 10×10
game-brazilian = Βραζιλιάνικη ντάμα: διεθνείς κανόνες σε 8×8
game-spanish = Ισπανική ντάμα
game-italian = Ιταλική ντάμα: το πούλι δεν τρώει ντάμα
game-russian = Ρωσική ντάμα, όπου το πούλι γίνεται ντάμα στη μέση της αιχμαλωσίας
game-poddavki = Ρωσική ντάμα όπου κερδίζει όποιος χάνει
game-pool = Αμερικανική ντάμα πουλ, με ιπτάμενες ντάμες και ελεύθερη επιλογή αιχμαλωσίας
game-czech = Τσέχικη ντάμα, όπου τα πιόνια τρώνε μόνο μπροστά και η ιπτάμενη ντάμα τρώει πρώτη
game-turkish = Τουρκική ντάμα, οριζόντια και κάθετα
game-portes = Πόρτες: τα μονά πούλια χτυπιούνται
game-plakoto = Πλακωτό: τα μονά πούλια πλακώνονται
game-fevga = Φεύγα: ένα πούλι πιάνει τη θέση
game-tavli = Παρτίδα με πόρτες, πλακωτό και φεύγα στη σειρά
game-escoba = Εσκόμπα, το ισπανικό χαρτοπαίγνιο του δεκαπέντε
title-portes = Πόρτες
title-plakoto = Πλακωτό
title-fevga = Φεύγα

## Seats

and = και
seat-white = Λευκά
seat-black = Μαύρα
seat-mark = { $mark }
seat-team-mark = { $mark } (παίκτης { $number })
seat-number = Παίκτης { $number }
seat-partners = Παίκτες { $first } και { $second }
seat-you = { $side } (εσύ)
seat-choice = { $number } ({ $side })

## Results

result-draw = Η παρτίδα έληξε ισόπαλη.
result-win = Νίκη: { $sides }.
result-resigned = Παραίτηση: { $side }. { $outcome }
result-win-points = Νίκη: { $side }, με { $points } πόντους.
result-forfeit = Μηδενισμός: { $side }, { $cause } ({ $detail }). { $outcome }
cause = { $cause ->
    [crash] κατάρρευση
    [timeout] λήξη χρόνου
    [flood] υπερβολική έξοδος
    [illegal_move] αντικανονική κίνηση
   *[protocol] σφάλμα πρωτοκόλλου
    }

## Draughts

note-quiet-moves = Κινήσεις ως την ισοπαλία, αν δεν φαγωθεί ή δεν παίξει απλό πούλι: { $moves }

## Tavli

note-match = { $game }. Λευκά { $white }, Μαύρα { $black }, ως τους { $target }.
note-checkers = { $side }: { $pips } βήματα{ $bar ->
    [0] { "" }
   *[other] , χτυπημένα: { $bar }
    }{ $off ->
    [0] { "" }
   *[other] , μαζεμένα: { $off }
    }
note-dice = Ζαριά: { $high }-{ $low }
remark-rolls = { $side }, ζαριά { $high }-{ $low }.
remark-game-over = { $points ->
    [0] { $game }: ισοπαλία.
    [1] { $game }: τα { $side } παίρνουν 1 πόντο.
   *[2] { $game }: διπλό, τα { $side } παίρνουν 2 πόντους.
    }
ask-opening-dice = Ποιος ξεκινά και με τι ζαριά; (w 31 λευκά, b 31 μαύρα)
ask-dice = Ζαριά για { $side }

## Escoba

card = { $value ->
    [1] άσσος
    [8] βαλές
    [9] ιππότης
    [10] ρήγας
   *[other] { $value }
    } { $suit ->
    [0] χρυσά
    [1] κούπες
    [2] σπαθιά
   *[3] μπαστούνια
    }
prize-seven-of-oros = το 7 χρυσά
prize-setenta = η σετέντα
prize-sevens = εφτάρια
prize-oros = χρυσά
prize-cards = χαρτιά
row-table = Τραπέζι (άθροισμα { $sum })
note-deck = Χαρτιά στην τράπουλα: { $cards }
note-pile = { $side }: χαρτιά { $cards }, χρυσά { $oros }, εφτάρια { $sevens }{ $best ->
    [1] { " " }(με το 7 χρυσά)
   *[0] { "" }
    }, εσκόμπες { $escobas }
note-score = Σκορ, ως τους { $target }: { $tallies }
note-unseen = Δεν έχουν φανεί ({ $count }): { $cards }
remark-table = { $count ->
    [0] Το τραπέζι είναι άδειο.
   *[other] Τραπέζι: { $cards } (άθροισμα { $sum }).
    }
remark-dealt-escoba = Το μοίρασμα δίνει { $count ->
    [one] εσκόμπα
   *[other] δύο εσκόμπες
    }. Το τραπέζι το παίρνει: { $side }.
remark-lays = { $side }: αφήνει { $card }.
remark-takes = { $side }: παίζει { $card } και παίρνει { $taken }.
remark-escoba = Εσκόμπα!
remark-leftovers = Ό,τι έμεινε το παίρνει: { $side }.
count-tally = { $side } { $count }
count-escobas = Εσκόμπες: { $tallies }.
count-card = Πόντος για { $prize }: { $side }.
count-prize = Πόντος ({ $prize }): { $side } ({ $tallies }).
count-tie = Πόντος ({ $prize }): κανείς ({ $tallies }).
count-total = Πόντοι του γύρου: { $tallies }.
ask-table = Χαρτιά του τραπεζιού (μένουν { $count })
ask-hand = Τα χαρτιά σου (μένουν { $count })
ask-taken = Τι πήρε με { $card }; (Enter για τίποτα)
ask-taken-forced = Τι πήρε με { $card };
ask-more-taken = { $cards } κάνουν { $sum }. Τι άλλο;
game-gomoku = Πέντε στη σειρά, σε ταμπλό έως 20×20
game-connect4 = Σκορ 4: τέσσερα στη σειρά με πούλια που πέφτουν
game-cube = Μια γραμμή που διασχίζει έναν κύβο
game-qubic = Τέσσερα στη σειρά σε κύβο 4×4×4
game-polar = Πέντε στη σειρά σε δακτυλίους, ακτίνες και σπείρες
game-three-morris = Τρίλιζα με τρία πιόνια: πρώτα μπαίνουν και μετά μετακινούνται
game-morris = Τοποθέτησε εννέα πούλια και πάρε ένα για κάθε τριάδα
game-chinese-checkers = Κινέζικη ντάμα, για 2, 3, 4 ή 6
title-layer = Επίπεδο { $number }
note-in-hand = Στο χέρι: λευκά { $white }, μαύρα { $black }
note-no-removal = Κινήσεις ως την ισοπαλία, αν δεν αφαιρεθεί πιόνι: { $moves }
ask-removed = Ποιο πιόνι αφαιρεί η τριάρα; ({ $points })
note-rows-to-go = Σειρές που απομένουν: { $tallies }
note-move-limit = Κινήσεις ώσπου να νικήσει όποιος έχει τις λιγότερες σειρές: { $moves }
title-game = { $game ->
    [tictactoe] Τρίλιζα
    [mnk] m,n,k
    [gomoku] Γκομόκου
    [connect4] Σκορ 4
    [cube] Κύβος
    [qubic] Qubic
    [polar] Πολική τρίλιζα
    [three-morris] Τριάρα
    [morris] Εννιάρα
    [chinese-checkers] Κινέζικη ντάμα
    [checkers] Ντάμα κάθε μεγέθους
    [english] Αγγλική ντάμα
    [international] Διεθνής ντάμα
    [brazilian] Βραζιλιάνικη ντάμα
    [spanish] Ισπανική ντάμα
    [italian] Ιταλική ντάμα
    [russian] Ρωσική ντάμα
    [poddavki] Ποντάβκι
    [pool] Ντάμα πουλ
    [czech] Τσέχικη ντάμα
    [turkish] Τουρκική ντάμα
    [portes] Πόρτες
    [plakoto] Πλακωτό
    [fevga] Φεύγα
    [tavli] Τάβλι
    [escoba] Εσκόμπα
   *[other] { $game }
    }
verbatim = { $text }
