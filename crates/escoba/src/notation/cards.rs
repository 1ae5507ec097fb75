//! Cards as people type them: `7o`, `7 oros`, `siete de oros`, `sota de copas`, `as bastos`.

use tablero_core::text::{fold, nearest};
use tablero_core::{Error, Result, error};

use crate::cards::{Card, Cards};
use crate::rules::Rules;

/// The words for each value in Spanish, English and Greek, without accents.
const RANKS: [&[&str]; 10] = [
    &["1", "a", "as", "uno", "ace", "one", "ασσοσ", "ασοσ", "ενα"],
    &["2", "dos", "two", "δυο"],
    &["3", "tres", "three", "τρια"],
    &["4", "cuatro", "four", "τεσσερα"],
    &["5", "cinco", "five", "πεντε"],
    &["6", "seis", "six", "εξι"],
    &["7", "siete", "seven", "επτα", "εφτα"],
    &["s", "8", "sota", "ocho", "jack", "knave", "βαλεσ"],
    &["c", "9", "11", "caballo", "nueve", "once", "knight", "horse", "ιπποτησ"],
    &["r", "12", "rey", "doce", "king", "ρηγασ"],
];
/// A ten is the rey by value and the sota as printed.
const TEN: [&str; 3] = ["10", "diez", "ten"];
const SUITS: [&[&str]; 4] = [
    &["o", "oro", "oros", "coin", "coins", "gold", "χρυσα", "ο"],
    &["c", "copa", "copas", "cup", "cups", "κουπεσ"],
    &["e", "espada", "espadas", "sword", "swords", "σπαθια"],
    &["b", "basto", "bastos", "club", "clubs", "μπαστουνια"],
];
/// Names of the 7 of oros, which may also be called the `siete de velo`.
const SEVEN_OF_OROS: [&str; 4] = ["velo", "bello", "guindis", "settebello"];
const FILLERS: [&str; 8] = ["de", "of", "y", "and", "και", "el", "la", "the"];

fn value(rules: &Rules, word: &str) -> Option<u8> {
    let ten = TEN.contains(&word).then_some(if rules.printed_faces { 8 } else { 10 });
    ten.or_else(|| RANKS.iter().position(|words| words.contains(&word)).map(|at| at as u8 + 1))
}

fn suit(word: &str) -> Option<u8> {
    SUITS.iter().position(|words| words.contains(&word)).map(|at| at as u8)
}

/// Why `word`, with the one after it, is no card. A slip in a rank's or a suit's name gets a suggestion.
fn refusal(rules: &Rules, word: &str, next: Option<&str>) -> Error {
    let (slip, known) = match next.filter(|_| value(rules, word).is_some()) {
        Some(next) => (next, SUITS.concat()),
        None => (word, RANKS.concat()),
    };
    let names: Vec<&str> = known.into_iter().filter(|name| name.chars().count() > 2).collect();
    match nearest(slip, &names).filter(|&near| near != slip) {
        Some(near) => error!(IllegalMove, "error-card-near", text = slip, near = near),
        None => error!(IllegalMove, "error-card", text = word),
    }
}

/// Reads any number of cards, with spaces, commas or plus signs between them.
pub(super) fn read_cards(rules: &Rules, text: &str) -> Result<Vec<Card>> {
    let typed = fold(text);
    let mut words = typed
        .split([' ', '\t', ',', '+', ';', '-'])
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
        .peekable();
    let mut cards = Vec::new();
    while let Some(word) = words.next() {
        let is_seven = value(rules, word) == Some(7);
        if SEVEN_OF_OROS.contains(&word)
            || is_seven && words.next_if(|next| SEVEN_OF_OROS.contains(next)).is_some()
        {
            cards.push(Card::SEVEN_OF_OROS);
            continue;
        }
        let together = word
            .char_indices()
            .take(10)
            .find_map(|(at, _)| value(rules, &word[..at]).zip(suit(&word[at..])));
        let apart =
            || value(rules, word).zip(words.next_if(|next| suit(next).is_some()).and_then(suit));
        let (value, suit) =
            together.or_else(apart).ok_or_else(|| refusal(rules, word, words.peek().copied()))?;
        cards.push(Card::new(value, suit));
    }
    Ok(cards)
}

pub(super) fn list(cards: Cards, separator: &str) -> String {
    cards.iter().map(|card| card.to_string()).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    use tablero_core::Options;

    use super::*;

    fn read(options: &str, text: &str) -> String {
        let rules = Rules::new(&mut Options::parse(options).unwrap().1).unwrap();
        read_cards(&rules, text).map_or("?".into(), |cards| {
            cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
        })
    }

    #[test]
    fn every_spelling_of_a_card_is_read() {
        for text in [
            "7 oros",
            "7 de oros",
            "siete de oros",
            "7o",
            "7O",
            " SIETE  DE ÓROS ",
            "7oros",
            "seven of coins",
            "velo",
            "el siete de velo",
            "Guindis",
        ] {
            assert_eq!(read("", text), "7o", "{text}");
        }
        assert_eq!(read("", "sota de copas, as bastos y 3 espadas"), "Sc 1b 3e");
        assert_eq!(read("", "8o 9c 11e 12b cc re"), "So Cc Ce Rb Cc Re");
        assert_eq!(read("", "10 de oros"), "Ro");
        assert_eq!(read("escoba:faces=printed", "10 de oros+12o"), "So Ro");
        for card in Cards::ALL.iter() {
            assert_eq!(read("", &card.to_string()), card.to_string());
        }
    }

    #[test]
    fn a_near_miss_gets_a_suggestion() {
        let rules = Rules::new(&mut Options::default()).unwrap();
        for (text, near) in [("sota de cpoas", "copas"), ("cabalo de oros", "caballo")] {
            assert_eq!(
                read_cards(&rules, text).unwrap_err().message.arg("near"),
                Some(&near.into())
            );
        }
    }

    #[test]
    fn what_is_no_card_is_refused() {
        for text in ["7", "oros", "13o", "0c", "7x", "7 7o", "ñ"] {
            assert_eq!(read("", text), "?", "{text}");
        }
    }
}
