//! A league as one HTML page that asks for no other file. Its tables need no script, and its replays do.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::{Value, json};
use tablero::host::msg;
use tablero::{Lang, Message, Verdict};

use super::League;
use super::table::{Row, Table, Tally};

const STYLE: &str = include_str!("../../../../web/league/page.css");
const SCRIPT: &str = include_str!("../../../../web/league/page.js");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; connect-src 'self'; img-src data:";

fn heads(columns: &[Message], lang: Lang) -> Markup {
    html! { @for column in columns { th scope="col" { (lang.word(column)) } } }
}

/// Points with their halves, as a crosstable has them.
fn points(points: f64, lang: Lang) -> String {
    match points.fract() {
        0.0 => format!("{points}"),
        0.5 if points < 1.0 => "½".to_owned(),
        0.5 => format!("{}½", points.trunc()),
        _ => lang.decimal(points, 2),
    }
}

impl League {
    fn name(&self, row: &Row) -> Markup {
        let is_yardstick = self.roster.entries[row.player].is_yardstick;
        html! { a.yardstick[is_yardstick] href={ "#bot=" (row.player) } { (row.name) } }
    }

    fn standings(&self, table: &Table) -> Markup {
        let lang = self.lang;
        let has_draws = table.rows.iter().any(|row| row.draws > 0);
        html! { table.standings style={ "--rows:" (table.rows.len()) } {
            thead { tr {
                td {}
                th.name scope="col" { (lang.word(&msg!("column-name"))) }
                (heads(&[msg!("column-rating"), msg!("column-score")], lang))
                th.wide scope="col" { (lang.word(&msg!("column-won"))) }
                @if has_draws { th.wide scope="col" { (lang.word(&msg!("column-drawn"))) } }
                th.wide scope="col" { (lang.word(&msg!("column-lost"))) }
            } }
            tbody { @for (place, row) in (1..).zip(&table.rows) { tr {
                td.quiet { (place) }
                th.name scope="row" { (self.name(row)) }
                td { b { (format!("{:.0}", row.rating.mean)) } " " small.quiet { (format!("±{:.0}", row.rating.high - row.rating.mean)) } }
                td.share style={ "--share:" (format!("{:.3}", row.score)) } { (format!("{:.0}%", 100.0 * row.score)) }
                td.wide { (row.wins) }
                @if has_draws { td.wide { (row.draws) } }
                td.wide { (row.losses) }
            } } }
        } }
    }

    fn crosstable(&self, table: &Table) -> Markup {
        let cell = |row: &Row, other: &Row| {
            let Tally { games, points: scored } = table.cross[row.player][other.player];
            let scored_text = points(scored, self.lang);
            html! { @if games == 0 {
                td.own[row.player == other.player] {}
            } @else {
                td.met style={ "--share:" (format!("{:.2}", scored / games as f64)) } {
                    a href={ "#bot=" (row.player) "&against=" (other.player) } title={ (row.name) " – " (other.name) ": " (scored_text) " / " (games) } { (scored_text) }
                }
            } }
        };
        html! { table.cross {
            thead { tr { td.name {} @for (place, row) in (1..).zip(&table.rows) { th scope="col" title=(row.name) { (place) } } } }
            tbody { @for (place, row) in (1..).zip(&table.rows) { tr {
                th.name scope="row" { span.quiet { (place) " " } (self.name(row)) }
                @for other in &table.rows { (cell(row, other)) }
            } } }
        } }
    }

    fn conduct(&self, table: &Table) -> Markup {
        let lang = self.lang;
        html! { table {
            thead { tr {
                th.name scope="col" { (lang.word(&msg!("column-name"))) }
                (heads(&[msg!("column-forfeits"), msg!("column-late"), msg!("column-mean-ms"), msg!("column-slowest-ms")], lang))
            } }
            tbody { @for row in &table.rows { tr {
                th.name scope="row" { (self.name(row)) }
                td { @for (cause, &count) in &row.forfeits {
                    a.badge.blunder href={ "#bot=" (row.player) "&cause=" (cause) } {
                        (lang.word(&msg!("match-cause", count = count, cause = msg!("cause", cause = cause.as_str()))))
                    } " "
                } }
                td { @if row.overruns > 0 { (row.overruns) } }
                td { (lang.decimal(row.mean_ms, 1)) }
                td { (lang.decimal(row.slowest_ms, 0)) }
            } } }
        } }
    }

    /// All that changes as games end.
    fn tables(&self) -> Markup {
        let word = |message| self.lang.word(&message);
        let table = self.table();
        let progress = self.progress();
        let is_running = self.books().is_running;
        let plan = &self.roster.plan;
        let has_yardsticks = self.roster.entries.iter().any(|entry| entry.is_yardstick);
        html! {
            p.quiet {
                (word(msg!("league-terms", game = plan.game.as_str(), ms = plan.limits.time_ms.unwrap_or(0), rounds = self.roster.rounds.unwrap_or(0))))
                " " (word(msg!("league-progress", done = progress.done, total = progress.total, left = progress.total.saturating_sub(progress.done))))
            }
            @if is_running { progress value=(progress.done) max=(progress.total) {} }
            h2 { (word(msg!("league-standings"))) }
            div.scroll { (self.standings(&table)) }
            p.quiet { (word(msg!("league-about-ratings"))) @if has_yardsticks { " " (word(msg!("league-about-yardsticks"))) } }
            h2 { (word(msg!("league-crosstable"))) }
            p.quiet { (word(msg!("league-about-crosstable"))) }
            div.scroll tabindex="0" { (self.crosstable(&table)) }
            h2 { (word(msg!("league-conduct"))) }
            div.scroll tabindex="0" { (self.conduct(&table)) }
        }
    }

    /// What the script needs besides the games.
    fn setting(&self, is_live: bool) -> Value {
        let word = |message| self.lang.word(&message);
        let table =
            tablero::Table::new(&self.roster.plan.game, None, 0).expect("the game was checked");
        json!({
            "isLive": is_live,
            "run": self.run_id,
            "names": self.roster.plan.players,
            "sides": (0..table.seats()).map(|seat| word(table.seat_name(seat))).collect::<Vec<_>>(),
            "words": {
                "standings": word(msg!("league-standings")),
                "first": word(msg!("league-first")),
                "previous": word(msg!("league-previous")),
                "next": word(msg!("league-next")),
                "last": word(msg!("league-last")),
                "nextMistake": word(msg!("league-next-mistake")),
                "ownReason": word(msg!("league-own-reason")),
                "opening": word(msg!("league-opening")),
                "noGames": word(msg!("league-no-games")),
                "offline": word(msg!("league-offline")),
                "won": word(msg!("league-won")),
                "drawn": word(msg!("league-drawn")),
                "lost": word(msg!("league-lost")),
                "graph": word(msg!("review-graph")),
                "inaccuracy": word(Verdict::Inaccuracy.name()),
                "mistake": word(Verdict::Mistake.name()),
                "blunder": word(Verdict::Blunder.name()),
            },
        })
    }

    /// The whole page. A live one goes on to ask for the [`news`](Self::news).
    pub fn page(&self, is_live: bool) -> String {
        let title =
            self.roster.title.clone().unwrap_or_else(|| self.lang.word(&msg!("league-title")));
        let tables = self.tables();
        let data = format!(
            r#"{{"setting":{},{}}}"#,
            self.setting(is_live),
            self.books().replays.fields_after(0, 0)
        );
        let page = html! {
            (DOCTYPE)
            html lang=(self.lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    link rel="icon" href="data:,";
                    title { (title) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    main { h1 { (title) } p #notice role="status" {} div #tables { (tables) } div #view hidden {} }
                    // With no `<` in it, no text can end the element.
                    script #data type="application/json" { (PreEscaped(data.replace('<', "\\u003c"))) }
                    script type="module" { (PreEscaped(SCRIPT)) }
                }
            }
        };
        page.into_string()
    }

    /// The present tables as JSON, with the texts and games that follow those which a page has.
    pub fn news(&self, texts: usize, games: usize) -> String {
        let tables = json!(self.tables().into_string());
        let replays = self.books().replays.fields_after(texts, games);
        format!(r#"{{"run":{},"tables":{tables},{replays}}}"#, self.run_id)
    }
}
