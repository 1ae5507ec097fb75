//! Positions where a coach's reason is known.

use serde_json::{Value, json};
use tablero::Lang;

fn advise(game: &str, position: &str, why_not: Option<&str>) -> Value {
    let request = json!({"op": "advise", "game": game, "position": position, "why_not": why_not, "nodes": 400_000});
    let reply = tablero::api::answer_line(&request.to_string(), Lang::En);
    assert!(reply["error"].is_null(), "{reply}");
    reply
}

/// The codes that a person is shown before asking for more.
fn shown(of: &Value) -> Vec<&str> {
    let reasons = of["reasons"].as_array().unwrap().iter();
    reasons.take(2).map(|reason| reason["code"].as_str().unwrap()).collect()
}

#[test]
fn a_man_left_to_be_taken_is_lost_for_nothing() {
    let reply = advise("international", "W:W33,46,47,48,49,50:B1,2,3,4,18,23", Some("33-28"));
    let reason = &reply["why_not"]["reasons"][0];
    assert_eq!(reason["code"], "loses_material");
    assert_eq!(reason["text"], "It loses a man for nothing, to 23x32.");
    assert_eq!(reason["facts"]["net"], 1);
    assert_eq!(reason["line"], json!(["33-28", "23x32"]));
    let capture = json!({"kind": "arrow", "from": "23", "to": "32", "tone": "threat"});
    assert!(reason["shapes"].as_array().unwrap().contains(&capture), "{reason}");
}

#[test]
fn an_even_trade_that_makes_a_king_is_a_combination() {
    let position = "B:W29,30,31,33,35,36,40,41,42,44,45,46,50:B1,2,3,4,5,8,11,15,18,19,20,22,27";
    let reason = &advise("international", position, None)["reasons"][0];
    assert_eq!((&reason["code"], &reason["facts"]["square"]), (&json!("king_shot"), &json!("47")));
}

#[test]
fn a_piece_is_not_counted_in_the_middle_of_an_exchange() {
    let reply = advise("english", "W:W19,21,22,23,25,26,27,30,31:B1,2,3,10,11,12,13,14,16", None);
    assert_eq!(reply["choice"], "only_good");
    assert_eq!(shown(&reply)[..2], ["meets_threat", "only_good"], "{reply}");
    assert!(!reply["reasons"].to_string().contains("wins_material"), "{reply}");
}

#[test]
fn a_threat_is_found_by_passing() {
    let position = "B:W13,19,20,21,23,24,25,27,29,30,31,32:B1,2,3,6,7,8,9,10,11,12,14,18";
    let reply = advise("english", position, None);
    assert_eq!(reply["move"], "1-5");
    assert_eq!(
        reply["reasons"][0]["text"],
        "It meets the threat of 21-17, which would win 2 for 1."
    );
}

#[test]
fn a_lost_game_is_called_lost() {
    let reply = advise("english", "B:W14,19,20,23,25,27,28,29,31:B3,5,7,8,11,12,13,18,22", None);
    assert_eq!(shown(&reply)[0], "lost_game", "{reply}");
    assert!(reply["expected_score"].as_f64() < Some(0.2), "{reply}");
}

#[test]
fn a_fork_under_an_opposing_threat_is_not_recommended() {
    let reply = advise("connect4", "56444344335727774772211223", None);
    let reason = &reply["reasons"][0];
    assert!(reason["code"] == "four_three" && reason["facts"]["then"] == "c5", "{reply}");
}

#[test]
fn shots_are_no_reason_when_the_best_play_leaves_more() {
    let reply = advise("portes", "B:W24,13x6,8x3,6x5:B24x2,13x5,8x2,6x4,2x2:D21", Some("6/4 2/1"));
    let asked = &reply["why_not"];
    assert!(shown(asked).iter().any(|code| ["breaks_point", "buries"].contains(code)), "{asked}");
    assert!(!shown(asked).contains(&"shots"), "{asked}");
}

#[test]
fn a_plain_card_is_laid_to_keep_the_seven_and_the_oro() {
    let reply = advise("escoba", "hand=2b,3o,7b table=Cb,Ro", None);
    assert_eq!(reply["spoken"], "the 2 of bastos");
    let reason = &reply["reasons"][0];
    assert_eq!(
        (&reason["code"], &reason["facts"]["cards"]),
        (&json!("keeps"), &json!(["3o", "7b"]))
    );
}

#[test]
fn facts_are_the_same_in_every_language_and_a_diagram_draws_the_shapes() {
    let position = "W:W33,46,47,48,49,50:B1,2,3,4,18,23";
    let ask = |mut request: Value, lang| {
        (request["game"], request["position"]) = (json!("international"), json!(position));
        tablero::api::answer_line(&request.to_string(), lang)
    };
    let advice = json!({"op": "advise", "why_not": "33-28", "depth": 6});
    let [english, greek] =
        [Lang::En, Lang::El].map(|lang| ask(advice.clone(), lang)["why_not"]["reasons"][0].clone());
    assert_eq!(english["facts"], greek["facts"]);
    assert_ne!(english["text"], greek["text"]);

    let svg = |shapes: &Value| ask(json!({"op": "diagram", "shapes": shapes}), Lang::En);
    let arrows = |reply: Value| reply["svg"].as_str().unwrap().matches("rotate(").count();
    assert_eq!(arrows(svg(&english["shapes"])), arrows(svg(&json!([]))) + 2);
    let refusal = svg(&json!([{"kind": "cell", "from": "51", "tone": "good"}]));
    assert!(refusal["error"]["message"].as_str().unwrap().contains("\"51\""), "{refusal}");
    assert!(svg(&json!([{"kind": "arrow", "from": "5", "tone": "good"}]))["error"].is_object());
}
