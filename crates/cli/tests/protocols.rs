//! Hub, Gomocup and DXP as other programs really speak them, and the arena's clocks.
#![cfg(unix)]

mod common;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use common::{PROGRAM, Talk, assert_has, json_in, run};
use serde_json::{Value, json};

fn hub(commands: &str) -> Talk {
    let mut engine = Talk::start(".".as_ref(), &["engine", "international", "--protocol", "hub"]);
    engine.send(commands);
    engine
}

#[test]
fn hub_plays_on_past_a_draw_that_nobody_has_claimed() {
    let position = format!("pos=WB{}b{}w{}W", "e".repeat(13), "e".repeat(20), "e".repeat(13));
    let shuffle = "50-44 1-7 44-50 7-1 ".repeat(2);
    for rest in ["", "50-44 1-7"] {
        let mut engine =
            hub(&format!("pos {position} moves=\"{shuffle}{rest}\"\nlevel depth=3\ngo think"));
        let answer = engine.until("done") + &engine.until("\n");
        assert!(answer.contains("done move=") && !answer.contains("error"), "{answer}");
    }
}

#[test]
fn hub_reports_each_depth_with_its_line_and_names_a_move_to_ponder_on() {
    let mut engine = hub("pos\nlevel infinite\ngo analyze");
    let heard = engine.until("depth=5") + &engine.until("\n");
    assert_has(&heard, &["depth=1 ", "depth=2 ", "depth=3 ", "depth=4 ", "depth=5 "]);
    assert!(heard.rsplit("pv=").next().unwrap().split(' ').count() >= 5, "{heard}");
    engine.send("stop");
    engine.until("done move=");
    assert!(engine.until("\n").contains(" ponder="));
    engine.send("level depth=1\ngo think");
    engine.until("done move=");
    assert!(engine.until("\n").contains(" ponder="));
}

fn gomocup(commands: &str) -> Vec<String> {
    let finished = run(&["engine", "gomoku", "--protocol", "gomocup"], commands);
    finished.out.lines().map(str::to_owned).collect()
}

#[test]
fn gomocup_refuses_another_rule_at_the_next_command_and_plays_no_move_under_it() {
    let answers = gomocup(
        "START 15\nINFO rule 4\nABOUT\nBEGIN\nTURN 1,1\nINFO rule 0\nINFO max_node 50\nBEGIN\n",
    );
    let starts: Vec<&str> = answers.iter().map(|answer| &answer[..2]).collect();
    assert_eq!(starts, ["OK", "na", "ER", "ER", "7,"]);
}

#[test]
fn gomocup_takes_any_stones_on_a_board() {
    let four = "5,5,2\r6,5,2\r7,5,2\r8,5,2\r4,5,1\r";
    assert_eq!(
        gomocup(&format!("START 20\rINFO max_node 500\rBOARD\r{four}DONE\r")),
        ["OK", "9,5"]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn gomocup_keeps_within_max_memory() {
    // Without the setting, so long a turn would map 128 MB and be refused it.
    let script = "ulimit -d 81920; printf 'START 20\\nINFO timeout_turn 60000\\nINFO max_memory 83886080\\nINFO max_depth 64\\nBOARD\\n1,1,1\\n2,1,1\\n3,1,1\\n4,1,1\\n0,1,2\\nDONE\\n' | \"$0\" engine gomoku --protocol gomocup";
    let output = Command::new("sh").args(["-c", script, PROGRAM]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "OK\n5,1\n");
}

#[test]
fn under_a_name_for_piskvork_the_program_is_a_gomocup_engine() {
    let folder = tempfile::tempdir().unwrap();
    let brain = folder.path().join("pbrain-tablero");
    std::os::unix::fs::symlink(PROGRAM, &brain).unwrap();
    let mut child =
        Command::new(brain).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"START 15\r\nEND\r\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"OK\n");
}

/// Takes the first free cell. Only `RESTART` clears its stones, and it ends if it is told of one twice.
/// `$1` is put before its moves, and `$2` ends its lines.
const TEMPLATE_BRAIN: &str = r#"
say() { printf "%s$end" "$1"; }
put() { case "$taken" in *" $1 "*) exit 1;; esac; taken="$taken$1 "; }
move() {
    for y in 0 1 2 3 4 5 6; do for x in 0 1 2 3 4 5 6; do
        case "$taken" in *" $x,$y "*) continue;; esac
        [ -n "$before" ] || put "$x,$y"
        say "$before$x,$y"; return
    done; done
}
before=$1; end=$2; taken=' '
while read -r word rest; do case $word in
    START) say OK;; RESTART) taken=' '; say OK;; BEGIN|DONE) move;; TURN) put "$rest"; move;;
    PLAY) put "$rest"; say "$rest";; [0-9]*) put "${word%,*}";; END) exit;;
esac; done
"#;

fn play_against(script: &str, game: &str, engine: &str, flags: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("engine.sh"), script).unwrap();
    json_in(folder.path(), &[&["match", game, engine, "random", "--threads", "1"], flags].concat())
}

#[test]
fn a_gomocup_brain_may_keep_its_stones_suggest_its_moves_and_end_lines_with_a_return() {
    for arguments in [r"'' '\n'", r"'SUGGEST ' '\n'", r"'' '\r'"] {
        for plies in ["0", "3"] {
            let engine = format!("gomocup:sh engine.sh {arguments}");
            let flags = ["--games", "4", "--opening-plies", plies, "--time-ms", "20000"];
            let pairing =
                &play_against(TEMPLATE_BRAIN, "gomoku:size=7", &engine, &flags)["pairings"][0];
            assert_eq!(
                [&pairing["games"], &pairing["forfeits"]],
                [&json!(4), &json!([{}, {}])],
                "{arguments}"
            );
        }
    }
}

/// Plays the first legal move after a twentieth of a second.
const SLOW_ENGINE: &str = r#"
while read -r word rest; do case $word in
    ugi) echo 'option name LegalMoves type check'; echo ugiok;; isready) echo readyok;;
    go) sleep 0.05; set -- ${rest#*searchmoves}; echo "bestmove $1";;
esac; done
"#;

#[test]
fn an_empty_clock_loses_whatever_the_grace() {
    let flags = ["--games", "2", "--clock", "0.12", "--grace-ms", "60000"];
    let report = play_against(SLOW_ENGINE, "gomoku", "ugi:sh engine.sh", &flags);
    assert_eq!(report["pairings"][0]["forfeits"][0], json!({"timeout": 2}));
}

#[test]
fn overruns_within_the_grace_are_counted() {
    let flags = ["--games", "2", "--time-ms", "5", "--grace-ms", "60000"];
    let report = play_against(SLOW_ENGINE, "tictactoe", "ugi:sh engine.sh", &flags);
    assert_eq!(report["pairings"][0]["forfeits"], json!([{}, {}]));
    assert_eq!(report["overruns"][0]["player"], "ugi:sh engine.sh");
    assert!(report["overruns"][0]["moves"].as_u64() >= Some(3), "{report}");
}

#[test]
fn dxp_accepts_a_fraction_of_a_minute() {
    let args =
        ["engine", "international", "--protocol", "dxp", "--port", "0", "--player", "level:1"];
    let mut engine = Talk::start(".".as_ref(), &args);
    let listening =
        BufReader::new(engine.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let mut link = TcpStream::connect(listening.rsplit(' ').next().unwrap()).unwrap();
    write!(link, "R01{:32}Z0.5075A\0M0.25322800\0", "peer").unwrap();
    let mut messages = BufReader::new(link).split(0).map(Result::unwrap);
    assert!(messages.next().unwrap().ends_with(b"0"));
    assert!(messages.next().unwrap().starts_with(b"M"));
}
