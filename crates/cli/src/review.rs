//! `review`: every move of a file judged, for the terminal, as PDN or as a page.

use std::fmt::Display;

use tablero::api::{self, GameReviewed, Reply};
use tablero::host::msg;
use tablero::{Message, Result, Verdict};

use crate::args::Review;
use crate::draw::{BOLD, DIM};
use crate::output::{Output, all_threads, interrupt, watching};
use crate::overwrite::{self, Kind};
use crate::read::{all_were_read, note_unread};

pub fn bullets(texts: impl Iterator<Item = impl Display>, indent: usize, out: Output) {
    texts.for_each(|text| out.print(&format!("{:indent$}• {text}", "")));
}

pub fn expected(line: &[String], indent: usize, out: Output) {
    if line.len() > 1 {
        out.print(&format!(
            "{:indent$}{DIM}{}{DIM:#}",
            "",
            out.word(&msg!("advice-line", line = line.join(" ")))
        ));
    }
}

/// A move with its verdict, given by its code, and its loss.
pub fn verdict_on(mv: &str, code: &str, loss: f64) -> Message {
    let verdict = msg!("verdict", verdict = code);
    msg!("why-not", mv = mv, verdict = verdict, loss = (loss * 1e3).round() / 1e3)
}

fn print_game(game: &GameReviewed, out: Output) {
    let sides = &game.summary.sides;
    let width = |texts: &mut dyn Iterator<Item = &String>| {
        texts.map(|text| text.chars().count()).max().unwrap_or(0)
    };
    let names = width(&mut sides.iter().map(|side| &side.name));
    let moves = width(&mut game.moves.iter().map(|judged| &judged.mv)) + 2;
    let decimals = if game.moves.iter().all(|judged| judged.loss.fract() == 0.0) { 0 } else { 3 };
    for judged in &game.moves {
        let style =
            if judged.verdict >= Verdict::Inaccuracy { BOLD } else { anstyle::Style::new() };
        let loss = if judged.loss > 0.0 {
            format!(" {}", out.signed(-judged.loss, decimals))
        } else {
            String::new()
        };
        let mv = format!("{}{}", judged.mv, judged.verdict.mark());
        let verdict = out.word(&judged.verdict.name());
        out.print(&format!(
            "{:>4}. {:names$} {style}{mv:moves$} {verdict}{loss}{style:#}",
            judged.ply, sides[judged.seat].name
        ));
        if judged.verdict >= Verdict::Inaccuracy {
            bullets(judged.drawbacks.iter().map(|reason| &reason.text), 8, out);
            expected(&judged.line, 8, out);
            out.print(&format!(
                "      {}",
                out.word(&msg!("review-better", mv = judged.best.as_str()))
            ));
            bullets(judged.reasons.iter().map(|reason| &reason.text), 8, out);
        }
    }
    out.print("");
    for side in sides {
        let accuracy = side.accuracy.map_or("–".to_owned(), |accuracy| out.decimal(accuracy, 0));
        out.say(&msg!(
            "review-side",
            side = side.name.as_str(),
            accuracy = accuracy,
            inaccuracies = side.inaccuracies,
            mistakes = side.mistakes,
            blunders = side.blunders
        ));
        if let Some((skill, luck)) = side.skill.zip(side.luck) {
            out.print(&format!(
                "  {}",
                out.word(&msg!(
                    "review-chance",
                    skill = out.signed(skill, 2),
                    luck = out.signed(luck, 2)
                ))
            ));
        }
    }
    if !game.summary.turning_points.is_empty() {
        let plies: Vec<String> =
            game.summary.turning_points.iter().map(ToString::to_string).collect();
        out.print(&format!("{} {}", out.word(&msg!("review-turning-points")), plies.join(", ")));
    }
    game.notes.iter().for_each(|note| out.print(note));
    out.print("");
}

pub fn review(args: Review, out: Output) -> Result<()> {
    if let Some(page) = &args.page {
        overwrite::check(page, Kind::Page, Some(&args.read.file), args.force)?;
    }
    let mut request = args.thinking.request("review");
    request.text = Some(tablero_store::read_text(&args.read.file)?);
    request.game = args.read.game;
    request.format = args.read.format;
    request.pdn = Some(args.read.pdn);
    request.html = Some(args.page.is_some());
    request.threads = request.threads.or(Some(all_threads()));
    request.cancel = interrupt().clone();
    let watch = |bar: &indicatif::ProgressBar| {
        let (done, total) = request.progress.get();
        crate::output::show(bar, done, total);
    };
    let Reply::Review { games, html } = watching(watch, || api::answer(&request, out.lang))? else {
        return Ok(());
    };
    if let Some((path, html)) = args.page.as_deref().zip(html) {
        tablero_store::write_atomically(path, html.as_bytes())?;
        out.note(&out.word(&msg!("train-done", path = path.display().to_string())));
    }
    let unread = games.iter().filter(|game| game.error.is_some()).count();
    let outcome = all_were_read(unread, games.len());
    if out.json {
        out.print(&Reply::Review { games, html: None }.to_json().to_string());
        return outcome;
    }
    for (at, game) in games.iter().enumerate() {
        let title = out.word(&game.title(at + 1));
        match (&game.error, &game.pdn) {
            (Some(error), _) => note_unread(&title, error, out),
            (_, Some(pdn)) => out.write(pdn),
            _ if args.page.is_some() => {}
            _ => {
                out.print(&format!(
                    "{BOLD}{title}{BOLD:#} ({})",
                    game.game.as_deref().unwrap_or_default()
                ));
                print_game(game, out);
            }
        }
    }
    outcome
}
