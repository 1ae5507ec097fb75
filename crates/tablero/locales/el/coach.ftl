tree-effort = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Άλφα-βήτα
  }: { $nodes } κόμβοι, { $leaves } φύλλα.
tree-too-many = { $algorithm ->
    [minimax] Minimax
   *[alphabeta] Άλφα-βήτα
  }: πάρα πολλοί κόμβοι για να μετρηθούν.
title-tree = Ένα δέντρο αναζήτησης
title-diagram = Μια θέση
verdict = { $verdict ->
    [forced] αναγκαστική
    [best] η καλύτερη
    [good] καλή
    [inaccuracy] ανακρίβεια
    [mistake] λάθος
   *[blunder] γκάφα
  }
why-not = { $mv }: { $verdict }{ $loss ->
    [0] .
   *[other] { " " }(χάνει { $loss }).
  }
against-answer = Η απάντηση είναι { $mv }. { $reason }
against-shots = Αφήνει { $shots ->
    [one] μία ζαριά
   *[other] { $shots } ζαριές
  } στις 36 για χτύπημα ή πλάκωμα.
against-roll = Η καλύτερη ζαριά του αντιπάλου είναι τότε { $high }-{ $low }, με { $mv }.
against-no_escoba = Αφήνει να χαθεί μια escoba.
against-leaves_cards = Δεν κερδίζει αυτά τα φύλλα, που τα παίρνει η καλύτερη κίνηση: { $cards }.
against-risk = Ρισκάρει escoba στο { $percent }% των περιπτώσεων, περισσότερο από την καλύτερη κίνηση.
review-title = Ανάλυση
review-better = Καλύτερο είναι το { $mv }.
review-as-good = Εξίσου καλό είναι το { $mv }.
review-loses = Χάνει { $loss }.
review-comment = { $verdict }: χάνει { $loss }. Καλύτερο είναι το { $mv }.
review-cube = { $side }: βίδος πριν από την κίνηση { $number }. Ο βίδος δεν κρίνεται.
review-side = { $side }: ακρίβεια { $accuracy }· ανακρίβειες { $inaccuracies }, λάθη { $mistakes }, γκάφες { $blunders }.
review-chance = Πόντοι χάρη στο παίξιμο: { $skill }. Χάρη στην τύχη: { $luck }.
review-accuracy = ακρίβεια
review-skill = παίξιμο
review-luck = τύχη
review-turning-points = Κρίσιμες στιγμές:
review-graph = Ποιος είναι καλύτερα μετά από κάθε κίνηση
review-others = Οι υπόλοιποι
review-final = Η τελική θέση
coach-switched = Ο προπονητής { $on ->
    [1] σχολιάζει
   *[0] σωπαίνει
  }.
coach-no-move = Δεν έχεις παίξει ακόμη. Γράψε 'γιατί' και μια κίνηση για να ρωτήσεις γι' αυτήν.
coach-take-back = Την παίρνεις πίσω; (ναι/όχι/γιατί)
play-kept = Η παρτίδα φυλάχτηκε. Για ανάλυση: tablero review "{ $path }"
practice-title = Άσκηση { $number } ({ $game })
practice-played = Στην παρτίδα εδώ παίχτηκε { $mv }.
practice-find = { $side }: βρες την καλύτερη κίνηση, ή γράψε 'υπόδειξη' ή 'επόμενη'.
practice-hint = Κοίτα το { $cell }.
practice-help = Γράψε μια κίνηση. Η 'υπόδειξη' λέει πού να κοιτάξεις, οι 'κινήσεις' τις δείχνουν, η 'επόμενη' δίνει τη λύση και η 'έξοδος' τελειώνει.
practice-right = Σωστά.
practice-again = Δοκίμασε ξανά.
practice-score = { $count ->
    [0] Δεν ολοκληρώθηκε καμία άσκηση.
   *[other] Λύθηκαν με την πρώτη: { $solved } από { $count }.
  }
both = { $first } { $second }
