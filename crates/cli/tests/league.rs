//! Leagues: their rosters, their files, and going on after a kill or a change.
#![cfg(unix)]

mod common;

use std::collections::BTreeSet;
use std::path::Path;

use common::{Talk, assert_has, json_in, run_in, write};
use serde_json::Value;

const LEAGUE: [&str; 4] = ["league", "roster.toml", "--out", "out"];
const TERMS: &str = "game = \"tictactoe\"\ngames = 2\ngrace_ms = 60000\n";
/// A bot that plays the first move that it is offered.
const FIRST: &str =
    r#"while read -r line; do rest=${line#*\"move\":\"}; echo "${rest%%\"*}"; done"#;

fn entry(name: &str, player: &str) -> String {
    format!("\n[[players]]\nname = {name:?}\nplayer = {player:?}\n")
}

/// A roster of bots with these numbers, each in a file of its own.
fn enrol(folder: &Path, terms: &str, numbers: impl Iterator<Item = usize>) {
    let mut roster = terms.to_owned();
    for number in numbers {
        if !folder.join(format!("{number}.sh")).exists() {
            write(folder, &format!("{number}.sh"), FIRST);
        }
        roster += &entry(&format!("bot {number}"), &format!("json:sh {number}.sh"));
    }
    write(folder, "roster.toml", &roster);
}

fn read(folder: &Path, name: &str) -> String {
    std::fs::read_to_string(folder.join("out").join(name)).unwrap_or_default()
}

/// Each game's players and number. None may be there twice.
fn games(folder: &Path) -> BTreeSet<String> {
    let lines: Vec<Value> = read(folder, "results.jsonl")
        .lines()
        .skip(1)
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let games: BTreeSet<String> =
        lines.iter().map(|line| format!("{} {}", line["entries"], line["game"]["index"])).collect();
    assert_eq!(games.len(), lines.len());
    games
}

#[test]
#[ignore = "slow"]
fn thirty_bots_are_killed_gain_another_and_finish_with_no_game_played_twice() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let terms = format!("{TERMS}review_nodes = 0\n");
    enrol(folder, &terms, 0..30);
    let running = Talk::start(folder, &LEAGUE);
    while read(folder, "results.jsonl").lines().count() < 100 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    drop(running);
    let killed = read(folder, "results.jsonl");
    let whole_lines = &killed[..killed.rfind('\n').unwrap()];

    enrol(folder, &terms, (0..31).rev());
    let outcome = json_in(folder, &LEAGUE);
    assert!(read(folder, "results.jsonl").starts_with(whole_lines));
    assert!(outcome["games"] == 31 * 30 && outcome["played"].as_u64() < Some(31 * 30 - 90));
    assert_eq!(games(folder).len(), 31 * 30);
    assert!(outcome["standings"].as_array().unwrap().iter().all(|row| row["games"] == 60));
    assert_eq!(read(folder, "standings.csv").lines().count(), 32);
}

#[test]
fn only_a_changed_bot_plays_again_and_other_terms_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    enrol(folder, TERMS, 0..4);
    let played = || json_in(folder, &LEAGUE)["played"].take();
    assert_eq!([played(), played()], [12, 0]);
    write(folder, "2.sh", &format!("# mended\n{FIRST}"));
    assert_eq!([played(), json_in(folder, &LEAGUE)["games"].take()], [6, 12]);
    enrol(folder, &TERMS.replace("games = 2", "games = 4"), 0..3);
    assert_eq!(played(), 6);
    assert_eq!(
        json_in(folder, &["read", "out/results.jsonl"])["games"].as_array().unwrap().len(),
        24
    );

    let before = read(folder, "results.jsonl");
    enrol(folder, &format!("{TERMS}time_ms = 7"), 0..3);
    assert!(run_in(folder, &LEAGUE, "").err.contains("another game, time_ms"));
    assert_eq!(read(folder, "results.jsonl"), before);
}

#[test]
fn a_swiss_league_keeps_its_rounds_when_someone_comes_late() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let terms = format!("{TERMS}format = \"swiss\"\nrounds = 3\nlevels = [1, 9]\n");
    enrol(folder, &terms, 0..6);
    let outcome = json_in(folder, &LEAGUE);
    assert!(outcome["games"] == 24 && outcome["standings"][0]["name"] == "level:9", "{outcome}");
    let before = games(folder);
    enrol(folder, &terms, 0..7);
    assert_eq!(json_in(folder, &LEAGUE)["played"], 6);
    assert!(games(folder).difference(&before).all(|game| game.contains("bot 6#")));
}

#[test]
fn names_stay_text_and_faults_reach_the_page_and_the_log() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::create_dir(folder.join("own")).unwrap();
    write(folder, "own/bot.sh", "echo '</script><i>oops' >&2; exit 1");
    let roster = [
        "\u{feff}",
        TERMS,
        &entry("=1+1, \"Ñ\"", "best"),
        &entry("../<b>up</b>", "json:sh bot.sh"),
        "folder = \"own\"\n",
    ];
    write(folder, "roster.toml", &roster.concat().replace('\n', "\r\n"));
    let finished = run_in(folder, &LEAGUE, "");
    assert!(finished.err.contains("no sandbox"));
    assert_has(&finished.out, &["2 × crash", "1. =1+1", "100.0%", "2. ../<b>up</b>"]);
    assert_has(
        &read(folder, "standings.csv"),
        &["place,name,", "\n1,\"'=1+1, \"\"Ñ\"\"\",", "\n2,../<b>up</b>,"],
    );
    let page = read(folder, "index.html");
    assert!(
        page.contains("&lt;b&gt;up")
            && page.contains("i>oops")
            && !page.contains("<i>")
            && !page.contains("<b>up")
    );
    assert_has(
        &read(folder, "logs/%2E.%2F%3Cb%3Eup%3C%2Fb%3E.log"),
        &["Game 1 against =1+1", "oops", "status 1"],
    );
}

#[test]
fn forfeits_score_nothing_at_any_seat_and_are_played_again_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::create_dir(folder.join("own")).unwrap();
    write(folder, "own/bot.sh", &format!("[ -e ../mended ] || exit\n{FIRST}"));
    let terms = TERMS.replace("tictactoe", "escoba:players=3");
    write(
        folder,
        "roster.toml",
        &format!("{terms}levels = [1]\n{}folder = \"own\"", entry("zed", "json:sh bot.sh")),
    );
    let last = json_in(folder, &LEAGUE)["standings"][1].take();
    assert!(last["score"] == 0.0 && last["forfeits"]["crash"] == 3, "{last}");
    write(folder, "mended", "");
    assert_eq!(json_in(folder, &[&LEAGUE[..], &["--replay-forfeits"]].concat())["played"], 3);
    let again = json_in(folder, &LEAGUE);
    assert!(again["played"] == 0 && !again.to_string().contains("crash"), "{again}");
    write(folder, "own/helper.py", "");
    assert_eq!(json_in(folder, &LEAGUE)["played"], 3);
}

#[test]
fn another_page_in_the_folder_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    enrol(folder.path(), TERMS, 0..2);
    std::fs::create_dir(folder.path().join("out")).unwrap();
    write(folder.path(), "out/index.html", "mine");
    assert_eq!(run_in(folder.path(), &LEAGUE, "").code, Some(2));
    assert_eq!(read(folder.path(), "index.html"), "mine");
}

#[test]
fn a_log_stops_growing() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "loud.sh", &FIRST.replace("do rest", "do seq 30000 >&2; rest"));
    let roster = format!(
        "{}levels = [1]\n{}",
        TERMS.replace("= 2", "= 40"),
        entry("loud", "json:sh loud.sh")
    );
    write(folder.path(), "roster.toml", &roster);
    assert_eq!(json_in(folder.path(), &LEAGUE)["standings"][0]["forfeits"], serde_json::json!({}));
    let log = read(folder.path(), "logs/loud.log");
    assert!(log.len() < 300_000 && log.matches("This log is full").count() == 1);
}

#[test]
fn a_bad_roster_names_its_line_and_runs_nothing() {
    let good = format!("{TERMS}{}{}", entry("a", "json:touch ran"), entry("b", "random"));
    for (sound, faulty, line, cause) in [
        ("tictactoe", "tictac", 1, "Did you mean"),
        ("games = 2", "games = 0", 2, "games"),
        ("games = 2", "games = \"two\"", 2, "two"),
        ("games = 2", "gmaes = 2", 2, "gmaes"),
        ("games = 2", "levels = [11]", 2, "level"),
        ("games = 2", "rounds = 2", 2, "swiss"),
        ("[[players]]", "[[player]]", 5, "starts with the line [[players]]"),
        ("\"random\"", "“random”", 11, "straight quotes"),
        ("\"random\"", "\"random\"\ntime_ms = 5", 12, "above the first"),
        ("\"random\"", "\"python3 bot.py\"", 11, "'json:python3 bot.py'"),
        ("\"b\"", "\"A\"", 10, "twice"),
        ("\"b\"", "\"\"", 10, "characters"),
        ("\"b\"", "\"b", 10, "string"),
        ("\"random\"", "\"expert\"", 11, "Escoba"),
        ("\"random\"", "\"json:./absent\"", 11, "absent"),
        ("\"random\"", "\"random\"\nfiles = [\"absent.py\"]", 12, "absent.py"),
        ("player = \"random\"", "", 9, "player"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), "roster.toml", &good.replace(sound, faulty));
        let finished = run_in(folder.path(), &LEAGUE, "");
        assert_has(&finished.err, &[&format!("roster.toml, line {line}: "), cause]);
        assert!(finished.code == Some(2) && folder.path().read_dir().unwrap().count() == 1);
    }
}

#[test]
fn version_1_of_a_league_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let results = include_str!("fixtures/league-1/results.jsonl");
    std::fs::create_dir(folder.path().join("out")).unwrap();
    write(folder.path(), "out/results.jsonl", results);
    write(folder.path(), "out/rounds.jsonl", include_str!("fixtures/league-1/rounds.jsonl"));
    enrol(
        folder.path(),
        &format!("{TERMS}format = \"swiss\"\nrounds = 1\nlevels = [1, 9]\n"),
        0..2,
    );
    let outcome = json_in(folder.path(), &LEAGUE);
    assert!(outcome["games"] == 4 && read(folder.path(), "results.jsonl") == results, "{outcome}");
}

#[test]
fn the_live_page_is_only_for_this_machine() {
    let folder = tempfile::tempdir().unwrap();
    enrol(folder.path(), TERMS, 0..2);
    let mut running =
        Talk::start(folder.path(), &[&LEAGUE[..], &["--serve", "--port", "0"]].concat());
    running.until("http://127.0.0.1:");
    let url = format!("http://127.0.0.1:{}", running.until(" ").trim());
    running.until("2. bot");
    let news: Value =
        ureq::get(format!("{url}/news/0/1")).call().unwrap().body_mut().read_json().unwrap();
    assert!(
        news["games"].as_array().unwrap().len() == 1
            && news["tables"].as_str().unwrap().contains("All 2 games")
    );
    assert!(matches!(
        ureq::get(&url).header("Host", "other.test").call(),
        Err(ureq::Error::StatusCode(403))
    ));
    assert!(matches!(
        ureq::get(format!("{url}/results.jsonl")).call(),
        Err(ureq::Error::StatusCode(404))
    ));
    running.signal("-INT");
    assert!(running.0.wait().unwrap().success());
}
