## The games

game-tictactoe = Τρίλιζα σε 3×3
game-mnk = k στη σειρά σε ταμπλό έως 20×20, για 2 έως 6 παίκτες
game-checkers = Ντάμα σε ταμπλό με ζυγή πλευρά, από 4×4 έως 16×16
game-english = Αγγλική ντάμα
game-international = Διεθνής ντάμα, σε 10×10
game-brazilian = Βραζιλιάνικη ντάμα: διεθνείς κανόνες σε 8×8
game-spanish = Ισπανική ντάμα, όπου οι ντάμες πετούν
game-italian = Ιταλική ντάμα, όπου το απλό πούλι δεν τρώει ντάμα
game-russian = Ρωσική ντάμα, όπου το πούλι γίνεται ντάμα και συνεχίζει να τρώει
game-poddavki = Ρωσική ντάμα ανάποδα: κερδίζει όποιος μείνει χωρίς πούλια
game-pool = Αμερικανική ντάμα πουλ, όπου οι ντάμες πετούν και διαλέγεις τι θα φας
game-czech = Τσέχικη ντάμα, όπου τα απλά πούλια τρώνε μόνο μπροστά, ενώ η ντάμα πετά και τρώει πρώτη
game-turkish = Τουρκική ντάμα, οριζόντια και κάθετα
game-portes = Πόρτες: χτυπάς τα μονά πούλια
game-plakoto = Πλακωτό: πλακώνεις τα μονά πούλια
game-fevga = Φεύγα: ένα πούλι αρκεί για πόρτα
game-tavli = Αγώνας με Πόρτες, Πλακωτό και Φεύγα, με τη σειρά
game-escoba = Εσκόμπα, το ισπανικό παιχνίδι τράπουλας όπου παίρνεις φύλλα που κάνουν 15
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
    [crash] κατέρρευσε
    [timeout] έπεσε από χρόνο
    [flood] έστειλε υπερβολικά πολλά δεδομένα
    [memory] ξεπέρασε το όριο μνήμης
    [illegal_move] έπαιξε αντικανονική κίνηση
   *[protocol] παραβίασε το πρωτόκολλο
    }

## Draughts

note-quiet-moves = Κινήσεις ως την ισοπαλία, αν δεν γίνει φάγωμα και δεν κινηθεί απλό πούλι: { $moves }

## Tavli

note-match = { $game }. Λευκά: { $white }, Μαύρα: { $black }. Νίκη στους { $target }.
note-checkers = { $side }: { $pips } βήματα{ $bar ->
    [0] { "" }
   *[other] , χτυπημένα: { $bar }
    }{ $off ->
    [0] { "" }
   *[other] , μαζεμένα: { $off }
    }
roll-name = { $dice ->
    [11] άσσους
    [22] διπλές
    [33] τριάρες
    [44] ντόρτια
    [55] πεντάρες
    [66] εξάρες
    [21] ασσόδυο
   *[other] { $high }-{ $low }
    }
note-dice = Ζαριά: { $high }-{ $low }
remark-rolls = Τα { $side } φέρνουν { $roll }.
remark-game-over = { $points ->
    [0] { $game }: ισοπαλία.
    [1] { $game }: τα { $side } παίρνουν 1 πόντο.
   *[2] { $game }: διπλό, τα { $side } παίρνουν 2 πόντους.
    }
ask-opening-dice = Ποιος αρχίζει και με τι ζαριά; (w 31 για τα Λευκά, b 31 για τα Μαύρα)
ask-dice = Τι έφεραν τα { $side };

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
prize-setenta = σετέντα
prize-sevens = εφτάρια
prize-oros = χρυσά
prize-cards = φύλλα
row-table = Τραπέζι (άθροισμα { $sum })
note-deck = Φύλλα στην τράπουλα: { $cards }
note-pile = { $side }: φύλλα { $cards }, χρυσά { $oros }, εφτάρια { $sevens }{ $best ->
    [1] { " " }(με το 7 χρυσά)
   *[0] { "" }
    }, εσκόμπες { $escobas }
note-score = Σκορ (νίκη στους { $target }) — { $tallies }
note-unseen = Δεν έχουν φανεί ({ $count }): { $cards }
remark-table = { $count ->
    [0] Το τραπέζι είναι άδειο.
   *[other] Τραπέζι: { $cards } (άθροισμα { $sum }).
    }
remark-dealt-escoba = Τα φύλλα που άνοιξαν κάνουν { $count ->
    [one] εσκόμπα
   *[other] δύο εσκόμπες
    }. Τα παίρνει: { $side }.
remark-lays = { $side }: ρίχνει { $card }.
remark-takes = { $side }: παίζει { $card } και παίρνει { $taken }.
remark-escoba = Εσκόμπα!
remark-leftovers = Ό,τι έμεινε στο τραπέζι το παίρνει: { $side }.
count-tally = { $side }: { $count }
count-escobas = Εσκόμπες — { $tallies }.
count-card = Πόντος για { $prize }: { $side }.
count-prize = Πόντος για { $prize }: { $side } ({ $tallies }).
count-tie = Πόντος για { $prize }: κανείς ({ $tallies }).
count-total = Πόντοι της μοιρασιάς — { $tallies }.
ask-table = Φύλλα στο τραπέζι ({ $count } ακόμη)
ask-hand = Τα φύλλα σου ({ $count } ακόμη)
ask-taken = Τι πήρε με { $card }; (Enter για τίποτα)
ask-taken-forced = Τι πήρε με { $card };
ask-more-taken = Ως τώρα { $cards }: άθροισμα { $sum }. Τι άλλο;
game-gomoku = Πέντε στη σειρά, σε ταμπλό έως 20×20
game-connect4 = Σκορ 4: τέσσερα στη σειρά με πούλια που πέφτουν
game-cube = Τρίλιζα σε κύβο: η γραμμή πάει από άκρη σε άκρη
game-qubic = Τέσσερα στη σειρά σε κύβο 4×4×4
game-polar = Πέντε στη σειρά σε δακτυλίους, ακτίνες και σπείρες
game-three-morris = Τρίλιζα με τρία πούλια: πρώτα τα βάζεις και μετά τα μετακινείς
game-morris = Βάζεις εννέα πούλια, και με κάθε τριάδα τρως ένα του αντιπάλου
game-chinese-checkers = Κινέζικη ντάμα, για 2, 3, 4 ή 6
title-layer = Όροφος { $number }
note-in-hand = Στο χέρι — Λευκά: { $white }, Μαύρα: { $black }
note-no-removal = Κινήσεις ως την ισοπαλία, αν δεν γίνει φάγωμα: { $moves }
ask-removed = Ποιο πούλι τρώει η τριάδα; ({ $points })
note-rows-to-go = Σειρές ως το τέρμα — { $tallies }
note-move-limit = Κινήσεις ως το όριο, όπου κερδίζει όποιος είναι πιο κοντά στο τέρμα: { $moves }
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
    [backgammon] Μπακγκάμον
    [escoba] Εσκόμπα
   *[other] { $game }
    }
verbatim = { $text }

## Beside the seats, and at the end of a game for points

holds-pips = { $pips ->
    [one] 1 βήμα
   *[other] { $pips } βήματα
    }
holds-men = { $hand ->
    [0] { $placed } στο ταμπλό
   *[other] { $hand } στο χέρι
    }
holds-pile = { $cards ->
    [one] 1 φύλλο
   *[other] { $cards } φύλλα
    }{ $escobas ->
    [0] { "" }
    [one] , 1 εσκόμπα
   *[other] , { $escobas } εσκόμπες
    }
prize-escobas = εσκόμπες
settled-leftovers = Όποιος πήρε τελευταίος παίρνει και ό,τι έμεινε: { $cards }.
settled-tavli = { $game }: { $cause ->
    [single] μαζεύτηκαν και τα δεκαπέντε πούλια.
    [double] διπλό, γιατί ο χαμένος δεν είχε μαζέψει κανένα πούλι.
    [mother] διπλό, γιατί πιάστηκε η μάνα του χαμένου, το τελευταίο πούλι στην αφετηρία.
   *[drawn] καμία πλευρά δεν μπορεί να τελειώσει.
    }
settled-backgammon = { $cause ->
    [single] Μαζεύτηκαν και τα δεκαπέντε πούλια.
    [gammon] Διπλό: ο χαμένος δεν είχε μαζέψει κανένα πούλι.
    [triple] Τριπλό: ο χαμένος δεν είχε μαζέψει κανένα, και είχε ένα στην μπάρα ή στην περιοχή του νικητή.
    [dropped] Ο διπλασιασμός δεν έγινε δεκτός.
   *[resigned] Η παραίτηση έγινε δεκτή.
    }{ $cube ->
    [1] { "" }
   *[other] { " " }Ο βίδος ήταν στο { $cube }.
    }
