//! The baseline for Escoba, as a UGI engine: plain Monte Carlo. Each play is followed by 1,000
//! random deals of the unseen cards played out by `expert`, and the last hand is solved.

use tablero_core::random::stream;
use tablero_core::{Game, Notation, Options, Result, Rng, Turn};
use tablero_escoba::engine::solve;
use tablero_escoba::{Deal, Escoba, Play, Rules, expert_play};

const DEALS: u64 = 1000;

/// The mover's margin after `play`, in one guess at the unseen cards.
fn play_out(rules: &Rules, mut deal: Deal, play: Play, rng: &mut Rng) -> f32 {
    let team = rules.team(deal.turn());
    deal.guess_hands(rng);
    deal = deal.after(rules, play);
    if deal.is_last_hand() {
        return rules.margin(solve(rules, &deal), team);
    }
    while !deal.is_over() {
        deal.refill(rules, rng);
        deal = deal.after(rules, expert_play(rules, &deal));
    }
    rules.margin(deal.points(rules), team)
}

fn choose(game: &Escoba, position: &str, seed: u64) -> Result<String> {
    let state = game.read_position(position)?;
    let Turn::Seat(seat) = game.turn(&state) else { return Ok("none".to_owned()) };
    let rules = game.rules();
    let deal = *game.view(&state, seat).deal();
    let plays = deal.plays(rules);
    let deals = if plays.len() == 1 || deal.is_last_hand() { 1 } else { DEALS };
    // Every play is tried on the same deals.
    let total = |play: Play| {
        let rng = &mut stream(seed, 0);
        (0..deals).map(|_| play_out(rules, deal, play, rng)).sum::<f32>()
    };
    let best = plays.into_iter().map(|play| (total(play), play)).max_by(|a, b| a.0.total_cmp(&b.0));
    Ok(best.map_or_else(String::new, |(_, play)| play.to_string()))
}

fn main() -> Result<()> {
    let game = Escoba::new(&mut Options::default())?;
    let mut position = String::new();
    for (number, line) in std::io::stdin().lines().map_while(std::io::Result::ok).enumerate() {
        match line.split(' ').next() {
            Some("ugi") => println!("id name Monte Carlo\nugiok"),
            Some("isready") => println!("readyok"),
            Some("position") => position = line.trim_start_matches("position fen").to_owned(),
            Some("go") => println!("bestmove {}", choose(&game, &position, number as u64)?),
            Some("quit") => break,
            _ => {}
        }
    }
    Ok(())
}
