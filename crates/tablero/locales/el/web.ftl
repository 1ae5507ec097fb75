# The web app's own texts. They may have variables, and variants by number or plural.

menu = Ενότητες
menu-play = Παιχνίδι
menu-companion = Σύμβουλος
menu-analysis = Ανάλυση
menu-review = Ανασκόπηση
menu-practice = Εξάσκηση
menu-progress = Πρόοδος
menu-tree = Αναζήτηση
menu-games = Οι παρτίδες μου
language = Γλώσσα
dark = Σκούρο θέμα
cannot-open = Η σελίδα δεν μπορεί να ανοίξει
offline = Ο διακομιστής δεν απαντά. Έλεγξε τη σύνδεση και δοκίμασε ξανά.
no-such-game = Δεν υπάρχει παιχνίδι «{ $game }».

## Choosing a game

choose-game = Διάλεξε παιχνίδι
welcome = Παίξε με τον υπολογιστή ή με φίλους, και ρώτα σε κάθε κίνηση τι να παίξεις και γιατί.
more-ways = Φίλοι, επιλογές, κανόνες
family-escoba = Τράπουλα
family-tavli = Τάβλι
family-draughts = Ντάμα
family-lines = Στη σειρά
family-morris = Εννιάρα
family-halma = Κινέζικη ντάμα
game = Παιχνίδι
rules = Κανόνες
opponent = Αντίπαλος
adviser = Επίπεδο συμβούλου
level = Επίπεδο { $number }
full-strength = Πλήρης δύναμη
me = Εγώ
friend = Φίλος, με σύνδεσμο
your-name = Το όνομά σου
clock = Ρολόι (λεπτά + δευτ.)
no-clock = Χωρίς
start = Έναρξη
usual = { $choice } (ως συνήθως)
option-width = Πλάτος
option-height = Ύψος
option-k = Στη σειρά
option-size = Μέγεθος
option-misere = Όποιος κάνει γραμμή χάνει
option-gravity = Τα σύμβολα πέφτουν
option-players = Παίκτες
option-marks = Ομάδες
option-rule = Νικητήρια γραμμή
option-rules = Κανόνες
option-flying = Με τρία πούλια πετάς
option-limit = Όριο κινήσεων
option-blocked = Αν δεν υπάρχει κίνηση
option-doubles = Κινήσεις στις διπλές
option-opening = Ποιος αρχίζει
option-target = Πόντοι για νίκη
option-capture = Πάρσιμο
option-sevens = Πόντος για τα εφτάρια
option-setenta = Αξίες για τη σετέντα
option-dealt_escoba = Ποιος παίρνει την εσκόμπα της μοιρασιάς
option-faces = Αριθμοί στις φιγούρες
choice-true = Ναι
choice-false = Όχι
choice-freestyle = Πέντε ή περισσότερα
choice-exact = Ακριβώς πέντε
choice-loses = Ήττα
choice-count = Μετρούν τα πούλια
choice-roll = Το μεγαλύτερο ζάρι, και παίζει τα δύο που έπεσαν
choice-coin = Με κλήρο
choice-reroll = Όπως στο καφενείο: το μεγαλύτερο ζάρι ξαναρίχνει, μετά αρχίζει ο νικητής
choice-classic = Κλασικοί
choice-spain = Ισπανίας
choice-argentina = Αργεντινής
choice-optional = Προαιρετικό
choice-forced = Υποχρεωτικό
choice-most = Περισσότερα εφτάρια
choice-setenta = Η σετέντα
choice-primiera = Πριμιέρα
choice-pips = Με τον αριθμό τους
choice-none = Κανείς
choice-dealer = Όποιος μοιράζει
choice-mano = Ο πρώτος
choice-value = Με την αξία τους
choice-printed = Με τον αριθμό που γράφουν

## The board

board = Ταμπλό. Με τα βέλη μετακινείσαι, με το Enter διαλέγεις και με το Escape ξαναρχίζεις.
empty = άδειο
playable = παίζεται
bar = Μπάρα
off = Μαζεμένα
layer = Όροφος { $number }
piece-w = λευκό
piece-b = μαύρο
piece-wk = λευκή ντάμα
piece-bk = μαύρη ντάμα
card = { $rank } { $suit }
card-back = κλειστό φύλλο
rank-1 = άσσος
rank-S = βαλές
rank-C = ιππότης
rank-R = ρήγας
suit-o = χρυσά
suit-c = κούπες
suit-e = σπαθιά
suit-b = μπαστούνια
die = Ζάρι { $face }
last-play = Τελευταία κίνηση
pass = Πάσο
start-over = Η κίνηση από την αρχή
flip = Περιστροφή
type-move = Γράψε μια κίνηση
enter = Παίξε
moves = Κινήσεις
first = Στην αρχή
previous = Πίσω
next = Μπροστά
latest = Στο τέλος

## At a table

you = Εσύ
your-turn = Σειρά σου
turn = Σειρά: { $side }
waiting = Αναμονή για όλους τους παίκτες
reconnecting = Επανασύνδεση…
invite = Πρόσκληση: { $side }
invited = Έχεις πρόσκληση
invitation-used = Η πρόσκληση έχει χρησιμοποιηθεί, ή ο σύνδεσμος δεν είναι πλήρης.
your-seat = { $game }. Παίζεις ως { $side }.
sit = Κάθισε
watch = Μόνο παρακολούθηση
watch-link = Σύνδεσμος για θεατές
copy = Αντιγραφή
copied = Ο σύνδεσμος αντιγράφηκε.
export = Αποθήκευση παρτίδας
export-pdn = Αποθήκευση ως PDN
resign = Παραίτηση
resign-sure = Ναι, παραιτούμαι
takeback = Αναίρεση
offer-a-draw = Πρόταση ισοπαλίας
rematch = Ρεβάνς
to-rematch = Στη ρεβάνς
offer-draw = { $name }: προτείνει ισοπαλία.
offer-takeback = { $name }: ζητά να πάρει πίσω μια κίνηση.
offer-rematch = { $name }: ζητά ρεβάνς.
offer-sent = Αναμονή απάντησης.
accept = Αποδοχή
decline = Απόρριψη
withdraw = Απόσυρση
dice-promise = Πριν από την παρτίδα ορίστηκε ένα μυστικό για ζάρια και φύλλα, και ο περιηγητής κάθε παίκτη πρόσθεσε δική του τυχαιότητα. Το μυστικό αποκαλύπτεται στο τέλος. Το αποτύπωμά του:
dice-check = Έλεγχος ζαριών και φύλλων
dice-proof = Αποθήκευση απόδειξης
dice-sound = { $draws ->
    [one] Ό,τι βγήκε, ζαριά ή φύλλο, προκύπτει
   *[other] Όλες οι ζαριές και τα φύλλα ({ $draws }) προκύπτουν
    } από το αρχικό μυστικό. Για δικό σου έλεγχο, αποθήκευσε την απόδειξη και τρέξε «tablero verify».
dice-unsound = Η απόδειξη δεν ταιριάζει με ό,τι είδε ο περιηγητής στην αρχή.
in-play = Σε εξέλιξη
forget = Διαγραφή
forget-ask = Να διαγραφεί οριστικά η παρτίδα;
games-help = Ο περιηγητής κρατά τις θέσεις σου. Αν σβήσεις τα δεδομένα του, τις χάνεις.
no-games = Εδώ θα εμφανίζονται οι παρτίδες που παίζεις.
beside = Κάποιος σε αυτή τη συσκευή
pace = Ρυθμός του υπολογιστή
pace-slow = Αργός
pace-normal = Κανονικός
pace-fast = Αμέσως
more = Άλλα
close = Κλείσιμο
go-on = Συνέχεια
sound = Ήχος
score = Σκορ
hand-over = Δώσε τη συσκευή: { $name }
show-cards = Δείξε τα φύλλα μου
invitation-late = Η παρτίδα έχει ήδη τελειώσει.
resign-ask = Να τα παρατήσεις;
resign-match-ask = Να παρατήσεις όλο τον αγώνα;
draw-ask = Συμφωνείτε όλοι για ισοπαλία;
declined-draw = Η πρόταση ισοπαλίας απορρίφθηκε. Η παρτίδα συνεχίζεται.
declined-takeback = Η αναίρεση δεν έγινε δεκτή.
declined-rematch = Η ρεβάνς δεν έγινε δεκτή.
looking-back = Αυτή είναι προηγούμενη θέση.
last-move = { $name } · { $move }
last-laid = { $name } · { $card }, στο τραπέζι
last-took = { $name } · { $card } παίρνει { $taken }

## Advice and review

hint = Υπόδειξη
coach = Σχόλια στις κινήσεις μου
thinking = Σκέφτομαι…
play-this = Παίξε
takes = παίρνει
better = Καλύτερα:
more-reasons = { $count ->
    [one] Ένας λόγος ακόμη
   *[other] { $count } λόγοι ακόμη
    }
fewer-reasons = Λιγότεροι λόγοι
show-line = Δες τη συνέχεια
shown-line = Πιθανή συνέχεια
shown-past = Πριν από την κίνησή σου
back-to-position = Πίσω στην παρτίδα
points = { $points } πόντοι
move-wins = κερδίζει
move-draws = ισοπαλία
move-loses = χάνει
forced = είναι η μόνη κίνηση
best = είναι η καλύτερη
good = είναι καλή
inaccuracy = είναι ανακρίβεια
mistake = είναι λάθος
blunder = είναι γκάφα
candidates = Οι καλύτερες κινήσεις
roll = Τυχαία ζαριά
position = Θέση
set = Στήσε
link = Σύνδεσμος της ανάλυσης
play-from-here = Παίξε από εδώ
edit = Στήσιμο θέσης
edit-help = Διάλεξε τι θα βάλεις και άγγιξε το ταμπλό.
edit-empty = Δεν υπάρχουν πούλια στο ταμπλό.
no-editor = Σε αυτό το παιχνίδι δεν μπορείς να στήσεις θέση.
erase = Σβήσιμο
clear = Άδειασμα
hand = Χέρι
table = Τραπέζι
to-move = Σειρά
in-hand = Στο χέρι: { $side }
analyse = Ανάλυσε
review-help = Παρτίδα σε PDN, αγώνας τάβλι σε .mat ή SGF, γκομόκου σε .psq ή παρτίδα αποθηκευμένη από το Tablero.
file = Αρχείο
paste = Ή επικόλλησέ την
review-it = Ανασκόπηση
reviewing = Αξιολόγηση κάθε κίνησης…
which-game = Ποια παρτίδα;
no-moves = Η παρτίδα δεν έχει κινήσεις για αξιολόγηση.
graph = Πώς πήγαινε η πρώτη πλευρά μετά από κάθε κίνηση
accuracy = Ακρίβεια
inaccuracies = Ανακρίβειες
mistakes = Λάθη
blunders = Γκάφες
luck = Τύχη, σε πόντους
practise-mistakes = Εξάσκηση στα λάθη
no-mistakes = Δεν υπάρχουν λάθη για εξάσκηση. Κάνε πρώτα ανασκόπηση μιας δικής σου παρτίδας.
find-best = { $side }: βρες την καλύτερη κίνηση.
was-played = Στην παρτίδα παίχτηκε { $move }.
next-puzzle = Επόμενη άσκηση
show-answer = Δείξε τη λύση
tally = Σωστές με την πρώτη: { $right } από { $tried }

## Search trees

tree-title = Minimax και άλφα-βήτα, βήμα βήμα
tree-help = Το ▲ παίρνει τη μεγαλύτερη αξία από κάτω του και το ▼ τη μικρότερη. Το α είναι ό,τι έχει ήδη εξασφαλίσει το ▲, και το β ό,τι το ▼.
tree-picture = Το δέντρο αναζήτησης
algorithm = Αλγόριθμος
alphabeta = Άλφα-βήτα
tree-of = Δέντρο
typed-tree = Δικοί σου αριθμοί
a-position = Θέση παιχνιδιού
leaves = Φύλλα, ως ένθετες λίστες
depth = Βάθος
search = Αναζήτηση
step = Βήμα
run = Εκτέλεση
pause = Παύση
bad-leaves = Γράψε τα φύλλα ως ένθετες λίστες, π.χ. [[3,5],[2,9]].
tree-too-large = Το δέντρο έχει { $nodes } κόμβους και σχεδιάζονται έως { $most }. Μείωσε το βάθος.
efforts = Φύλλα που εξετάστηκαν: { $minimax } με minimax, { $alphabeta } με άλφα-βήτα.
step-leaf = Αυτό το φύλλο αξίζει { $value }.
step-max = Το ▲ ψάχνει τη μεγαλύτερη αξία.
step-min = Το ▼ ψάχνει τη μικρότερη αξία.
step-chance = Στον κόμβο τύχης μετρά ο μέσος όρος όσων ακολουθούν.
step-max-so-far = Το ▲ μπορεί να πετύχει τουλάχιστον { $value }.
step-min-so-far = Το ▼ μπορεί να το κρατήσει στο { $value } ή πιο κάτω.
step-beta-cut = { $value } ≥ β = { $bound }: το ▼ έχει κάτι εξίσου καλό αλλού και δεν θα έρθει εδώ. { $count ->
    [one] Κόβεται μία κίνηση
   *[other] Κόβονται { $count } κινήσεις
    }: { $names }.
step-alpha-cut = { $value } ≤ α = { $bound }: το ▲ έχει κάτι εξίσου καλό αλλού και δεν θα έρθει εδώ. { $count ->
    [one] Κόβεται μία κίνηση
   *[other] Κόβονται { $count } κινήσεις
    }: { $names }.
step-return = Ο κόμβος επιστρέφει { $value }.
step-root = Η αναζήτηση τελείωσε και η αξία είναι { $value }.

## The companion

companion-help = Για παιχνίδι με αληθινά φύλλα ή ταμπλό. Άγγιξε ό,τι βλέπεις και μάθε τι να παίξεις.
resume = Συνέχεια της τελευταίας παρτίδας
i-am = Παίζω ως { $side }
i-am-mano = Παίζω πρώτος
i-play-nth = Παίζω { $place }ος
who-starts = Ποιος αρχίζει;
i-start = Αρχίζω εγώ
they-start = Αρχίζει ο αντίπαλος
dice-of = Τι έφεραν τα { $side };
own-dice = Τι έφερες;
opening-double = Η πρώτη ζαριά δεν μπορεί να είναι διπλές. Αν στο τραπέζι σου ξαναρίχνει όποιος αρχίζει, ξεκίνα νέα παρτίδα «όπως στο καφενείο» στο «Ποιος αρχίζει».
which-card = { $side }: ποιο φύλλο έπαιξε;
what-taken = Τι πήρε;
takes-nothing = δεν παίρνει τίποτα
other-card = Ήταν άλλο φύλλο
enter-move = { $side }: δείξε την κίνηση που παίχτηκε
played-it = Το έπαιξα
undo = Αναίρεση
new-game = Νέα παρτίδα
redo = Επανάληψη
entries = Εγγραφές
entries-help = Άγγιξε όποια είναι λάθος. Οι επόμενες μένουν.
entry-dealt = Μοιράστηκε
entry-dice = Ζάρια
correcting = Διόρθωση: δείξε τι έγινε πραγματικά.
leave-as-is = Άφησέ το όπως ήταν
corrected = Η εγγραφή διορθώθηκε.
conflict = Μια επόμενη εγγραφή δεν θα ταίριαζε πια
drop-later = Διόρθωση και διαγραφή όλων των επόμενων
clear-die = Σβήσε το πρώτο ζάρι
go-on-anyway = Παίχτηκε έτσι: συνέχεια από εκεί
set-up-table = Στήσε ό,τι υπάρχει στο τραπέζι
replace-ask = Νέα παρτίδα;
replace-help = Η προηγούμενη δεν τελείωσε και θα σβηστεί.
replace-sure = Σβήσιμο και έναρξη
other-tab = Η παρτίδα συνεχίστηκε σε άλλη καρτέλα, οπότε αυτό δεν καταχωρήθηκε. Ανανέωσε τη σελίδα.

## Backgammon

option-match = Πόντοι για νίκη (0: μία παρτίδα για χρήματα)
option-crawford = Κανόνας Crawford
option-jacoby = Κανόνας Jacoby, για χρήματα
option-start = Αρχική θέση
option-cube = Βίδος
choice-standard = Η συνηθισμένη
choice-nackgammon = Nackgammon
export-mat = Αποθήκευση ως .mat
export-sgf = Αποθήκευση ως SGF
resign-all = Οριστική παραίτηση
resign-match = Παραίτηση από όλο τον αγώνα
cancel = Άκυρο
cube-at = Βίδος στο { $value }
no-double = Χωρίς διπλασιασμό
double-take = Διπλασιασμός, αποδοχή
double-drop = Διπλασιασμός, πάσο
candidate-win = Νίκη
candidate-double = Διπλό
candidate-triple = Τριπλό
candidate-value = Αξία
they-doubled = Διπλασίασε
they-rolled = Η ζαριά του αντιπάλου, ή διπλασιασμός
performance = Επίδοση (PR)
performance-checkers = PR, πούλια
performance-cube = PR, βίδος
error-rate = Δείκτης λαθών
own-luck = Τύχη στις δικές του ζαριές
roll-luck = Τύχη αυτής της ζαριάς: { $luck }
whole-match = Όλος ο αγώνας
game-number = Παρτίδα { $number }
reviewing-game = Ανάλυση της παρτίδας { $number } από { $count }…

## What to do now, and why a move is refused

lay-it = Ρίξ' το
do-place = Άγγιξε μια άδεια θέση.
do-pick-up = Άγγιξε ένα πούλι που παίζει.
do-put-down = Άγγιξε πού θα πάει.
do-go-on = Άγγιξε πού συνεχίζει.
do-remove = Τριάδα: φάε ένα πούλι.
do-play-dice = Άγγιξε ένα πούλι για να παίξεις.
do-next-die = Παίξε το επόμενο ζάρι.
do-enter = Μπες πρώτα από την μπάρα.
do-pass = Δεν παίζει τίποτα.
do-roll = Ρίξε ή διπλασίασε.
do-answer = Απάντησε στην πρόταση.
do-choose-card = Άγγιξε ένα φύλλο σου.
do-lay = Δεν παίρνει τίποτα.
do-take = Άγγιξε τα φύλλα που κάνουν 15.
do-take-or-lay = Άγγιξε φύλλα που κάνουν 15, ή ρίξ' το.
refused-turn = Δεν είναι ακόμη η σειρά σου.
refused-past = Αυτή είναι προηγούμενη θέση. Πήγαινε στο τέλος των κινήσεων για να συνεχίσεις.
refused-call = Διάλεξε πρώτα με τα κουμπιά.
refused-place = Η θέση δεν είναι ελεύθερη.
refused-piece = Καμία κίνηση δεν αρχίζει από εκεί. Τα πούλια που παίζουν είναι κυκλωμένα.

## Results

you-win = Κέρδισες.
you-lose = Έχασες.
you-win-points = Κερδίζεις { $points ->
    [one] 1 πόντο
   *[other] { $points } πόντους
    }
you-lose-points = Χάνεις { $points ->
    [one] 1 πόντο
   *[other] { $points } πόντους
    }
points-for = { $name }: { $points ->
    [one] 1 πόντος
   *[other] { $points } πόντοι
    }
no-points = Κανείς δεν παίρνει πόντο
the-count = Το μέτρημα
last-count = Τελευταίο μέτρημα
last-result = Τελευταίο αποτέλεσμα
your-side = Εμείς
their-side = Αυτοί
deal-points = Πόντοι της μοιρασιάς
score-to = Σκορ, στους { $target }

## What the browser keeps

against = Αντίπαλος: { $names }
table-missing = Δεν υπάρχει εδώ
games-stale = Οι παρτίδες δεν μπορούν να ελεγχθούν τώρα, οπότε κάποιες ίσως έχουν τελειώσει.
store-full = Ο χώρος του περιηγητή είναι γεμάτος ή κλειστός, οπότε οι αλλαγές κρατούν μόνο όσο η σελίδα είναι ανοιχτή. Η διεύθυνση του τραπεζιού κρατά τώρα τη θέση σου: βάλε σελιδοδείκτη. Για χώρο, εξήγαγε τις παρτίδες σου και σβήσε τις παλιές.
store-refused = Ο χώρος του περιηγητή είναι γεμάτος ή κλειστός, οπότε αυτό δεν έγινε. Δεν χάθηκε τίποτα. Κάνε χώρο, π.χ. σβήνοντας παλιές παρτίδες, και δοκίμασε ξανά.
backup = Αντίγραφο των παρτίδων σου
backup-help = Το αρχείο έχει τις θέσεις σου, την παρτίδα του συμβούλου, τις μελέτες και την πρόοδό σου. Όποιος το έχει μπορεί να παίξει στη θέση σου.
export-all = Εξαγωγή των παρτίδων μου
import = Εισαγωγή παρτίδων
imported = Παρτίδες που προστέθηκαν: { $count }.
import-left-out = Έμειναν έξω, γιατί παίχτηκαν χωρίς διακομιστή και ανοίγουν μόνο στον στατικό ιστότοπο: { $count }.
import-companion-kept = Ο σύμβουλος κρατά την παρτίδα που ήδη είχε.
import-foreign = Το { $file } δεν είναι πλήρης εξαγωγή παρτίδων του Tablero. Μια μεμονωμένη παρτίδα ανοίγει στην Ανασκόπηση.
import-newer = Το { $file } είναι από νεότερο Tablero. Κάνε ενημέρωση για να ανοίξει.
import-damaged = Το { $file } είναι χαλασμένο στο «{ $field }», οπότε δεν έγινε εισαγωγή.
import-bad-game = Η παρτίδα { $id } δεν αναπαράγεται, οπότε δεν έγινε εισαγωγή: { $cause }

## Waiting, and the static site

loading = Φόρτωση…
try-again = Δοκίμασε ξανά
downloading = Λήψη: { $done } από { $total } MB
download-failed = Χρειάζονται δεδομένα που δεν έχουν κατέβει ακόμη. Έλεγξε τη σύνδεση και δοκίμασε ξανά.
old-browser = Ο περιηγητής δεν μπορεί να τρέξει τη μηχανή, που θέλει WebAssembly με SIMD. Ενημέρωσέ τον.
engine-failed = Η μηχανή σταμάτησε ({ $cause }). Δοκίμασε ξανά.
no-answer = καμία απάντηση
no-table-here = Δεν υπάρχει τραπέζι με αυτό το όνομα στον περιηγητή. Κάνε εισαγωγή στις παρτίδες σου ή άνοιξέ το εκεί που παίχτηκε.
no-network = Χωρίς δίκτυο
offline-help = Ένα παιχνίδι δουλεύει χωρίς δίκτυο αφού το παίξεις μία φορά. Τα υπόλοιπα πιάνουν { $size } MB.
keep-offline = Κράτησε τα πάντα εκτός σύνδεσης
all-offline = Όλα τα παιχνίδια δουλεύουν χωρίς δίκτυο.
offline-insecure = Ο περιηγητής κρατά έναν ιστότοπο για χρήση χωρίς δίκτυο μόνο αν η διεύθυνσή του αρχίζει από https.
update-ready = Υπάρχει νέα έκδοση. Οι παρτίδες σου μένουν.
update = Ενημέρωση
later = Αργότερα

## Analysis and studies

engine = Μηχανή
at-depth = Βάθος { $depth }
proven = Αποδεδειγμένο
deeper = Πιο βαθιά
chances-of = { $side }: { $chances }
change-dice = Αλλαγή ζαριάς
comment = Σχόλιο
mark = Σύμβολο
promote = Να γίνει κύρια συνέχεια
delete-from-here = Διαγραφή από εδώ
delete = Διαγραφή
delete-ask = { $count ->
    [one] Να διαγραφεί αυτή η κίνηση και το σχόλιό της;
   *[other] Να διαγραφούν { $count } κινήσεις και τα σχόλιά τους;
    }
explorer = Τι παίχτηκε εδώ
explorer-games = Παρτίδες
explorer-draws = Ισοπαλίες
explorer-empty = Καμία παρτίδα ή αρχείο σου δεν έχει κίνηση από εδώ.
explorer-add = Προσθήκη αρχείου παρτίδων
save = Αποθήκευση
study-save = Αποθήκευση ως μελέτη
study-rename = Μετονομασία
study-name = Όνομα της μελέτης
study-kept = Κάθε αλλαγή αποθηκεύεται σε αυτόν τον περιηγητή, στη μελέτη «{ $name }».
study-open = Άνοιγμα μελέτης ή αρχείου
export-study = Αποθήκευση ως JSON
forget-named = Να διαγραφεί οριστικά το «{ $name }»;
not-kept = Αυτό δεν είναι αποθηκευμένο σε αυτόν τον περιηγητή. Άνοιξε ξανά το αρχείο του ή χρησιμοποίησε τον περιηγητή που το έχει.
link-damaged = Ο σύνδεσμος δεν είναι πλήρης. Αντίγραψέ τον ξανά ολόκληρο.

## Files and their reviews

kept-files = Τα αρχεία σου
pasted = Επικολλημένο κείμενο
games-read = Παρτίδες που διαβάστηκαν ως τώρα: { $count }
games-count = { $count ->
    [one] Μία παρτίδα
   *[other] { $count } παρτίδες
    }
games-first = Οι πρώτες { $shown } από { $count } παρτίδες
find-game = Αναζήτηση παίκτη, διοργάνωσης ή αποτελέσματος
other-games = Άλλες παρτίδες
turn-with = Σειρά: { $side }, με { $dice }
previous-mistake = Προηγούμενο λάθος
next-mistake = Επόμενο λάθος
find-better = Βρες στο ταμπλό μια καλύτερη κίνηση.
quiz = Να ψάχνω πρώτα εγώ την καλύτερη κίνηση
i-played = Η πλευρά μου (τα λάθη της πάνε στην Εξάσκηση)
not-my-game = Δεν έπαιξα σε αυτή την παρτίδα

## Practice and progress

practice-puzzles = Ασκήσεις
practice-course = Μαθήματα
practice-own = Τα λάθη μου
right = Σωστά.
right-so-far = Σωστά. Η απάντηση είναι { $reply }. Συνέχισε.
solved = Λύθηκε.
try-another = Δοκίμασε άλλη κίνηση.
step-solution = Η λύση βήμα βήμα
puzzle-was = { $title }, με βαθμό δυσκολίας { $rating }.
own-puzzle-rating = Η βαθμολογία σου σε αυτές τις ασκήσεις: { $rating }
theme = Θέμα
any-theme = Οποιοδήποτε
difficulty = Δυσκολία
difficulty-easier = Πιο εύκολες
difficulty-even = Στο επίπεδό μου
difficulty-harder = Πιο δύσκολες
lesson = Μάθημα
lesson-step = { $title } ({ $number } από { $count })
course-of = Οι ιδέες αυτού του παιχνιδιού διδάσκονται με θέσεις από άλλο: { $game }.
course-done = Τα μαθήματα τελείωσαν.
to-puzzles = Συνέχεια στις ασκήσεις
remove = Αφαίρεση
remove-mistake = Να μην εμφανιστεί ξανά
due-now = Για τώρα
mistakes-due = Λάθη για επανάληψη τώρα: { $due } από { $count }
next-due = Τίποτα για επανάληψη τώρα. Το επόμενο λάθος επιστρέφει στις { $time }.
progress-none = Παίξε μια παρτίδα με αντίπαλο κάποιο επίπεδο, κάνε μια ανασκόπηση ή λύσε μια άσκηση, και η πρόοδός σου θα φανεί εδώ.
progress-help = Οι βαθμολογίες ακολουθούν την κλίμακα των επιπέδων κάθε παιχνιδιού, όπου το επίπεδο 1 είναι 400. Το ± μικραίνει όσο παίζεις.
rating-play = Εναντίον των επιπέδων
rating-puzzles = Στις ασκήσεις
scored = { $score } στα { $count }
accuracy-latest = Ακρίβεια στις ανασκοπήσεις (τελευταία: { $accuracy })
most-missed = Ιδέες που σου ξεφεύγουν πιο συχνά
play-level = Παίξε τώρα με το επίπεδο { $level }
progress-file = Η πρόοδος φυλάγεται σε αυτόν τον περιηγητή. Το αρχείο της μπορεί να προστεθεί σε άλλον περιηγητή ή στο τερματικό.
progress-export = Εξαγωγή της προόδου μου
progress-import = Εισαγωγή προόδου
progress-foreign = Το { $file } δεν είναι εξαγωγή προόδου του Tablero. Οι παρτίδες ανοίγουν στην Ανασκόπηση.
progress-imported = Εγγραφές που προστέθηκαν: { $count }.

## A search tree's sides, and the exercise

tree-root = Αρχή
tree-sides = ▲: { $max }. ▼: { $min }. Οι αξίες είναι για το ▲.
tree-typed-sides = Το ▲ παίζει πρώτο, και τα φύλλα είναι όσα κερδίζει το ▲.
step-best = Η καλύτερη κίνηση είναι { $move }.
random-tree = Τυχαίο δέντρο
cuts-exercise = Άσκηση: σημείωσε τι κόβεται
cuts-task = Το άλφα-βήτα πάει από αριστερά προς τα δεξιά, και κόβει και σε ίσες αξίες. Άγγιξε κάθε κλάδο που δεν θα κοιτάξει ποτέ.
check = Έλεγχος
cuts-right = Σωστά: αυτοί ακριβώς οι κλάδοι κόβονται.
cuts-wrong = Η αναζήτηση πρέπει όμως να κοιτάξει και αυτά: { $names }.
cuts-missed = { $count ->
    [one] Μένει να σημειωθεί ένας κλάδος.
   *[other] Μένουν να σημειωθούν { $count } κλάδοι.
    }
