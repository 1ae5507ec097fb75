# The web app's own texts. They may have variables, and variants by number or plural.

menu = Ενότητες
menu-play = Παιχνίδι
menu-companion = Σύμβουλος
menu-analysis = Ανάλυση
menu-review = Ανασκόπηση
menu-practice = Εξάσκηση
menu-tree = Αναζήτηση
menu-games = Οι παρτίδες μου
language = Γλώσσα
dark = Σκούρο θέμα
cannot-open = Η σελίδα δεν μπορεί να ανοίξει
offline = Δεν υπάρχει επαφή με τον διακομιστή. Έλεγξε τη σύνδεση και δοκίμασε ξανά.
no-such-game = Δεν υπάρχει παιχνίδι «{ $game }».

## Choosing a game

choose-game = Διάλεξε παιχνίδι
welcome = Παίξε με τον υπολογιστή ή με φίλους, και ρώτα σε κάθε κίνηση τι να παίξεις και γιατί.
more-ways = Φίλοι, επιλογές, κανόνες
family-escoba = Χαρτιά
family-tavli = Τάβλι
family-draughts = Ντάμα
family-lines = Στη σειρά
family-morris = Εννιάρα
family-halma = Κινέζικη ντάμα
game = Παιχνίδι
rules = Κανόνες
opponent = Αντίπαλος
adviser = Συμβουλές σε
level = Επίπεδο { $number }
full-strength = Πλήρης ισχύς
me = Εγώ
friend = Φίλος, με σύνδεσμο
your-name = Το όνομά σου
clock = Ρολόι (λεπτά + δευτ.)
no-clock = Χωρίς
start = Έναρξη
usual = Ως συνήθως
option-width = Πλάτος
option-height = Ύψος
option-k = Στη σειρά
option-size = Μέγεθος
option-misere = Η γραμμή χάνει
option-gravity = Τα πούλια πέφτουν
option-players = Παίκτες
option-marks = Ομάδες
option-rule = Νικητήρια γραμμή
option-rules = Κανονισμός
option-flying = Τα τρία πούλια πετούν
option-limit = Όριο κινήσεων
option-blocked = Χωρίς κίνηση
option-doubles = Κινήσεις στις διπλές
option-opening = Ποιος αρχίζει
option-target = Πόντοι για νίκη
option-capture = Μάζεμα
option-sevens = Πόντος για τα εφτάρια
option-setenta = Αξίες της σετέντα
option-dealt_escoba = Η μοιρασμένη εσκόμπα πάει σε
option-faces = Γραφή φιγούρων
choice-true = Ναι
choice-false = Όχι
choice-freestyle = Πέντε ή περισσότερα
choice-exact = Ακριβώς πέντε
choice-loses = Ήττα
choice-count = Μετρούν τα πούλια
choice-roll = Το μεγαλύτερο ζάρι, με τα δύο
choice-coin = Με κλήρο
choice-reroll = Το μεγαλύτερο ζάρι, με νέα ζαριά
choice-classic = Κλασικός
choice-spain = Ισπανία
choice-argentina = Αργεντινή
choice-optional = Προαιρετικό
choice-forced = Υποχρεωτικό
choice-most = Περισσότερα εφτάρια
choice-setenta = Η σετέντα
choice-primiera = Πριμιέρα
choice-pips = Κατά αριθμό
choice-none = Κανέναν
choice-dealer = Όποιον μοιράζει
choice-mano = Τον πρώτο
choice-value = Κατά αξία
choice-printed = Όπως τυπώνονται

## The board

board = Ταμπλό. Τα βέλη μετακινούν, το Enter επιλέγει, το Escape ξαναρχίζει.
empty = κενό
playable = παίζεται
bar = Μπάρα
off = Έξω
layer = Στρώση { $number }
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
last-play = Τελευταίο παίξιμο
lay = Ρίξε: { $card }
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
guest = Επισκέπτης
not-joined = Δεν ήρθε ακόμη
computer = Υπολογιστής · { $level }
your-turn = Σειρά σου
turn = Σειρά: { $side }
waiting = Αναμονή για όλους τους παίκτες
reconnecting = Επανασύνδεση…
invite = Πρόσκληση για { $side }
invited = Έχεις πρόσκληση
invitation-used = Η πρόσκληση έχει χρησιμοποιηθεί, ή ο σύνδεσμος δεν είναι πλήρης.
your-seat = { $game }, στη θέση { $side }.
sit = Κάθισε
watch = Μόνο παρακολούθηση
watch-link = Σύνδεσμος για θεατές
copy = Αντιγραφή
copied = Ο σύνδεσμος αντιγράφηκε.
share = Κοινοποίηση, εξαγωγή και έλεγχος
export = Αποθήκευση παρτίδας
export-pdn = Αποθήκευση ως PDN
resign = Εγκατάλειψη
resign-sure = Ναι, εγκαταλείπω
takeback = Αναίρεση
offer-a-draw = Πρόταση ισοπαλίας
draw-declined = Όχι ισοπαλία: η παρτίδα συνεχίζεται.
rematch = Ρεβάνς
to-rematch = Στη ρεβάνς
offer-draw = { $name }: προτείνει ισοπαλία.
offer-takeback = { $name }: ζητά να πάρει πίσω μια κίνηση.
offer-rematch = { $name }: ζητά ρεβάνς.
offer-sent = Αναμονή απάντησης.
accept = Αποδοχή
decline = Άρνηση
withdraw = Απόσυρση
dice-promise = Πριν από το παιχνίδι ο διακομιστής όρισε ένα μυστικό για ζάρια και φύλλα, και ο περιηγητής κάθε παίκτη πρόσθεσε δική του τυχαιότητα. Το μυστικό φαίνεται στο τέλος. Το αποτύπωμά του:
dice-check = Έλεγχος ζαριών και φύλλων
dice-proof = Αποθήκευση απόδειξης
dice-sound = { $draws ->
    [one] Η μοναδική ζαριά ή κάρτα προκύπτει
   *[other] Και οι { $draws } ζαριές και κάρτες προκύπτουν
    } από το αρχικό μυστικό. Για έλεγχο χωρίς τον διακομιστή, αποθήκευσε την απόδειξη και τρέξε «tablero verify».
dice-unsound = Η απόδειξη δεν ταιριάζει με ό,τι είδε ο περιηγητής στην αρχή.
in-play = Σε εξέλιξη
forget = Διαγραφή
games-help = Ο περιηγητής κρατά τις θέσεις σου. Αν σβήσεις τα δεδομένα του, τις χάνεις.
no-games = Εδώ θα εμφανίζονται οι παρτίδες που παίζεις.

## Advice and review

hint = Συμβουλή
coach = Σχόλια στις κινήσεις μου
thinking = Σκέφτομαι…
play-this = Παίξε
takes = παίρνει
better = Καλύτερα:
value = Αξία { $value }
chances = { $percent } για νίκη
move-wins = κερδίζει
move-draws = ισοπαλία
move-loses = χάνει
proven-win = Αποδεδειγμένη νίκη
proven-draw = Αποδεδειγμένη ισοπαλία
proven-loss = Αποδεδειγμένη ήττα
forced = είναι η μόνη κίνηση
best = είναι η καλύτερη
good = είναι καλή
inaccuracy = είναι ανακρίβεια
mistake = είναι λάθος
blunder = είναι σοβαρό λάθος
candidates = Οι καλύτερες κινήσεις
roll = Τυχαία ζαριά
position = Θέση
set = Ορισμός
link = Σύνδεσμος της ανάλυσης
play-from-here = Παιχνίδι από εδώ
edit = Επεξεργασία θέσης
edit-help = Διάλεξε τι θα βάλεις και άγγιξε το ταμπλό.
no-editor = Αυτό το παιχνίδι δεν έχει επεξεργαστή θέσεων.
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
graph = Η θέση της πρώτης πλευράς μετά από κάθε κίνηση
accuracy = Ακρίβεια
inaccuracies = Ανακρίβειες
mistakes = Λάθη
blunders = Σοβαρά λάθη
luck = Τύχη, σε πόντους
practise-mistakes = Εξάσκηση στα λάθη
no-mistakes = Δεν εκκρεμούν λάθη. Κάνε ανασκόπηση μιας παρτίδας για να βρεθούν.
fresh-puzzles = Νέες ασκήσεις
find-best = { $side }: βρες την καλύτερη κίνηση.
was-played = Στην παρτίδα παίχτηκε { $move }.
next-puzzle = Επόμενη άσκηση
show-answer = Δείξε τη λύση
tally = Σωστές με την πρώτη: { $right } από { $tried }

## Search trees

tree-title = Minimax και άλφα-βήτα, βήμα βήμα
tree-help = Το ▲ παίρνει τη μεγαλύτερη τιμή από κάτω του και το ▼ τη μικρότερη. Το α είναι ό,τι έχει ήδη εξασφαλίσει το ▲, και το β ό,τι το ▼.
tree-picture = Το δέντρο αναζήτησης
algorithm = Αλγόριθμος
alphabeta = Άλφα-βήτα
tree-of = Δέντρο
typed-tree = Δοσμένοι αριθμοί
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
step-max = Το ▲ ψάχνει τη μεγαλύτερη τιμή.
step-min = Το ▼ ψάχνει τη μικρότερη τιμή.
step-chance = Η τύχη παίρνει τον μέσο όρο όσων ακολουθούν.
step-max-so-far = Το ▲ μπορεί να πετύχει τουλάχιστον { $value }.
step-min-so-far = Το ▼ μπορεί να το κρατήσει στο { $value } ή πιο κάτω.
step-beta-cut = { $value } ≥ β = { $bound }: το ▼ έχει κάτι εξίσου καλό αλλού και δεν θα έρθει εδώ. { $count ->
    [one] Κόβεται μία κίνηση.
   *[other] Κόβονται { $count } κινήσεις.
    }
step-alpha-cut = { $value } ≤ α = { $bound }: το ▲ έχει κάτι εξίσου καλό αλλού και δεν θα έρθει εδώ. { $count ->
    [one] Κόβεται μία κίνηση.
   *[other] Κόβονται { $count } κινήσεις.
    }
step-return = Ο κόμβος επιστρέφει { $value }.
step-root = Η αναζήτηση τελείωσε και η τιμή είναι { $value }.

## The companion

companion-help = Για παιχνίδι με αληθινά φύλλα ή ταμπλό. Άγγιξε ό,τι βλέπεις και μάθε τι να παίξεις.
resume = Συνέχεια της τελευταίας παρτίδας
i-am = Παίζω ως { $side }
i-am-mano = Παίζω πρώτος
i-play-nth = Παίζω στη θέση { $place }
who-starts = Ποιος αρχίζει;
i-start = Αρχίζω εγώ
they-start = Αρχίζει ο αντίπαλος
dice-of = Ζάρια: { $side }
which-card = { $side }: ποιο φύλλο έπαιξε;
what-taken = Τι πήρε;
takes-nothing = δεν παίρνει τίποτα
other-card = Ήταν άλλο φύλλο
enter-move = Δείξε την κίνηση: { $side }
played-it = Το έπαιξα
undo = Αναίρεση
new-game = Νέα παρτίδα
