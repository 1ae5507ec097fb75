//! Files of games, however they were saved and however they are cut into blocks.

mod common;

use common::ask;
use serde_json::{Value, json};
use tablero::Lang;
use tablero::api::{Request, read_each};

const FILES: [&str; 4] = [
    include_str!("fixtures/annotated.pdn"),
    include_str!("fixtures/match.mat"),
    include_str!("fixtures/match.sgf"),
    include_str!("fixtures/record-1.json"),
];

fn read(text: &str) -> Value {
    ask(json!({"op": "read", "text": text}))["games"].take()
}

#[test]
fn line_ends_marks_spaces_and_a_title_change_nothing() {
    for clean in FILES {
        let expected = read(clean);
        assert!(expected[0]["moves"][0].is_string());
        for varied in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  \n\n"),
            clean.replace(' ', "\u{a0}"),
            format!("\u{feff}{clean}"),
            format!("Club night, round two\n\n{clean}"),
        ] {
            assert_eq!(read(&varied), expected, "{varied}");
        }
    }
}

#[test]
fn blocks_of_any_size_give_the_same_games_and_the_same_lines() {
    for (clean, damaged) in
        FILES.into_iter().zip(["1. 1-2 *", "Game 9\n1) 31: 1/2", "(;GM[6];W[99])", "{\"game\""])
    {
        let each = read(clean).as_array().unwrap().len();
        let copies = 300_000 / clean.len();
        let text = clean.repeat(copies) + damaged + "\n" + clean;
        let mut whole = read(&text);
        let fault = whole[each * copies]["error"]["message"].take();
        let line = clean.lines().count() * copies + damaged.lines().count();
        assert!(fault.as_str().unwrap().contains(&format!("ine {line}")), "{fault} {line}");
        assert_eq!(whole.as_array().unwrap().len(), each * (copies + 1) + 1);

        let letters = text.chars().collect::<Vec<_>>();
        let mut games = Vec::new();
        let blocks = letters.chunks(9973).map(|block| Ok(String::from_iter(block)));
        read_each(&Request::new("read"), Lang::En, blocks, |game| games.push(json!(game))).unwrap();
        assert_eq!(games[each * copies]["error"]["message"].take(), fault);
        assert!(whole == json!(games));
    }
}
