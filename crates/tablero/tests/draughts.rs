//! The rules that tell the draughts variants apart.

mod common;

use common::{advise, after, ask, assert_refused, codes, legal, moves};
use rand::seq::IndexedRandom;
use serde_json::json;
use tablero::{Table, Turn};
use tablero_core::random::stream;

#[test]
fn perft_from_the_start_has_the_published_counts() {
    for (game, depth, nodes) in [
        ("english", 9, 3_963_680),
        ("international", 8, 6_483_961),
        ("brazilian", 9, 4_431_766),
        ("pool", 9, 4_570_534),
        ("russian", 9, 4_570_586),
        ("spanish", 9, 3_860_866),
        ("italian", 9, 3_860_875),
        ("turkish", 6, 931_312),
    ] {
        assert_eq!(
            ask(json!({"op": "perft", "game": game, "depth": depth}))["nodes"],
            nodes,
            "{game}"
        );
    }
}

#[test]
fn counting_in_bulk_equals_listing_the_moves() {
    for game in
        ["english", "checkers:size=14", "international", "russian", "spanish", "italian", "turkish"]
    {
        for seed in 0..12 {
            let mut table = Table::new(game, None, 0).unwrap();
            let mut rng = stream(seed, 0);
            while table.turn() != Turn::Over && table.events().len() < 300 {
                let legal = table.legal_moves();
                assert_eq!(
                    ask(
                        json!({"op": "perft", "game": game, "position": table.position(), "depth": 1})
                    )["nodes"],
                    legal.len()
                );
                table.play(legal.choose(&mut rng).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn each_variant_chooses_among_captures_in_its_own_way() {
    assert_eq!(legal("english", "W:W21,K28:B17,24"), "21x14, 28x19");
    assert_eq!(legal("checkers", "W:W21,K28:B17,24"), "28x19");
    assert_eq!(legal("russian", "W:Wa3,h2:Bb4,d6,g3"), "a3xc5xe7, h2xf4");
    assert_eq!(legal("brazilian", "W:Wa3,h2:Bb4,d6,g3"), "a3xc5xe7");
    assert_eq!(legal("czech", "W:Wa3,h2:Bb4,d6,g3"), "a3xc5xe7, h2xf4");
    assert_eq!(legal("czech", "W:Wa3,Kh2:Bb4,c7"), "h2xb8");
    assert_eq!(legal("czech", "W:Wd4:Bc3"), "d4-c5, d4-e5");
    assert_eq!(legal("spanish", "W:W1,4:B5,K7"), "4x11");
    assert_eq!(legal("italian", "W:W22:BK18,1"), "22-19");
    assert_eq!(legal("italian", "W:W21,K24:B18,20"), "24x15");
}

#[test]
fn the_far_row_in_mid_chain_ends_crowns_or_is_passed() {
    assert_eq!(after("english", "B:W26,27:B22", &["22x31"])["position"], "W:W27:BK31");
    assert_eq!(legal("russian", "W:Wf6:Be7,b6"), "f6xd8xa5");
    assert_eq!(after("brazilian", "W:Wf6:Be7,c7,h2", &["f6xb6"])["position"], "B:Wb6:Bh2");
    assert_eq!(
        after("turkish", "W:Wd6,a2:Bd7,e8,h4,h5", &["d6xf8"])["position"],
        "B:Wa2,Kf8:Bh4,h5"
    );
}

#[test]
fn a_short_capture_is_read_only_where_it_is_unambiguous() {
    let position = "W:W30:B26,18,25,17,1";
    assert_eq!(legal("english", position), "30x21x14, 30x23x14");
    assert_refused(&after("english", position, &["30x14"]), "illegal_move", "30x21x14");
    assert_refused(&after("english", position, &["30x23"]), "illegal_move", "must be finished");
    assert_eq!(after("english", "W:W30:B26,18,1", &["30:14"])["position"], "B:W14:B1");
    assert_refused(
        &after("english", "W:W30,32:B26", &["32-28"]),
        "illegal_move",
        "compulsory: 30x23",
    );
}

#[test]
fn a_blocked_side_loses_is_counted_or_wins() {
    let blocked = "B:W29,30,32:B25,28";
    assert_eq!(moves("checkers", blocked)["result"]["scores"], json!([-1.0, 1.0]));
    assert_eq!(
        moves("checkers:blocked=count", "B:W29,30:B21,25")["result"]["scores"],
        json!([0.0, 0.0])
    );
    assert_eq!(
        moves("checkers:blocked=count", "B:WK29,30:B21,25")["result"]["scores"],
        json!([-1.0, 1.0])
    );
    assert_eq!(moves("checkers:blocked=count", "B:W32:B28")["result"]["scores"], json!([0.0, 0.0]));
    assert_eq!(moves("poddavki", "W:W:Ba7")["result"]["scores"], json!([1.0, -1.0]));
}

#[test]
fn the_third_occurrence_of_a_position_draws() {
    let shuffle = ["1-5", "32-28", "5-1", "28-32"].repeat(2);
    assert!(after("english", "B:WK32:BK1", &shuffle[..7])["result"].is_null());
    assert_eq!(after("english", "B:WK32:BK1", &shuffle)["result"]["scores"], json!([0.0, 0.0]));
}

#[test]
fn fen_is_read_as_it_is_written_in_files_and_checked() {
    assert_eq!(moves("english", "[FEN \"b:B1-3, k9:w 30,29.\"]")["position"], "B:W29,30:B1,2,3,K9");
    assert_eq!(moves("russian", "W:W29:B4")["position"], "W:Wa1:Bh8");
    for (game, fen, words) in [
        ("english", "B:W33:B1", "1 to 32"),
        ("russian", "W:Wa2:Bh8", "no playing square"),
        ("english", "B:W9:B9", "two pieces"),
        ("english", "B:W2:B9", "crowning row"),
        ("english", "B:W32:B1-13", "at most 12"),
        ("english", "B:W32", "side to move"),
        ("international", "W:B:W33,38:B12,18", "turn twice, as 'W:B'"),
    ] {
        assert_refused(&after(game, fen, &[]), "bad_position", words);
    }
}

#[test]
fn a_lattice_with_billions_of_chains_is_refused_at_once() {
    let lattice = "bdfhjln"
        .chars()
        .flat_map(|file| (2..15).step_by(2).map(move |rank| format!("{file}{rank}")));
    let position = format!("W:WKa1:B{}", lattice.collect::<Vec<_>>().join(","));
    assert_refused(&after("checkers:size=16", &position, &[]), "limit", "too many ways");
}

#[test]
fn the_plain_heuristic_counts_men_and_kings() {
    // After any move White has a man and a king; the king is worth most off the edge.
    let advice = advise("english", "W:WK29,24:B1", json!({"player": "minimax:depth=1"}));
    assert_eq!(
        (&advice["move"], &advice["value"], &advice["candidates"][1]["value"]),
        (&json!("29-25"), &json!(150.0), &json!(125.0))
    );
}

#[test]
fn a_shot_is_found_and_named() {
    let advice = advise("english", "W:W19,21,24,28:B10,12,13", json!({"nodes": 100_000}));
    assert_eq!((&advice["move"], &advice["exact"]), (&json!("19-16"), &json!(true)), "{advice}");
    assert!(codes(&advice).contains(&"forced_win".to_owned()), "{advice}");
    assert_eq!(advice["reasons"][0]["code"], "shot");
}
