//! The house rules.

use tablero_core::{Options, Result, Seat};

/// The most sides that keep a score.
pub(crate) const MAX_TEAMS: usize = 3;

/// What each value from 1 to 10 counts toward the setenta.
pub(crate) type SetentaTable = [u8; 10];

/// The table of the Italian primiera.
const PRIMIERA: SetentaTable = [16, 12, 13, 14, 15, 18, 21, 10, 10, 10];
/// Cards at their pips and figures at a half, all doubled.
const PIPS: SetentaTable = [2, 4, 6, 8, 10, 12, 14, 1, 1, 1];

/// Who scores a first table that adds up to 15 or 30.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealtEscoba {
    Nobody,
    Dealer,
    Mano,
}

/// One table's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) players: usize,
    /// Whether a card that can take must.
    pub(crate) forced: bool,
    /// The table for the setenta, if that is played in place of most sevens.
    pub(crate) setenta: Option<SetentaTable>,
    pub(crate) dealt_escoba: DealtEscoba,
    /// The points that win the game; 0 for a single deal.
    pub(crate) target: u8,
    /// Whether a typed 10 is the sota, as printed, and not the rey.
    pub(crate) printed_faces: bool,
}

impl Rules {
    /// Reads a rule set and any options that override it.
    pub fn new(options: &mut Options) -> Result<Self> {
        use DealtEscoba::{Dealer, Mano, Nobody};
        let sets = [
            ("classic", (false, false, Nobody, 0)),
            ("spain", (true, false, Dealer, 21)),
            ("argentina", (true, true, Dealer, 15)),
        ];
        let (forced, setenta, dealt_escoba, target) = options.choice("rules", &sets, sets[0].1)?;
        let players = options.number("players", 2..=4, 2)?;
        let forced = options.choice("capture", &[("optional", false), ("forced", true)], forced)?;
        let setenta = options.choice("sevens", &[("most", false), ("setenta", true)], setenta)?;
        let table =
            options.choice("setenta", &[("primiera", PRIMIERA), ("pips", PIPS)], PRIMIERA)?;
        Ok(Self {
            players,
            forced,
            setenta: setenta.then_some(table),
            dealt_escoba: options.choice(
                "dealt_escoba",
                &[("none", Nobody), ("dealer", Dealer), ("mano", Mano)],
                dealt_escoba,
            )?,
            target: options.number("target", 0..=100, target)? as u8,
            printed_faces: options.choice(
                "faces",
                &[("value", false), ("printed", true)],
                false,
            )?,
        })
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.players
    }

    /// How many sides keep a score: four players are two.
    #[inline(always)]
    pub fn teams(&self) -> usize {
        if self.players == 3 { 3 } else { 2 }
    }

    /// The side of a seat.
    #[inline(always)]
    pub fn team(&self, seat: Seat) -> usize {
        if self.players == 3 { seat } else { seat % 2 }
    }

    /// The seat `steps` after `seat`, for `steps` up to a full round.
    #[inline(always)]
    pub(crate) fn after(&self, seat: Seat, steps: usize) -> Seat {
        if seat + steps >= self.players { seat + steps - self.players } else { seat + steps }
    }

    /// A side's points less the mean of the others'.
    #[inline(always)]
    pub fn margin(&self, points: [u8; MAX_TEAMS], team: usize) -> f32 {
        let own = f32::from(points[team]);
        let all = points.into_iter().map(f32::from).sum::<f32>();
        own - (all - own) / (self.teams() - 1) as f32
    }
}
