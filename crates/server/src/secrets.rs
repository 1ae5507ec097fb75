//! Ids, tokens and the secrets behind the dice.

use axum::http::StatusCode;
use tablero::Seat;
use tablero::host::msg;
use tablero_room::{Setup, digest};

use crate::refusal::{Answer, Refusal};

pub(crate) const ID_BYTES: usize = 12;
pub(crate) const TOKEN_BYTES: usize = 24;
pub(crate) const SECRET_BYTES: usize = 32;

/// `bytes` of the system's randomness, in hexadecimal.
pub(crate) fn random_hex(bytes: usize) -> String {
    hex::encode((0..bytes).map(|_| rand::random()).collect::<Vec<u8>>())
}

pub(crate) fn is_maker(setup: &Setup, token: Option<&str>) -> bool {
    token.is_some_and(|token| setup.maker_key == Some(digest(token)))
}

/// The seat that holds `token`. No token, or the maker's, is an onlooker, but a wrong one is refused.
pub(crate) fn viewer(setup: &Setup, token: Option<&str>) -> Answer<Option<Seat>> {
    let Some(key) = token.map(digest) else { return Ok(None) };
    match setup.seats.iter().position(|occupant| occupant.key.as_ref() == Some(&key)) {
        None if setup.maker_key != Some(key) => {
            Err(Refusal::new(StatusCode::UNAUTHORIZED, msg!("error-wrong-token")))
        }
        seat => Ok(seat),
    }
}

pub(crate) fn seat(setup: &Setup, token: Option<&str>) -> Answer<Seat> {
    viewer(setup, token)?
        .ok_or_else(|| Refusal::new(StatusCode::UNAUTHORIZED, msg!("error-no-token")))
}
