//! `companion`, beside a table that the test deals itself.

mod common;

use common::{Talk, assert_has, run, run_in};
use tablero::{Budget, Table, Turn};

/// Plays a real game, telling the companion only what `own` sees. Returns all that it said.
fn follow(game: &str, own: usize, mano: &str, seed: u64) -> (String, Table) {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::new(game, None, seed).unwrap();
    let mut talk = Talk::start(folder.path(), &["companion", game, "--nodes", "500"]);
    let mut said = talk.until(" > ") + &talk.answer(mano);
    let mut advised = 0;
    loop {
        while let Turn::Chance(_) = table.turn() {
            let first = table.events().len();
            let mut copy = table.record().replay().unwrap();
            table.roll_and_deal();
            for event in &table.events()[first..] {
                if copy.chance_prompt(own).is_some() {
                    said += &talk.answer(&event.text);
                }
                copy.play(&event.text).unwrap();
            }
        }
        match table.turn() {
            Turn::Seat(seat) if seat == own => {
                advised += 1;
                table
                    .play(said.split("\nPlay ").nth(advised).unwrap().lines().next().unwrap())
                    .unwrap();
            }
            Turn::Seat(_) => {
                let mv = table.advise(&"level:3".parse().unwrap(), &Budget::default()).unwrap().mv;
                table.play(&mv).unwrap();
                // Every other capture is told card by card.
                let lines = if table.events().len().is_multiple_of(3) {
                    vec![mv.as_str()]
                } else {
                    mv.split('+').collect()
                };
                lines.into_iter().for_each(|line| said += &talk.answer(line));
                if said.ends_with("(Enter for nothing) > ") {
                    said += &talk.answer("");
                }
            }
            _ => break,
        }
    }
    assert!(!said.contains('✗') && said.ends_with("(yes/no) > "), "{said}");
    (said, table)
}

#[test]
fn a_whole_deal_ends_with_the_true_count() {
    for (own, mano, seed) in [(0, "me", 1), (1, "opponent", 2)] {
        let (said, table) = follow("escoba", own, mano, seed);
        let names = [0, 1].map(|seat| {
            format!(
                "{} for Player {}{}",
                table.scores().unwrap()[seat],
                seat + 1,
                if seat == own { " (you)" } else { "" },
            )
        });
        let total = format!("Points for the deal: {} and {}.", names[0], names[1]);
        assert_has(
            &said,
            &[
                "Who is mano?",
                "Table cards (4",
                "Your cards (3",
                "\nPlay ",
                "  • ",
                "Escobas:",
                "7 of oros",
                "sevens",
                "oros",
                "cards",
                &total,
                "Another deal?",
            ],
        );
        assert_eq!(said.matches("\nPlay ").count(), 18);
    }
}

#[test]
fn every_rule_set_seat_and_family_can_be_followed() {
    for (game, own, answer) in [
        ("escoba:rules=argentina,players=3,target=4", 2, "2"),
        ("escoba:rules=spain,players=4,target=6", 1, "4"),
        ("fevga", 1, "black"),
        ("tavli:target=2", 0, "1"),
        ("english", 1, "white"),
    ] {
        let (said, table) = follow(game, own, answer, 4);
        let ending = said.lines().rev().nth(1).unwrap();
        assert_eq!(
            ending.contains("(you)"),
            table.winners().unwrap().contains(&own),
            "{game}: {ending}"
        );
    }
}

const DEALT: &str = "opponent\n1o 2 copas, sota de bastos\nrey de oros\n7o 3c 12e\n";

#[test]
fn a_mistyped_repeated_or_impossible_card_is_explained_and_asked_again() {
    let said = run(
        &["companion", "escoba"],
        &format!("{DEALT}7 de horos\n1o\n7o\n5e+2c+Ro\n5e+3e\n5e\n3e\nRo\n"),
    )
    .out;
    assert_has(
        &said,
        &[
            "sota of bastos",
            "no card",
            "already on the table",
            "already in a hand",
            "make 17",
            "not on the table",
            "What did the 5 of espadas take?",
            "not on the table",
            "takes rey of oros",
        ],
    );
    assert_has(
        &run(&["companion", "escoba"], "me\n1o 2o 3o 4o 5o\n1o 1o\n").out,
        &["more than the 4", "already on the table", "(4 to go)"],
    );
}

#[test]
fn undo_works_at_every_question_back_to_the_first() {
    let said = run(
        &["companion", "escoba"],
        &format!("{DEALT}4e\n1o\nundo\nundo\n{}", "undo\n".repeat(9)),
    )
    .out;
    assert_has(
        &said,
        &[
            "What else?",
            "What did the 4 of espadas take?",
            "Card played by Player 1",
            "Taken back: Re",
            "Your cards (1",
            "Taken back: 1o",
            "Who is mano?",
            "nothing to take back",
        ],
    );
}

#[test]
fn an_earlier_entry_is_corrected_unless_a_later_one_depends_on_it() {
    let said = run(
        &["companion", "escoba", "--player", "expert"],
        &format!("{DEALT}5e+Ro\nentries\nfix 1 1b\nfix 4 Rb\ninstead 3c\nunseen\n"),
    )
    .out;
    assert_has(
        &said,
        &[
            "4  Ro",
            "1o is now 1b",
            "'5e+Ro' would no longer fit",
            "is now 3c",
            "Unseen (32): 1o 1c",
        ],
    );
}

#[test]
fn a_closed_terminal_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut talk = Talk::start(folder.path(), &["companion", "escoba"]);
    talk.until(" > ");
    DEALT.lines().for_each(|line| drop(talk.answer(line)));
    drop(talk);
    let resumed = run_in(folder.path(), &["companion", "escoba"], "resume\n").out;
    assert_has(&resumed, &["unfinished game", "Table (sum 21)", "7o", "Card played by Player 1"]);
    run_in(folder.path(), &["companion", "escoba"], "me\n1b\n");
    assert_has(
        &run_in(folder.path(), &["companion", "--resume", "companion-escoba.old.json"], "").out,
        &["Table (sum 21)"],
    );
}

#[test]
fn in_backgammon_the_other_side_rolls_or_doubles() {
    let typed = "1\nw 31\n52\n13/8 13/11\n64\ndouble\nquit\n";
    let finished = run(&["companion", "backgammon", "--depth", "1"], typed);
    let story =
        ["Dice of Black, or 'double'", "Black rolls 5-2.", "\nRoll\n", "Play 24/14*", "\nTake\n"];
    assert_has(&finished.out, &story);
}

#[test]
fn yes_and_no_say_whether_the_player_is_mano() {
    let after = |answer: &str| {
        let typed = format!("{answer}\n1o 2o 3o 4o\n5c 6c 7c\n");
        let out =
            common::run(&["companion", "escoba", "--lang", "es", "--nodes", "100"], &typed).out;
        out.split("Partida guardada").next().unwrap().lines().count()
    };
    assert_eq!([after("Sí"), after("si"), after("no")], [after("yo"), after("yo"), after("rival")]);
    assert_ne!(after("yo"), after("rival"));
}
