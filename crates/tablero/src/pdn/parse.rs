//! Grouping tokens into games. A fault stays in its own game.

use std::iter::Peekable;

use tablero_core::error;

use super::lexer::{Lexer, Token};
use super::{CAPTURE_SIGNS, Game, Item};
use crate::limits::{MAX_NESTING, MAX_TAGS};

/// The games of a file, one at a time.
pub(crate) fn games(text: &str, first_line: usize) -> impl Iterator<Item = Game> {
    let mut tokens = Lexer::new(text, first_line).peekable();
    // A title, or a note between games, has neither tags nor moves and is no game.
    std::iter::from_fn(move || next_game(&mut tokens)).filter(|game| {
        !game.tags.is_empty() || game.body.iter().any(|item| matches!(item, Item::Move { .. }))
    })
}

/// Some sites write each jump of a capture as a move. No other move can start where the last one ended,
/// so such a jump is joined to the one before.
fn add_move(body: &mut Vec<Item>, text: String, line: usize) {
    let is_remark = |item: &&mut Item| matches!(item, Item::Comment(_) | Item::Annotation(_));
    if let Some(Item::Move { text: chain, .. }) = body.iter_mut().rfind(|item| !is_remark(item))
        && let Some((_, landing)) = chain.rsplit_once(CAPTURE_SIGNS)
        && let Some(rest) =
            text.strip_prefix(landing).filter(|rest| rest.starts_with(CAPTURE_SIGNS))
    {
        chain.push_str(rest);
    } else {
        body.push(Item::Move { text, line });
    }
}

fn next_game(tokens: &mut Peekable<Lexer>) -> Option<Game> {
    let &(_, line, start) = tokens.peek()?;
    let mut game = Game { start, line, ..Game::default() };
    // The lines of play that are open, outermost first, each with the line of text it starts on.
    let mut outer: Vec<(Vec<Item>, usize)> = Vec::new();
    let mut moved = false;
    let starts_another = |game: &Game, moved: bool, token: &Token| match token {
        Token::Tag(name, _) => {
            moved
                || game.tags.is_empty() && game.fault.is_some()
                || game.tags.iter().any(|(seen, _)| seen.eq_ignore_ascii_case(name))
        }
        _ => false,
    };
    while let Some((token, line, _)) =
        tokens.next_if(|(token, ..)| !starts_another(&game, moved, token))
    {
        let last = matches!(tokens.peek(), None | Some((Token::Tag(..), ..)));
        let mut fault = None;
        match token {
            Token::Tag(..) if game.tags.len() == MAX_TAGS => {
                fault = Some(error!(Limit, "error-tags", line = line, most = MAX_TAGS))
            }
            Token::Tag(name, value) => game.tags.push((name.to_owned(), value)),
            Token::Result(_) if !outer.is_empty() && !last => {}
            Token::Result(text) => game.result = Some(text.to_owned()),
            // Some events score a game in a way of their own, such as 4-6.
            Token::Move(text) if last && game.tag("Result") == Some(text) => {
                game.result = Some(text.to_owned())
            }
            Token::Move(text) => {
                add_move(&mut game.body, text.replace(' ', ""), line);
                moved = true;
            }
            Token::Annotation(text) => game.body.push(Item::Annotation(text.to_owned())),
            Token::Comment(text) => {
                game.body.push(Item::Comment(text.split_whitespace().collect::<Vec<_>>().join(" ")))
            }
            Token::SetUp(text) => game.body.push(Item::SetUp(text.to_owned())),
            Token::Open if outer.len() == MAX_NESTING => {
                fault = Some(error!(Limit, "error-pdn-nesting", line = line, most = MAX_NESTING))
            }
            Token::Open => outer.push((std::mem::take(&mut game.body), line)),
            Token::Close => match outer.pop() {
                Some((before, _)) => {
                    let variation = std::mem::replace(&mut game.body, before);
                    game.body.push(Item::Variation(variation));
                }
                None => {
                    fault = Some(error!(BadRequest, "error-pdn-stray", line = line, text = ")"))
                }
            },
            Token::Stray(text) => {
                fault = Some(error!(BadRequest, "error-pdn-stray", line = line, text = text))
            }
        }
        game.fault = game.fault.or(fault);
        if game.result.is_some() {
            break;
        }
    }
    if let Some((main, line)) = outer.into_iter().next() {
        game.body = main;
        game.fault.get_or_insert(error!(BadRequest, "error-pdn-stray", line = line, text = "("));
    }
    Some(game)
}
