//! Lessons, diagrams and drawn trees.

mod common;

use common::{ask, assert_refused, column, text};
use serde_json::{Value, json};

/// How many elements of a kind an SVG has. It must be well formed.
fn elements(svg: &Value, kind: &str) -> usize {
    roxmltree::Document::parse(&text(svg))
        .unwrap()
        .descendants()
        .filter(|node| node.has_tag_name(kind))
        .count()
}

fn lesson(game: &str) -> String {
    column(&ask(json!({"op": "rules", "game": game}))["rules"], "").join(" ")
}

#[test]
fn every_game_has_a_lesson_with_a_diagram_in_every_language() {
    for game in column(&ask(json!({"op": "games"}))["games"], "name") {
        let lessons =
            ["en", "es", "el"].map(|lang| ask(json!({"op": "rules", "game": game, "lang": lang})));
        for lesson in &lessons {
            let rules = column(&lesson["rules"], "");
            assert!(
                rules.len() >= 4
                    && rules
                        .iter()
                        .all(|rule| !rule.contains(['{', '\n']) && !rule.starts_with("rule-")),
                "{lesson}"
            );
            assert!(
                elements(&lesson["svg"], "circle") + elements(&lesson["svg"], "path") >= 4,
                "{game}"
            );
        }
        assert!(
            lessons[0]["rules"] != lessons[1]["rules"]
                && lessons[0]["rules"] != lessons[2]["rules"]
        );
    }
}

#[test]
fn a_lesson_follows_the_options() {
    let pairs = [
        ("mnk", "mnk:misere=true", "line loses"),
        ("gomoku", "gomoku:rule=exact", "does not count"),
        ("morris:flying=false", "morris", "flies"),
        ("checkers", "checkers:blocked=count", "more pieces win"),
        ("russian", "poddavki", "left wins"),
        ("portes", "portes:doubles=2", "gives 2 steps"),
        ("portes", "tavli", "the mother"),
        ("escoba", "escoba:rules=argentina", "you must take"),
    ];
    for (without, with, words) in pairs {
        assert!(lesson(with).contains(words) && !lesson(without).contains(words), "{with}");
    }
}

#[test]
fn the_lessons_use_the_games_own_words() {
    for (lang, game, words) in [
        ("es", "escoba", &["baza", "mano"][..]),
        ("es", "spanish", &["dama", "comer"]),
        ("el", "plakoto", &["πόρτα", "μάνα", "πλακών", "μάζεμα"]),
    ] {
        let lesson = ask(json!({"op": "rules", "game": game, "lang": lang}))["rules"]
            .to_string()
            .to_lowercase();
        assert!(words.iter().all(|word| lesson.contains(word)), "{lesson}");
    }
}

#[test]
fn a_diagram_draws_each_piece_and_marks_the_last_move() {
    let circles = |moves: &[&str]| {
        elements(
            &ask(json!({"op": "diagram", "game": "tictactoe", "moves": moves}))["svg"],
            "circle",
        )
    };
    assert_eq!([circles(&[]), circles(&["a1"]), circles(&["a1", "b2"])], [0, 2, 3]);
}

#[test]
fn a_tree_names_what_was_cut_and_counts_both_searches() {
    let leaves = json!([[3, 12, 8], [2, 4, 6], [14, 5, 2]]);
    let reply = ask(json!({"op": "tree", "leaves": leaves, "format": "svg"}));
    assert_eq!(
        (&reply["minimax"], &reply["alphabeta"]),
        (&json!({"nodes": 13, "leaves": 9}), &json!({"nodes": 11, "leaves": 7}))
    );
    assert_eq!(reply["tree"]["children"][1]["cut_moves"], json!([1, 2]));
    assert_eq!((elements(&reply["svg"], "path"), elements(&reply["svg"], "rect")), (4, 1 + 7));
    let dot = text(
        &ask(json!({"op": "tree", "leaves": leaves, "format": "DOT", "algorithm": "minimax"}))["dot"],
    );
    assert_eq!((dot.matches("->").count(), dot.matches("dashed").count()), (12, 0));
    assert_refused(
        &ask(json!({"op": "tree", "leaves": leaves, "format": "png"})),
        "bad_request",
        "png",
    );
}

#[test]
fn a_drawn_tree_has_chance_nodes_and_keeps_to_its_cap() {
    let dice = ask(
        json!({"op": "tree", "game": "portes", "position": "W:W6,5:B3,2:D21", "depth": 2, "format": "svg"}),
    );
    assert_eq!(
        elements(&dice["svg"], "ellipse"),
        dice["tree"]["children"].as_array().unwrap().len()
    );
    let large =
        ask(json!({"op": "tree", "game": "tictactoe", "algorithm": "minimax", "format": "dot"}));
    assert_eq!(
        (text(&large["dot"]).matches("shape=").count(), &large["nodes"]),
        (1 + 9 + 72, &json!(549_946))
    );
    assert!(text(&large["dot"]).contains("at most 200 nodes"));
}
