//! The `option=value,...` part of a game's or a player's name.

use std::ops::RangeInclusive;

use crate::text::{fold, unknown};
use crate::{Code, Result, bail, msg};

/// An option that was asked for while a game was being set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionInfo {
    /// Its name.
    pub name: &'static str,
    /// The value it has when not given.
    pub default: String,
    /// What it accepts: `1-20` or `a|b`.
    pub values: String,
    /// The value it has now.
    pub value: String,
}

/// Options as typed. Asking for one declares it, so the catalogue lists just what the code reads.
///
/// ```
/// # use tablero_core::Options;
/// let (name, mut options) = Options::parse("MNK: width=4")?;
/// assert_eq!((name.as_str(), options.number("width", 1..=20, 3)?), ("mnk", 4));
/// assert_eq!(options.finish(&name)?.len(), 1);
/// # Ok::<(), tablero_core::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Options {
    given: Vec<(String, String)>,
    declared: Vec<OptionInfo>,
}

impl Options {
    /// Splits `name:option=value,...`, forgiving case, spaces and accents.
    pub fn parse(spec: &str) -> Result<(String, Self)> {
        let folded = fold(spec).replace(char::is_whitespace, "");
        let (name, rest) = folded.split_once(':').unwrap_or((&folded, ""));
        let mut given: Vec<(String, String)> = Vec::new();
        for pair in rest.split(',').filter(|pair| !pair.is_empty()) {
            let Some((key, value)) = pair.split_once('=') else {
                bail!(BadRequest, "error-option-syntax", text = pair);
            };
            if given.iter().any(|(seen, _)| seen == key) {
                bail!(BadRequest, "error-option-twice", option = key);
            }
            given.push((key.to_owned(), value.to_owned()));
        }
        Ok((name.to_owned(), Self { given, declared: Vec::new() }))
    }

    /// A whole number within `range`.
    pub fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<usize>,
        default: usize,
    ) -> Result<usize> {
        let values = format!("{}-{}", range.start(), range.end());
        let read = |text: &str| text.parse().ok().filter(|number| range.contains(number));
        self.declare(name, values, default.to_string(), read)
    }

    /// A whole number within `range`, if one is given.
    pub fn optional(
        &mut self,
        name: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>> {
        let given = self.given.iter().any(|(key, _)| key == name);
        self.number(name, range.clone(), *range.start()).map(|number| given.then_some(number))
    }

    /// One of the named `choices`.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        name: &'static str,
        choices: &[(&str, T)],
        default: T,
    ) -> Result<T> {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        let default = choices.iter().position(|(_, choice)| *choice == default).unwrap_or(0);
        let read = |text: &str| choices.iter().find(|(name, _)| *name == text).map(|pair| pair.1);
        self.declare(name, names.join("|"), names[default].to_owned(), read)
    }

    /// `true` or `false`, and off unless given.
    pub fn switch(&mut self, name: &'static str) -> Result<bool> {
        self.choice(name, &[("false", false), ("true", true)], false)
    }

    /// `true` or `false`, and on unless given.
    pub fn switch_on(&mut self, name: &'static str) -> Result<bool> {
        self.choice(name, &[("true", true), ("false", false)], true)
    }

    /// Refuses any option that was given but never asked for, and returns those that were.
    pub fn finish(self, owner: &str) -> Result<Vec<OptionInfo>> {
        let Some((stray, _)) = self.given.first() else { return Ok(self.declared) };
        if self.declared.is_empty() {
            bail!(BadRequest, "error-no-options", owner = owner);
        }
        let names: Vec<&str> = self.declared.iter().map(|option| option.name).collect();
        Err(Code::BadRequest.because(unknown(msg!("kind-option"), stray, &names)))
    }

    fn declare<T>(
        &mut self,
        name: &'static str,
        values: String,
        default: String,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let given = self.given.iter().position(|(key, _)| key == name);
        let value = given.map_or_else(|| default.clone(), |at| self.given.remove(at).1);
        let Some(chosen) = read(&value) else {
            bail!(BadRequest, "error-option-value", option = name, value = value, values = values);
        };
        self.declared.push(OptionInfo { name, default, values, value });
        Ok(chosen)
    }
}
