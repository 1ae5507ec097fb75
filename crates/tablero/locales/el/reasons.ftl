## From the search

search-only_move = Είναι η μόνη νόμιμη κίνηση.
search-forced_win = Κερδίζει αναγκαστικά, το πολύ σε { $moves } { $moves ->
    [one] κίνηση
   *[other] κινήσεις
    }.
search-delays_loss = Με το καλύτερο παιχνίδι όλες οι κινήσεις χάνουν, το πολύ σε { $moves } ακόμη. Αυτή είναι η πιο ανθεκτική που βρέθηκε.
search-proven_draw = Με σωστό παίξιμο και από τους δύο είναι ισοπαλία, και αυτή την κρατά.
search-others_lose = Αποφεύγει τα { $moves }, που θα έχαναν αναγκαστικά.
search-scores_highest = Έχει την καλύτερη αξιολόγηση σε βάθος { $depth }.
search-best_in_playouts = Πήγε καλύτερα σε { $games } προσομοιωμένες παρτίδες.
search-at_random = Επιλέχθηκε στην τύχη.

## Line games

lines-wins = Κερδίζει: συμπληρώνει τη γραμμή { $cells }.
lines-blocks = Κόβει το { $mark }, που θα συμπλήρωνε εκεί γραμμή.
lines-fork = Κάνει διπλή απειλή: απειλεί να κερδίσει στα { $cells }.
lines-threatens = Απειλεί να κερδίσει στο { $cell }.
lines-stops_fork = Εμποδίζει τον { $mark } να κάνει διπλή απειλή, όπως στο { $cell }.
lines-open_lines = Το κελί ανήκει σε { $count } { $count ->
    [one] γραμμή που μπορεί ακόμη να συμπληρωθεί
   *[other] γραμμές που μπορούν ακόμη να συμπληρωθούν
    }.
lines-avoids_line = Αποφεύγει τα { $cells }, όπου θα συμπλήρωνε γραμμή και θα έχανε.

## Draughts

draughts-wins = Κερδίζει αμέσως την παρτίδα.
draughts-captures = Τρώει { $count ->
    [one] το πούλι στο
   *[other] { $count } πούλια, στα
    } { $squares }.
draughts-crowns = Κάνει ντάμα στο { $square }.
draughts-shot = Είναι συνδυασμός: στα υποχρεωτικά φαγώματα που ακολουθούν δίνει { $gives } και παίρνει { $takes }.
draughts-trades_ahead = Αλλάζει { $count } με { $count }, κάτι που ευνοεί όποιον έχει περισσότερα πούλια.
draughts-trades = Οδηγεί σε ίση αλλαγή, { $count } με { $count }.
draughts-forces_capture = Αναγκάζει τον αντίπαλο να φάει.
draughts-parries = Αποκρούει την απειλή { $threat }.
draughts-threatens = Απειλεί { $threat }.
draughts-wins_material = Στην αναμενόμενη συνέχεια κερδίζει { $count } { $count ->
    [one] πούλι
   *[other] πούλια
    } σε { $moves } κινήσεις.
draughts-breakthrough = Στην αναμενόμενη συνέχεια αυτό το πούλι περνά και γίνεται ντάμα στο { $square }.
draughts-centre = Πιάνει το { $square }, στο κέντρο.
draughts-restricts = Αφήνει στον αντίπαλο μόνο { $count } { $count ->
    [one] κίνηση
   *[other] κινήσεις
    }.

## Tavli

tavli-no_move = Με αυτή τη ζαριά δεν παίζεται τίποτα.
tavli-only_move = Είναι η μόνη νόμιμη κίνηση.
tavli-wins = Κερδίζει το παιχνίδι{ $points ->
    [2] , και μάλιστα διπλό
   *[1] { "" }
    }.
tavli-pins_mother = Πλακώνει τη μάνα του αντιπάλου.
tavli-hits = Χτυπά στο { $points }.
tavli-pins = Πλακώνει στο { $points }.
tavli-prime = Φτιάχνει { $length } πόρτες στη σειρά, από το { $rear } ως το { $front }.
tavli-makes_point = Κάνει { $count ->
    [one] πόρτα στο
   *[other] πόρτες στα
    } { $points }.
tavli-guards_mother = Κρατά σκεπασμένη τη μάνα, ενώ το { $other } την αφήνει μόνη.
tavli-keeps_pin = Κρατά το πλάκωμα στο { $points }, που το { $other } το αφήνει.
tavli-safe = Δεν αφήνει καμία ζαριά που να πιάνει πούλι, ενώ το { $other } αφήνει { $shots } στις 36.
tavli-fewer_shots = Οι ζαριές που πιάνουν πούλι είναι { $shots } στις 36, έναντι { $more } μετά το { $other }.
tavli-keeps_point = Κρατά { $count ->
    [one] την πόρτα στο
   *[other] τις πόρτες στα
    } { $points }, κάτι που χαλάει το { $other }.
tavli-races = Ξεμπλέκει ενώ προηγείται στο τρέξιμο, { $mine } βήματα έναντι { $theirs }.
tavli-keeps_contact = Κρατά την επαφή ενώ είναι πίσω στο τρέξιμο, { $mine } βήματα έναντι { $theirs }.
tavli-bears_off = Μαζεύει { $count } { $count ->
    [one] πούλι
   *[other] πούλια
    }.
tavli-brings_home = Φέρνει { $count } { $count ->
    [one] πούλι
   *[other] πούλια
    } στην περιοχή για το μάζεμα.
tavli-runs_rear = Ξεκινά το τελευταίο πούλι, από το { $point }.
tavli-unstacks = Αξιοποιεί ένα περισσευούμενο πούλι από τη στοίβα στο { $point }.
tavli-more_doubles = Κερδίζει διπλό στο { $percent }% των φορών, έναντι { $less }% μετά το { $other }.
tavli-saves_double = Χάνει διπλό στο { $percent }% των φορών, έναντι { $more }% μετά το { $other }.
tavli-scores_highest = Έχει την καλύτερη αξιολόγηση, { $gap } πάνω από το { $other }.
tavli-hunch = Με μια ματιά φάνηκε η καλύτερη.
tavli-strategy_points = Στρατηγική: κάνε και κράτα καλές πόρτες.
tavli-strategy_safety = Στρατηγική: μην αφήνεις μονά πούλια σε απόσταση βολής.
tavli-strategy_attack = Στρατηγική: χτύπα ή πλάκωσε.
tavli-strategy_mother = Στρατηγική: φύλαγε τη μάνα.
tavli-strategy_blocks = Στρατηγική: κλείσε τον δρόμο του αντιπάλου.
tavli-strategy_race = Στρατηγική: τρέξε για το μάζεμα χωρίς σπατάλη.

## Escoba

escoba-only_move = Δεν υπάρχει άλλη επιλογή.
escoba-escoba = Σκουπίζει το τραπέζι: εσκόμπα.
escoba-takes_seven_of_oros = Παίρνει το 7 χρυσά, που είναι πόντος από μόνο του.
escoba-more_sevens = Παίρνει τα περισσότερα εφτάρια.
escoba-more_oros = Παίρνει τα περισσότερα χρυσά.
escoba-more_cards = Παίρνει τα περισσότερα χαρτιά.
escoba-keeps_seven_of_oros = Δεν αφήνει το 7 χρυσά στο τραπέζι.
escoba-denies_escoba = Αφήνει τραπέζι που κανένα χαρτί δεν το σκουπίζει.
escoba-sets_up_escoba = Αφήνει το μεγαλύτερο άθροισμα κάτω από 5, ώστε το επόμενο χαρτί ίσως δώσει εσκόμπα.
escoba-leaves_fewer_sevens = Αφήνει τα λιγότερα εφτάρια στο τραπέζι.
escoba-leaves_fewer_oros = Αφήνει τα λιγότερα χρυσά στο τραπέζι.
escoba-repeats_face_card = Επαναλαμβάνει φιγούρα που υπάρχει ήδη στο τραπέζι, χωρίς να δίνει νέο άθροισμα.
escoba-indifferent = Κανένας κανόνας δεν την ξεχωρίζει από τις άλλες καλύτερες.
escoba-takes = Παίρνει μπάζα με { $cards } χαρτιά (χρυσά: { $oros }, εφτάρια: { $sevens }).
escoba-secures = Εξασφαλίζει τον πόντο για { $prizes }.
escoba-no_escoba = Αφήνει άθροισμα { $sum }, που δεν το σκουπίζει κανένα από τα χαρτιά που δεν έχουν φανεί.
escoba-escoba_risk = Ρισκάρει εσκόμπα στο { $percent }% των φορών: το τραπέζι σκουπίζεται με { $cards } από τα { $unseen } χαρτιά που δεν έχουν φανεί, αν είναι εξίσου πιθανά.
escoba-why_not = Το προφανές { $other } αξίζει { $gap } λιγότερο, και το ρίσκο του για εσκόμπα είναι { $percent }%.
escoba-still_open = Παίζονται ακόμη: { $prizes }. Δεν έχουν φανεί { $sevens } από τα εφτάρια και { $oros } από τα χρυσά.
escoba-solved = Η τράπουλα τελείωσε και όλα τα χαρτιά είναι γνωστά: με σωστό παίξιμο η τελική διαφορά είναι { $margin }.
escoba-plays_for_game = Το { $other } θα έδινε κατά μέσο όρο περισσότερους πόντους, αλλά αυτό κερδίζει πιθανότερα την παρτίδα.
escoba-piles_unknown = Δεν δόθηκαν όλες οι μπάζες, άρα κάθε χαρτί που δεν αναφέρεται λογίζεται ότι δεν έχει φανεί.
search-table_win = Ο πίνακας φινάλε το κερδίζει σε { $moves ->
    [one] μία κίνηση
   *[other] { $moves } κινήσεις
  }, εκτός αν προλάβει ισοπαλία από όριο κινήσεων.
search-table_loss = Κατά τον πίνακα φινάλε όλες οι κινήσεις χάνουν. Αυτή αντέχει { $moves ->
    [one] μία κίνηση
   *[other] { $moves } κινήσεις
  }, και ένα όριο κινήσεων μπορεί ακόμη να δώσει ισοπαλία.
lines-forcing = Κερδίζει με απειλές που πρέπει να απαντηθούν μία μία: { $moves }.
lines-prepares_fork = Ετοιμάζει διπλή απειλή στο { $cell }.
lines-later_threat = Στήνει παγίδα: γραμμή στο { $cell }, μόλις η στήλη γεμίσει ως εκεί.
lines-avoids_under = Αποφεύγει το { $cells }, που θα άφηνε τον αντίπαλο να κερδίσει από πάνω.
lines-spoils_lines = Κλείνει { $count ->
    [one] μία γραμμή
   *[other] { $count } γραμμές
  } που είχε αρχίσει ο { $mark }.
lines-safe_cells = Δεν κάνει γραμμή και αφήνει { $mine } ασφαλή κελιά σε αυτή την πλευρά και { $theirs } στην επόμενη.
morris-wins = Κερδίζει αμέσως την παρτίδα.
morris-mill = Κλείνει τριάρα και αφαιρεί το πιόνι στο { $point }.
morris-stops_mill = Σταματά την τριάρα που απειλούνταν στο { $points }.
morris-double_threat = Απειλεί τριάρα σε καθένα από τα { $points }.
morris-opens_mill = Ανοίγει μια τριάρα για να την ξανακλείσει στο { $point }.
morris-threatens = Απειλεί τριάρα στο { $point }.
morris-blocks_line = Πιάνει το { $point }, το τρίτο σημείο μιας γραμμής όπου ο αντίπαλος έχει δύο.
morris-two_in_line = Βάζει δύο σε μια γραμμή που το τρίτο της σημείο, το { $point }, είναι ελεύθερο.
morris-restricts = Μειώνει τις μετακινήσεις του αντιπάλου από { $before } σε { $count }.
morris-frees = Αυξάνει τις δικές του μετακινήσεις από { $before } σε { $count }.
morris-crossing = Πιάνει το { $point }, που ενώνεται με τέσσερα σημεία ή περισσότερα.
morris-keeps_blocks = Κρατά κλειστές τις γραμμές του αντιπάλου στο { $points }.
morris-allows_no_mill = Δεν επιτρέπει τριάρα, σε αντίθεση με { $count ->
    [one] μία άλλη κίνηση
   *[other] { $count } άλλες κινήσεις
  }.
halma-wins = Κερδίζει αμέσως την παρτίδα.
halma-ladder = Ανεβαίνει μια σκάλα με { $hops } άλματα και κερδίζει { $rows ->
    [one] μία σειρά
   *[other] { $rows } σειρές
  }.
halma-advances = Κερδίζει { $rows ->
    [one] μία σειρά
   *[other] { $rows } σειρές
  }.
halma-arrives = Φέρνει ένα πιόνι στο τέρμα, κι έτσι γίνονται { $count }.
halma-brings_up_rear = Προχωρά το τελευταίο πιόνι, πριν ξεμείνει.
halma-builds_ladder = Ετοιμάζει το { $mv }, που θα κέρδιζε { $rows } σειρές.
halma-blocks_ladder = Μειώνει τη μακρύτερη κίνηση του { $side } από { $before } σειρές σε { $rows }.
halma-centres = Πλησιάζει το κέντρο, όπου βρίσκονται οι σκάλες.
draughts-safe = Δεν αφήνει τίποτα για φάγωμα, σε αντίθεση με { $count ->
    [one] μία άλλη κίνηση
   *[other] { $count } άλλες κινήσεις
  }.
draughts-nears_crown = Φέρνει ένα πιόνι στο { $square }, μία σειρά πριν γίνει ντάμα.
draughts-supports = Στέκεται πίσω από το πιόνι στο { $square } και το στηρίζει.
draughts-backed = Μένει δίπλα στο πιόνι του { $square }, που το στηρίζει.
draughts-frees = Αυξάνει τις διαθέσιμες κινήσεις από { $before } σε { $count }.
draughts-edge = Πηγαίνει στο { $square }, στην άκρη.
draughts-approaches = Η ντάμα πλησιάζει, σε απόσταση { $distance } από το κοντινότερο αντίπαλο πιόνι.
tavli-hinders = Κόβει { $count } από τις 36 ζαριές του αντιπάλου, έναντι { $theirs } μετά το { $other }.
tavli-fewer_blots = Μονά πούλια: { $count }, έναντι { $theirs } μετά το { $other }.
tavli-buries_fewer = Κρατά πούλια στο παιχνίδι: { $count } στις θέσεις 1 έως 3, έναντι { $theirs } μετά το { $other }.
tavli-fewer_back = Πούλια ακόμη στην απέναντι πλευρά: { $count }, έναντι { $theirs } μετά το { $other }.
tavli-fewer_outside = Πούλια που μένουν ως το μάζεμα: { $count }, έναντι { $theirs } μετά το { $other }.
tavli-spreads = Απλώνει τα πούλια σε { $count } θέσεις, έναντι { $theirs } μετά το { $other }.
tavli-smoother = Η ψηλότερη στοίβα του έχει { $count }, έναντι { $theirs } μετά το { $other }.
tavli-rear_on = Προχωρά το τελευταίο πούλι ως το { $count }, ενώ το { $other } το αφήνει στο { $theirs }.
tavli-stays_back = Κρατά το τελευταίο πούλι πίσω στο { $count }, ενώ μετά το { $other } το τελευταίο είναι στο { $theirs }.
custom-wins = Κερδίζει την παρτίδα.
custom-rolls = { $side }: φέρνει { $roll }.
custom-ask-roll = Η ζαριά: { $side }
