tree-effort = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Άλφα-βήτα
    }: εξετάστηκαν { $nodes } κόμβοι, αξιολογήθηκαν { $leaves } φύλλα.
tree-too-many = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Άλφα-βήτα
    }: πάρα πολλοί κόμβοι για να μετρηθούν.
title-tree = Ένα δέντρο αναζήτησης
title-diagram = Μια θέση
verdict = { $verdict ->
    [forced] η μόνη κίνηση
    [best] η καλύτερη
    [good] καλή
    [inaccuracy] ανακρίβεια
    [mistake] λάθος
   *[blunder] γκάφα
    }
why-not = { $mv }: { $verdict }.
advice-more = (Το --more δίνει και τους άλλους λόγους.)
review-title = Ανασκόπηση
review-better = Καλύτερα: { $mv }.
review-as-good = Εξίσου καλά: { $mv }.
review-more = Περισσότεροι λόγοι
review-comment = { $verdict }.
review-cube = { $side }: βίδος πριν από την κίνηση { $number }. Ο βίδος δεν κρίνεται.
review-side = { $side }: ακρίβεια { $accuracy }· ανακρίβειες { $inaccuracies }, λάθη { $mistakes }, γκάφες { $blunders }.
review-chance = Πόντοι από το παίξιμο: { $skill }. Από την τύχη: { $luck }.
review-accuracy = ακρίβεια
review-skill = παίξιμο
review-luck = τύχη
review-turning-points = Κρίσιμες στιγμές:
review-graph = Ποιος στέκεται καλύτερα μετά από κάθε κίνηση
review-others = Οι υπόλοιποι
review-final = Η τελική θέση
coach-switched = Ο προπονητής { $on ->
    [1] σχολιάζει
   *[0] σωπαίνει
    }.
coach-no-move = Δεν έχεις παίξει ακόμη. Γράψε «γιατί» και μια κίνηση, για να ρωτήσεις γι’ αυτήν.
coach-take-back = Την παίρνεις πίσω; (ναι/όχι/γιατί)
coach-more = (Γράψε «περισσότερα» για τους άλλους λόγους.)
coach-no-more = Δεν υπάρχει κάτι άλλο να πω.
word-more = περισσότερα
play-kept = Η παρτίδα αποθηκεύτηκε. Για ανασκόπηση: tablero review "{ $path }"
practice-title = Άσκηση { $number } ({ $game })
practice-played = Στην παρτίδα, η κίνηση εδώ ήταν: { $mv }.
practice-find = { $side }: βρες την καλύτερη κίνηση, ή γράψε «υπόδειξη» ή «επόμενη».
practice-hint = Κοίτα το { $cell }.
practice-help = Γράψε μια κίνηση. Με «υπόδειξη» μαθαίνεις πού να κοιτάξεις, με «κινήσεις» τις βλέπεις όλες, με «επόμενη» βλέπεις τη λύση και με «έξοδος» φεύγεις. Με «αφαίρεση» βγάζεις οριστικά ένα δικό σου λάθος.
practice-right = Σωστά.
practice-again = Δοκίμασε ξανά.
practice-score = { $count ->
    [0] Δεν ολοκληρώθηκε καμία άσκηση.
   *[other] Λύθηκαν με την πρώτη: { $solved } από { $count }.
    }
word-remove = αφαίρεση
practice-reply = { $side }: { $mv }.
practice-solution = Η λύση: { $moves }.
practice-theme = Θέμα: { $theme }. Δυσκολία: { $rating }.
progress-none = Δεν υπάρχει ακόμη βαθμολογία. Παίξε με αντίπαλο κάποιο επίπεδο ή δοκίμασε «tablero practice english».
progress-play = Βαθμολογία { $rating } ± { $margin }. Παρτίδες: { $count }. Παίξε τώρα με level:{ $level }.
progress-puzzles = Βαθμολογία στις ασκήσεις: { $rating }. Λυμένες: { $solved } από { $count }.
progress-accuracy = Ακρίβεια, από την παλαιότερη στην πιο πρόσφατη: { $figures }
progress-missed = Σου ξέφυγε { $count }×: { $idea } ({ $command })
progress-mistakes = Λάθη για επανάληψη τώρα: { $due } από { $count }.
