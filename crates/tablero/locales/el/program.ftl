## Reports

echo = { $text }
games-footer = Οι επιλογές ακολουθούν το όνομα: tablero play mnk:width=4,height=4,k=3
advice-play = Παίξε { $mv }
advice-value = Αξία: { $value }{ $exact ->
    [1] { " " }(αποδεδειγμένη)
   *[0] { "" }
    }
advice-chances = Νίκη { $win }% (διπλό { $double }%)· ήττα με διπλό { $lost }%
advice-line = Αναμενόμενη συνέχεια: { $line }
advice-others = Οι αμέσως καλύτερες:
advice-kind = { $kind ->
    [exact] (αποδεδειγμένη)
    [bound] (το πολύ)
   *[estimate] (εκτίμηση)
    }
advice-effort = Βάθος { $depth }, { $nodes } θέσεις, { $ms } ms
perft-result = { $nodes } κόμβοι σε { $ms } ms ({ $speed } εκατομμύρια το δευτερόλεπτο)
tree-cut = κομμένα: { $count }
tree-truncated = Τα κατώτερα επίπεδα εξερευνήθηκαν, αλλά φαίνονται το πολύ { $most } κόμβοι.
tree-result = Αξία { $value }, με { $mv }.
match-pairing = { $first } εναντίον { $second } — παρτίδες { $games }: νίκες { $wins }, ισοπαλίες { $draws }, ήττες { $losses }
match-figures = ποσοστό { $score }   Elo { $elo }   πόντοι ανά παρτίδα { $points }
match-cause = { $count } × { $cause }
match-forfeits = Μηδενισμοί για { $player }: { $causes }
match-overruns = { $player }: υπέρβαση του χρόνου σε { $moves ->
    [one] μία κίνηση
   *[other] { $moves } κινήσεις
    }.
match-standing = { $place }. { $player }
match-sprt = SPRT: λογαριθμικός λόγος { $llr }, όρια { $lower } και { $upper }: { $verdict ->
    [h1] δεκτή η H1
    [h0] δεκτή η H0
   *[none] χωρίς απόφαση
    }
match-footer = Διαστήματα 95%, σε ζεύγη παρτίδων. Σπόρος { $seed }, { $seconds } s.
engine-listening = Αναμονή για συνδέσεις στο { $address }
train-checkpoint = { $games } παρτίδες, σφάλμα { $error }
train-curve = Παρτίδες που παίχτηκαν και πόντοι που χάνονται ανά απόφαση:
train-done = Γράφτηκε το { $path }

## Words to type. The first spelling is the one offered.

word-help = βοήθεια
word-hint = υπόδειξη
word-undo = αναίρεση πίσω
word-resign = παραίτηση
word-draw = ισοπαλία
word-save = αποθήκευση
word-moves = κινήσεις
word-board = ταμπλό τραπέζι
word-quit = έξοδος
word-unseen = υπόλοιπα
word-entries = καταχωρίσεις
word-fix = διόρθωση
word-instead = αντί
word-resume = συνέχεια
word-yes = ναι ν
word-no = όχι ο
word-nothing = τίποτα
word-me = εγώ
word-opponent = αντίπαλος άλλος

## The menu

menu-game = Ποιο παιχνίδι; (αριθμός ή όνομα)
menu-mode = 1 με τον υπολογιστή, 2 με φίλους, 3 σύμβουλος σε αληθινό τραπέζι
menu-level = Επίπεδο, 1 έως 10 (Enter για 5)
ask-side = Με ποια πλευρά παίζεις; Οι θέσεις είναι { $seats }

## Playing

play-seat = { $side }: { $player ->
    [human] άνθρωπος
   *[other] { $player }
    }
play-welcome = Γράψε μια κίνηση, ή «υπόδειξη», «αναίρεση» ή «βοήθεια». Το Tab συμπληρώνει.
play-help =
    Γράψε μια κίνηση, όπως { $example }. Αν υπάρχει μόνο μία, αρκεί το Enter.
      υπόδειξη           η καλύτερη κίνηση, και γιατί
      γιατί              τι άξιζε η τελευταία σου κίνηση· γιατί ΚΙΝΗΣΗ για μία τώρα
      περισσότερα        οι υπόλοιποι λόγοι
      προπονητής         άνοιξε ή κλείσε τα σχόλια στις κινήσεις σου
      αναίρεση           πάρε πίσω την τελευταία σου κίνηση
      κινήσεις           όλες οι επιτρεπτές κινήσεις
      ταμπλό             δείξε ξανά το ταμπλό
      αποθήκευση ΑΡΧΕΙΟ  για συνέχεια με --resume
      ισοπαλία           πρότεινε ισοπαλία
      παραίτηση          παραιτήσου από την παρτίδα
      έξοδος             βγες· η παρτίδα αποθηκεύεται
play-turn = Σειρά: { $side }.
play-legal = { $count ->
    [one] Μόνη κίνηση:
   *[other] Κινήσεις:
    }
play-more-moves = και { $count } ακόμη (όλες με «κινήσεις»)
play-move = { $side }: { $mv }.
play-did-you-mean = Αυτό δεν είναι κίνηση. Μήπως εννοείς «{ $near }»;
play-hand-over = Σειρά: { $side }. Δώσε την οθόνη και πάτα Enter
play-draw-offer = { $side }, δέχεσαι ισοπαλία; (ναι/όχι)
play-draw-refused = Η πρόταση ισοπαλίας απορρίφθηκε.
play-undone = Η κίνηση αναιρέθηκε.
play-again = Άλλη παρτίδα; (ναι/όχι)
nothing-to-undo = Δεν υπάρχει κάτι για αναίρεση.
saved = Αποθηκεύτηκε. Για συνέχεια: tablero { $command } --resume "{ $path }"

## The companion

companion-welcome = Πες μου τι γίνεται στο τραπέζι σου και θα σου λέω τι να παίξεις. Η «αναίρεση» και η «βοήθεια» ισχύουν σε κάθε ερώτηση.
companion-unfinished = Υπάρχει μισοτελειωμένη παρτίδα. Γράψε «συνέχεια» για να την ανοίξεις.
companion-help =
    Φύλλα: 7o, 7 oros ή siete de oros. Πάρσιμο: πρώτα το φύλλο που παίχτηκε, μετά όσα πήρε.
    Ζαριά: 31. Οι θέσεις στο τάβλι μετριούνται από τη μεριά όποιου παίζει.
      αναίρεση            πάρε πίσω την τελευταία καταχώριση
      αντί ΚΙΝΗΣΗ         έπαιξες αυτό, όχι ό,τι είπα
      καταχωρίσεις        όλες οι καταχωρίσεις, με αριθμούς
      διόρθωση N ΚΕΙΜΕΝΟ  διόρθωσε την καταχώριση N
      τραπέζι             δείξε το τραπέζι και το μέτρημα
      υπόλοιπα            τα φύλλα που δεν έχουν φανεί
      έξοδος              βγες· όλα είναι ήδη αποθηκευμένα
companion-cards = Σημειώθηκε: { $cards }.
companion-undone = Αναιρέθηκε: { $text }.
companion-fixed = Το { $old } έγινε { $new }.
companion-again = { $cards ->
    [1] Άλλη μοιρασιά;
   *[0] Άλλη παρτίδα;
    } (ναι/όχι)
ask-mano = Ποιος παίζει πρώτος (mano); { $players ->
    [2] (εγώ/αντίπαλος)
   *[other] (1 εσύ, 2 ο επόμενος, ως το { $players })
    }
ask-move = { $cards ->
    [1] Φύλλο που παίχτηκε ({ $side })
   *[0] Κίνηση που παίχτηκε ({ $side })
    }

## Help: the commands

help-tablero = Tablero: αντίπαλος, σύμβουλος και δάσκαλος για παραδοσιακά επιτραπέζια
help-games = Δείχνει τα παιχνίδια και τις επιλογές τους
help-play = Ανοίγει μια παρτίδα στο τερματικό
help-advise = Λέει τι να παίξεις, και γιατί
help-companion = Παρακολουθεί αληθινή παρτίδα και λέει τι να παίξεις
help-moves = Δείχνει μια θέση και τις επιτρεπτές κινήσεις της
help-perft = Μετρά τις θέσεις σε ένα βάθος
help-tree = Δείχνει μια αναζήτηση minimax ή άλφα-βήτα
help-match = Βάζει δύο παίκτες να παίξουν αγώνα
help-tournament = Διοργανώνει τουρνουά, όλοι με όλους ή ένας με όλους
help-engine = Λειτουργεί ως μηχανή UGI, Hub, DXP ή Gomocup
help-train = Ξαναφτιάχνει τα βάρη, τους πίνακες και τις ασκήσεις
help-api = Απαντά σε ένα αίτημα JSON ανά γραμμή

## Help: the arguments

help-arg-lang = Η γλώσσα· από προεπιλογή, εκείνη του συστήματος
help-arg-json = Η απάντηση σε JSON
help-arg-game = Παιχνίδι, ως ΟΝΟΜΑ ή ΟΝΟΜΑ:ΕΠΙΛΟΓΗ=ΤΙΜΗ,...
help-arg-position = Μια θέση· από προεπιλογή, η αρχική
help-arg-moves = Κίνηση που παίζεται από τη θέση· δώσ’ το ξανά για περισσότερες
help-arg-time_ms = Χιλιοστά δευτερολέπτου για κάθε απάντηση
help-arg-depth = Το βάθος της αναζήτησης
help-arg-plies = Ως πόσες κινήσεις να μετρήσει
help-arg-nodes = Θέσεις που μπορεί να εξετάσει μια αναζήτηση
help-arg-threads = Πόσα νήματα
help-arg-seed = Σπόρος για ζάρια, μοιρασιές και τυχαίες επιλογές
help-arg-player = best (προεπιλογή), level:1 έως level:10, expert, random, minimax, alphabeta ή rollout
help-arg-players = Παίκτες όπως best, level:3, alphabeta:depth=6, json:ΕΝΤΟΛΗ, ugi:ΕΝΤΟΛΗ, hub:ΕΝΤΟΛΗ, gomocup:ΕΝΤΟΛΗ, remote:URL ή dxp:HOST:ΘΥΡΑ
help-arg-against = Ποιος παίζει στις άλλες θέσεις: best (προεπιλογή), level:1 έως level:10, human, ...
help-arg-side = Η θέση σου, με αριθμό από το 1 ή όνομα: 2, μαύρα, o
help-arg-seats = human ή παίκτης, μία φορά για κάθε θέση με τη σειρά
help-arg-resume = Συνέχεια αποθηκευμένης παρτίδας
help-arg-save = Πού να αποθηκεύει μετά από κάθε καταχώριση
help-arg-leaves = Δέντρο αντί για παιχνίδι, όπως [[3,12,8],[2,4,6]]
help-arg-algorithm = Η αναζήτηση· από προεπιλογή, alphabeta
help-arg-games = Παρτίδες ανά δύο παίκτες, σε ζεύγη με αλλαγή θέσεων
help-arg-clock = Ρολόι για κάθε θέση, όπως 10+0.1
help-arg-grace_ms = Πόσο μπορεί μια μηχανή να ξεπεράσει τον χρόνο μιας κίνησης πριν μηδενιστεί
help-arg-opening_plies = Τυχαίες κινήσεις στην αρχή κάθε ζεύγους παρτίδων
help-arg-out = Κάθε παρτίδα γράφεται εδώ μόλις τελειώσει· αν το αρχείο υπάρχει, συνεχίζεται
help-arg-sprt = Σταματά μόλις γίνει δεκτή μία από δύο διαφορές Elo
help-arg-gauntlet = Μόνο ο πρώτος παίκτης παίζει με τους άλλους
help-arg-protocol = Το πρωτόκολλο
help-arg-subject = Τι να φτιάξει
help-arg-dir = Ο φάκελος της εκπαίδευσης, που συνεχίζεται αν υπάρχει· από προεπιλογή, runs/SUBJECT
help-arg-method = Από πού προκύπτουν οι στόχοι
help-arg-self_play = Παρτίδες με τον εαυτό του σε αυτό το στάδιο
help-arg-rate = Ο αρχικός ρυθμός μάθησης
help-arg-final_rate = Ο τελικός ρυθμός μάθησης
help-arg-curve = Χωρίς εκπαίδευση· μετρά κάθε σημείο ελέγχου σε τόσες παρτίδες

## Reading games

help-read = Διαβάζει PDN, .mat, SGF, αποθηκευμένη παρτίδα ή αρχείο αποτελεσμάτων
help-arg-file = Το αρχείο
help-arg-format = Η μορφή του αρχείου· από προεπιλογή, η αυτόματη αναγνώριση
help-arg-pdn = Γράφει τις παρτίδες σε PDN
help-arg-pdn_file = Προσθέτει εδώ και κάθε παρτίδα ντάμας, σε PDN
read-title = { $number }. { $players }
read-game = { $game }{ $inferred ->
    [1] { " " }(όπως προκύπτει από τις κινήσεις)
   *[0] { "" }
    }, { $plies } κινήσεις, τελειώνει στη θέση { $position }

## Solving

help-solve = Αποδεικνύει ποιος κερδίζει με σωστό παίξιμο
solve-outcome = { $outcome ->
    [win] Κερδίζει όποιος έχει σειρά.
    [draw] Είναι ισοπαλία.
    [loss] Χάνει όποιος έχει σειρά.
   *[unknown] Άγνωστο: τίποτα δεν αποδείχθηκε στον χρόνο που δόθηκε.
    }
solve-plies = Κινήσεις ως το τέλος: { $plies }
solve-effort = { $nodes } θέσεις, { $ms } ms
train-table-passed-over = Δεν θα χρησιμοποιηθεί· φτιάχνεται από την αρχή.
help-arg-tables_of = Με το `tables`, το `openings` ή το `puzzles`: για ποιο παιχνίδι θα φτιαχτούν. Με το `ideas`: draughts, morris, lines, tavli ή escoba
help-arg-pieces = Τα περισσότερα πούλια στους πίνακες φινάλε
help-arg-book_plies = Με το `connect4`: ως πόσα πούλια φτάνει το βιβλίο του
help-arg-no_book = Απόδειξη μόνο με αναζήτηση
solve-progress = { $nodes } θέσεις
help-review = Σημειώνει και εξηγεί τα λάθη στις παρτίδες ενός αρχείου
help-practice = Βάζει ασκήσεις από ένα παιχνίδι ή από τα δικά σου λάθη
help-diagram = Σχεδιάζει μια θέση σε SVG
help-rules = Διδάσκει τους κανόνες ενός παιχνιδιού
help-arg-coach = Σχολιάζει κάθε κίνησή σου και προτείνει να πάρεις πίσω τις γκάφες
help-arg-why_not = Συγκρίνει και αυτή την κίνηση με την καλύτερη
help-arg-drawn_as = Πώς θα φανεί το δέντρο
help-arg-page = Γράφει εδώ την ανασκόπηση ως μία ιστοσελίδα
help-arg-force = Γράφει στο αρχείο ακόμη κι αν περιέχει κάτι άλλο
help-arg-puzzles_of = Το παιχνίδι των ασκήσεων· αλλιώς είναι τα λάθη σου στις τελευταίες παρτίδες σου
help-arg-from = Παίρνει τα λάθη από αυτό το αρχείο
help-arg-whose = Ποιανού τα λάθη: μια θέση ή το όνομα ενός παίκτη στο αρχείο
help-arg-count = Πόσες ασκήσεις
word-why = γιατί
word-coach = προπονητής
word-skip = επόμενη
help-serve = Ξεκινά την εφαρμογή ιστού και το HTTP API
help-backup = Αντιγράφει τη βάση του διακομιστή σε νέο αρχείο, ακόμη κι όταν αυτός λειτουργεί
help-verify = Ελέγχει την απόδειξη για τις ζαριές και τις μοιρασιές ενός τραπεζιού
help-completions = Τυπώνει το σενάριο αυτόματης συμπλήρωσης για ένα κέλυφος
help-man = Τυπώνει τη σελίδα του εγχειριδίου
help-arg-shell = Το κέλυφος
help-arg-host = Η διεύθυνση όπου δέχεται συνδέσεις
help-arg-port = Η θύρα όπου δέχεται συνδέσεις· 0 για οποιαδήποτε ελεύθερη
help-arg-data = Ο φάκελος της βάσης· από προεπιλογή, αυτός των αποθηκευμένων παρτίδων
help-arg-allow_host = Ένα όνομα του διακομιστή, πέρα από το localhost και τις διευθύνσεις
help-arg-searches = Ταυτόχρονες αναζητήσεις· από προεπιλογή, μία ανά πυρήνα
help-arg-max_time_ms = Ο μέγιστος χρόνος αναζήτησης ενός αιτήματος
help-arg-max_tables = Τα περισσότερα τραπέζια σε χρήση ταυτόχρονα
help-arg-max_connections = Οι περισσότερες ταυτόχρονες συνδέσεις
help-arg-max_connections_per_address = Οι περισσότερες συνδέσεις από μία διεύθυνση· από προεπιλογή, 500, ή χωρίς όριο τοπικά
help-arg-expire_days = Διαγραφή κάθε τραπεζιού που μένει αμετάβλητο τόσες μέρες· από προεπιλογή, ποτέ
help-arg-request_rate = Αιτήματα το δευτερόλεπτο από μία διεύθυνση· από προεπιλογή, 50, ή 10.000 τοπικά
serve-ready = Το Tablero είναι στο { $url }
serve-verified = Όλες οι ζαριές και τα φύλλα ({ $draws }) προκύπτουν από το μυστικό με αποτύπωμα { $commitment }. Η τυχαιότητα των παικτών: { $entropy }
help-arg-more = Δίνει όλους τους λόγους, όχι μόνο τους δύο πρώτους
help-arg-why = Σχεδιάζει την καλύτερη κίνηση και τον πρώτο της λόγο
help-arg-positions = Με το `ideas`: σε πόσες θέσεις κάθε παιχνιδιού θα γίνει η προσαρμογή. Με το `openings`: πόσες θέσεις θα αναλυθούν
train-ideas = { $table }: οι ιδέες εξηγούν το { $percent }% των διαφορών σε { $pairs } ζεύγη κινήσεων.
help-progress = Δείχνει τις βαθμολογίες σου, την ακρίβειά σου και τις ιδέες που σου ξεφεύγουν
help-arg-theme = Μόνο ασκήσεις με αυτό το θέμα, όπως shot ή fork
help-arg-rating = Περίπου πόσο δύσκολες· αλλιώς, όσο η βαθμολογία σου
help-arg-course = Παρουσιάζει τις βασικές ιδέες του παιχνιδιού, με τρεις εύκολες ασκήσεις για την καθεμία
help-arg-import = Προσθέτει όσα έχει εξαγάγει άλλη συσκευή
help-arg-export = Γράφει την πρόοδό σου σε αρχείο
help-arg-bank_size = Με το `puzzles`: πόσες ασκήσεις να βρεθούν
match-resumed = Παρτίδες που υπήρχαν ήδη στο αρχείο και προσμετρώνται: { $count }. Διάγραψέ το για να ξεκινήσεις από την αρχή.
train-puzzles = Ασκήσεις που βρέθηκαν: { $count }.
