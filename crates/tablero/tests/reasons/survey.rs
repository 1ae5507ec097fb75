//! Going through games, and checking all that is said along the way.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::IndexedRandom;
use tablero::{Budget, Choice, Lang, Reason, Table, Turn};
use tablero_core::random::stream;

use crate::{Case, Claim, Facts, ideas, material, search};

const POSITIONS: usize = 1000;
const SAMPLED_POSITIONS: usize = 120;
/// One position in so many has every idea checked, whatever its weight.
const THOROUGH: usize = 5;
const NODES: u64 = 1500;
/// Reasons that say nothing of the move itself.
const VAGUE: [&str; 9] = [
    "scores_highest",
    "best_in_playouts",
    "at_random",
    "hunch",
    "indifferent",
    "piles_unknown",
    "still_open",
    "no_single_idea",
    "falls_behind",
];
const TEXTS: [&str; 4] = [
    include_str!("../../locales/en/reasons.ftl"),
    include_str!("../../locales/en/reasons-draughts.ftl"),
    include_str!("../../locales/en/reasons-tavli.ftl"),
    include_str!("../../locales/en/reasons-escoba.ftl"),
];

/// How much of a survey is made. A sample is too small to bring up every reason.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Sample,
    Whole,
}

/// Whether a claim holds, or `None` if it is too deep to check.
type Check = fn(&Claim) -> Option<bool>;

struct Survey {
    check: Check,
    confirmed: BTreeMap<&'static str, usize>,
    failures: Vec<String>,
    /// The best player's free choices, and those of them with a reason that is not vague.
    choices: usize,
    concrete: usize,
}

impl Survey {
    fn verify(&mut self, claim: &Claim) {
        let Claim { case, mv, reason } = claim;
        let id = reason.message.id;
        let holds = match id.split_once('-').unwrap().0 {
            "search" => search::check(claim),
            "material" => material::check(claim),
            _ => (self.check)(claim),
        };
        if holds == Some(false) {
            let Case { game, position, player, .. } = case;
            self.failures.push(format!(
                "{game} '{position}' {player} {mv}: {} {:?}",
                reason.message, reason.line
            ));
        }
        *self.confirmed.entry(id).or_default() += usize::from(holds.is_some());
        claim.quoted().inspect(|quoted| self.verify(quoted));
    }

    /// Checks reasons as they are given out: worded, drawn on the scene, and with legal lines.
    fn verify_all(&mut self, case: &Case, mv: &str, reasons: &[Reason]) {
        let cells = case.at(&case.position).scene(case.seat).cells;
        for reason in reasons {
            let claim = Claim { case, mv: mv.to_owned(), reason: reason.clone() };
            let context = format!("{} '{}' {mv}: {reason:?}", case.game, case.position);
            let mut named = reason.shapes.iter().flat_map(|shape| shape.cells());
            assert!(named.all(|name| cells.iter().any(|cell| cell.name == *name)), "{context}");
            assert!(!reason.shapes.is_empty() || mv == "pass", "{context}");
            assert!(!claim.has("other") || case.legal.contains(&claim.text("other")), "{context}");
            for lang in [Lang::En, Lang::Es, Lang::El] {
                assert!(!lang.word(&reason.message).contains(['{', '$']), "{context}");
            }
            case.after(&reason.line);
            self.verify(&claim);
        }
    }

    fn verify_advice(&mut self, case: &Case) {
        let Case { advice, explanation, legal, .. } = case;
        self.verify_all(case, &advice.mv, &explanation.reasons);
        assert_eq!(explanation.choice == Choice::Forced, legal.len() == 1);
        assert!((0.0..=1.0).contains(&explanation.expected_score));
        assert!(explanation.rival.iter().all(|rival| *rival != advice.mv && legal.contains(rival)));
        if case.player == "best" && legal.len() > 1 {
            self.choices += 1;
            self.concrete +=
                usize::from(advice.reasons.iter().any(|reason| !VAGUE.contains(&reason.code())));
        }
    }

    /// Checks the advice of `players`, and what is said against `asked`. Returns the first's move.
    fn visit(
        &mut self,
        game: &str,
        position: &str,
        players: &[&'static str],
        asked: &str,
        seed: u64,
        is_thorough: bool,
    ) -> String {
        // The checks know only the position, so the advice is given without its history too.
        let fresh = || Table::new(game, Some(position), 0).unwrap();
        let budget = Budget { nodes: Some(NODES), seed, ..Budget::default() };
        let case = |player, (advice, explanation)| Case {
            game: game.to_owned(),
            position: position.to_owned(),
            seat: fresh().turn().seat().unwrap(),
            player,
            legal: fresh().legal_moves(),
            advice,
            explanation,
        };
        let advised = |&player: &&'static str| {
            case(player, fresh().explain(&player.parse().unwrap(), &budget).unwrap())
        };
        let cases: Vec<Case> = players.iter().map(advised).collect();
        cases.iter().for_each(|case| self.verify_advice(case));

        let judged = fresh().judge(asked, &budget).unwrap();
        let case = case("best", (judged.best, judged.explanation));
        self.verify_all(&case, &case.advice.mv, &case.explanation.reasons);
        self.verify_all(&case, &judged.mv, &judged.faults);
        assert!(judged.verdict < tablero::Verdict::Inaccuracy || !judged.faults.is_empty());
        let goes_on = |mv: &&String| case.after(&[mv]).turn() != Turn::Over;
        let moves = [&case.advice.mv, &judged.mv];
        if is_thorough && moves[0] != moves[1] && moves.iter().all(goes_on) {
            ideas::all_differences(&case, moves).iter().for_each(|claim| self.verify(claim));
        }
        cases[0].advice.mv.clone()
    }
}

/// What a survey goes through.
pub struct Subject<'a> {
    /// How the identifiers of the family's reasons begin.
    pub family: &'a str,
    pub games: &'a [&'a str],
    /// The players that are asked besides `best`.
    pub others: &'a [&'static str],
    pub check: Check,
    /// Reasons from outside the family that must come up too.
    pub also: &'a [&'a str],
}

/// Checks advice along games of good and random moves. Every reason of the family must come up.
/// `rare.tsv` has positions, each with a move to ask about, for the reasons that do not turn up by
/// themselves. To find such rows, set `SURVEY_SCALE` to go through so many times the positions, and
/// print each that brings a new reason.
pub fn survey(extent: Extent, subject: Subject) {
    let Subject { family, games, others, check, also } = subject;
    let mut rng = stream(1, 0);
    let mut survey =
        Survey { check, confirmed: BTreeMap::new(), failures: Vec::new(), choices: 0, concrete: 0 };
    let scale: usize = std::env::var("SURVEY_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let positions = if extent == Extent::Whole { scale * POSITIONS } else { SAMPLED_POSITIONS };
    for game in games {
        let mut table = Table::new(game, None, rng.random()).unwrap();
        for seen in 0..positions.div_ceil(games.len()) {
            if table.turn() == Turn::Over {
                table = Table::new(game, None, rng.random()).unwrap();
            }
            table.roll_and_deal();
            let random = table.legal_moves().choose(&mut rng).unwrap().clone();
            let players = ["best", others.choose(&mut rng).unwrap()];
            let known = survey.confirmed.values().filter(|&&count| count > 0).count();
            let best = survey.visit(
                game,
                &table.position(),
                &players,
                &random,
                0,
                seen % THOROUGH == 0 || scale > 1,
            );
            if scale > 1 && survey.confirmed.values().filter(|&&count| count > 0).count() > known {
                println!("{family}\t{game}\t{}\t{random}", table.position());
            }
            table.play(if rng.random_ratio(4, 5) { &best } else { &random }).unwrap();
        }
    }
    for row in include_str!("rare.tsv").lines().filter_map(|row| row.strip_prefix(family)) {
        let [_, game, position, asked] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        survey.visit(game, position, &[&["best"], others].concat(), asked, 0, true);
    }

    let Survey { confirmed, failures, choices, concrete, .. } = survey;
    let ids =
        TEXTS.iter().flat_map(|texts| texts.lines()).filter_map(|line| line.split_once(" = "));
    let unseen: Vec<&str> = ids
        .map(|(id, _)| id)
        .filter(|id| id.starts_with(family) || also.contains(id))
        .filter(|id| confirmed.get(id).is_none_or(|&count| count == 0))
        .collect();
    println!(
        "{family}: {concrete} of {choices} choices have a concrete reason; never confirmed: {unseen:?}"
    );
    assert!(failures.is_empty(), "{} false claims:\n{}", failures.len(), failures.join("\n"));
    if extent == Extent::Sample {
        return;
    }
    assert!(
        10 * concrete >= 9 * choices,
        "only {concrete} of {choices} choices have a concrete reason"
    );
    assert!(unseen.is_empty(), "never confirmed: {unseen:?}");
}
