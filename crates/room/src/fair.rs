//! Dice and deals that can be checked afterwards. `docs/server.md` gives the method.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tablero::host::{bail, error};
use tablero::{Result, Table, Turn};
use tablero_store::Stamp;

const STAMP: Stamp = Stamp { format: "tablero-proof", version: 1 };

/// SHA-256, in hexadecimal.
pub fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// One thing that bears on the draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// A player's own randomness.
    Entropy(String),
    /// A move.
    Move(String),
    /// A roll or a card.
    Draw(String),
    /// So many events taken back.
    Undo(usize),
}

/// All that is needed to make a table's draws again.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Proof {
    format: String,
    version: u32,
    game: String,
    position: Option<String>,
    /// The SHA-256 of the secret, as published at the start.
    commitment: String,
    secret: String,
    steps: Vec<Step>,
}

/// The source of one table's draws. It never goes back, so a take-back shows nobody a future roll.
pub(crate) struct FairDice {
    secret: String,
    state: [u8; 32],
    steps: Vec<Step>,
}

impl FairDice {
    pub(crate) fn new(secret: &str) -> Self {
        // The prefix keeps the first state apart from the commitment.
        let state = Sha256::digest(format!("dice:{secret}")).into();
        Self { secret: secret.to_owned(), state, steps: Vec::new() }
    }

    fn commitment(&self) -> String {
        digest(&self.secret)
    }

    fn stir(&self, text: &str) -> [u8; 32] {
        Sha256::new().chain_update(self.state).chain_update(text).finalize().into()
    }

    /// What chance is to do next on `table`.
    pub(crate) fn peek(&self, table: &Table) -> String {
        let word = u64::from_be_bytes(self.stir("draw").as_chunks().0[0]);
        let mut left = (word >> 11) as f64 / (1u64 << 53) as f64;
        let mut chances = table.chances();
        let drawn = chances.iter().position(|(_, probability)| {
            left -= probability;
            left < 0.0
        });
        chances.swap_remove(drawn.unwrap_or(chances.len() - 1)).0
    }

    pub(crate) fn note(&mut self, step: Step) {
        match &step {
            Step::Entropy(text) => self.state = self.stir(&format!("entropy:{text}")),
            Step::Draw(_) => self.state = self.stir("draw"),
            Step::Move(_) | Step::Undo(_) => {}
        }
        self.steps.push(step);
    }

    pub(crate) fn reveal(&self, table: &Table) -> Proof {
        Proof {
            format: STAMP.format.to_owned(),
            version: STAMP.version,
            game: table.game().to_owned(),
            position: table.start().map(str::to_owned),
            commitment: self.commitment(),
            secret: self.secret.clone(),
            steps: self.steps.clone(),
        }
    }
}

/// What a sound proof shows.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Checked {
    /// The commitment, to compare with the one seen at the start.
    pub commitment: String,
    /// The rolls and cards that follow from it.
    pub draws: usize,
    /// The players' randomness that was mixed in.
    pub entropy: Vec<String>,
}

/// Makes every draw of a proof again, and names the first that differs.
pub fn verify(text: &str) -> Result<Checked> {
    STAMP.check("JSON".as_ref(), text)?;
    let proof: Proof = tablero_store::parse_json("JSON".as_ref(), text)?;
    let mut table = Table::new(&proof.game, proof.position.as_deref(), 0)?;
    let mut dice = FairDice::new(&proof.secret);
    if dice.commitment() != proof.commitment {
        bail!(BadRequest, "error-proof-secret");
    }
    let mut checked = Checked { commitment: proof.commitment, draws: 0, entropy: Vec::new() };
    for (at, step) in proof.steps.into_iter().enumerate() {
        table.resume_under_former_counts();
        let fits = match (&step, table.turn()) {
            (Step::Entropy(text), _) => {
                checked.entropy.push(text.clone());
                true
            }
            (Step::Move(text), Turn::Seat(_)) => table.play(text).is_ok(),
            (Step::Draw(text), Turn::Chance(_)) => {
                checked.draws += 1;
                *text == dice.peek(&table) && table.play(text).is_ok()
            }
            (Step::Undo(count), _) => (0..*count).all(|_| table.undo()),
            _ => false,
        };
        fits.then(|| dice.note(step))
            .ok_or_else(|| error!(BadRequest, "error-proof-step", number = at + 1))?;
    }
    Ok(checked)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn each_roll_comes_as_often_as_it_should() {
        let table = Table::new("portes", Some("W:W6:B6"), 0).unwrap();
        let mut dice = FairDice::new("secret");
        let mut counts = HashMap::<String, f64>::new();
        for _ in 0..36_000 {
            let roll = dice.peek(&table);
            *counts.entry(roll.clone()).or_default() += 1.0;
            dice.note(Step::Draw(roll));
        }
        let term = |(roll, chance): (String, f64)| {
            (counts[&roll] - 36_000.0 * chance).powi(2) / (36_000.0 * chance)
        };
        // The 99.9% point of chi-squared with 20 degrees of freedom.
        assert!(table.chances().into_iter().map(term).sum::<f64>() < 45.3);
    }

    #[test]
    fn a_players_randomness_changes_the_draws() {
        let table = Table::new("escoba", None, 0).unwrap();
        let first = |entropy: u32| {
            let mut dice = FairDice::new("secret");
            dice.note(Step::Entropy(entropy.to_string()));
            dice.peek(&table)
        };
        assert!((0..50).map(first).collect::<std::collections::HashSet<_>>().len() > 20);
    }
}
