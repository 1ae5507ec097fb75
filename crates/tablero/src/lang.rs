//! Wording messages in English, Spanish and Greek.

use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use tablero_core::text::{fold, unknown};
use tablero_core::{Arg, Code, Error, Message, Result, msg};

use crate::text::plain;

/// Quoted text is cut after this many characters.
const MAX_QUOTED: usize = 400;

/// A language that Tablero speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Spanish.
    Es,
    /// Greek.
    El,
}

const CODES: [&str; 3] = ["en", "es", "el"];

macro_rules! texts {
    ($($code:literal),+) => {
        [$(concat!(
            include_str!(concat!("../locales/", $code, "/errors.ftl")),
            include_str!(concat!("../locales/", $code, "/reasons.ftl")),
            include_str!(concat!("../locales/", $code, "/reasons-draughts.ftl")),
            include_str!(concat!("../locales/", $code, "/reasons-tavli.ftl")),
            include_str!(concat!("../locales/", $code, "/backgammon.ftl")),
            include_str!(concat!("../locales/", $code, "/reasons-escoba.ftl")),
            include_str!(concat!("../locales/", $code, "/table.ftl")),
            include_str!(concat!("../locales/", $code, "/program.ftl")),
            include_str!(concat!("../locales/", $code, "/coach.ftl")),
            include_str!(concat!("../locales/", $code, "/puzzles.ftl")),
            include_str!(concat!("../locales/", $code, "/rules.ftl")),
        )),+]
    };
}
/// Those of bots and leagues, which a browser never runs and so need not download.
#[cfg(not(target_family = "wasm"))]
const CLASSROOM_TEXTS: [&str; 3] = [
    include_str!("../locales/en/classroom.ftl"),
    include_str!("../locales/es/classroom.ftl"),
    include_str!("../locales/el/classroom.ftl"),
];
#[cfg(target_family = "wasm")]
const CLASSROOM_TEXTS: [&str; 3] = [""; 3];
const TEXTS: [&str; 3] = texts!("en", "es", "el");

impl FromStr for Lang {
    type Err = Error;

    /// Reads `es`, or a whole locale such as `es_AR.UTF-8`.
    fn from_str(text: &str) -> Result<Self> {
        let typed = fold(text);
        let code = typed.split(['_', '-', '.']).next().unwrap_or("");
        let known =
            CODES.into_iter().zip([Self::En, Self::Es, Self::El]).find(|(known, _)| *known == code);
        known
            .map(|(_, lang)| lang)
            .ok_or_else(|| Code::BadRequest.because(unknown(msg!("kind-language"), text, &CODES)))
    }
}

impl Lang {
    /// `en`, `es` or `el`.
    pub fn code(self) -> &'static str {
        CODES[self as usize]
    }

    /// A number with so many decimals, as the language writes it.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', if self == Self::En { "." } else { "," })
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![
                CODES[self as usize].parse().expect("a language code"),
            ]);
            // The isolation marks are for mixing scripts that run both ways, and terminals print them.
            bundle.set_use_isolating(false);
            let source = [TEXTS[self as usize], CLASSROOM_TEXTS[self as usize]].concat();
            let texts = FluentResource::try_new(source).expect("the texts parse");
            bundle.add_resource(texts).expect("no text is defined twice");
            bundle
        })
    }

    /// Words a message. Text that came from a user is cut short and stripped of control characters.
    pub fn word(self, message: &Message) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(message.id).and_then(|text| text.value()) else {
            return message.to_string();
        };
        let value = |arg: &Arg| match arg {
            Arg::Number(number) if number.fract() == 0.0 => FluentValue::from(number + 0.0),
            other => self.arg(other).into(),
        };
        let args: FluentArgs = message.args.iter().map(|(name, arg)| (*name, value(arg))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{message}: {errors:?}");
        text
    }

    fn arg(self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) if self == Self::En => number.to_string(),
            Arg::Number(number) => number.to_string().replace('.', ","),
            Arg::Text(text) => {
                let kept = text.chars().take(MAX_QUOTED);
                plain(&kept.chain(text.chars().nth(MAX_QUOTED).map(|_| '…')).collect::<String>())
            }
            Arg::Message(message) => self.word(message),
            Arg::List(items) => {
                let mut words: Vec<String> = items.iter().map(|item| self.arg(item)).collect();
                match words.pop() {
                    Some(last) if !words.is_empty() => {
                        format!("{} {} {last}", words.join(", "), self.word(&msg!("and")))
                    }
                    last => last.unwrap_or_default(),
                }
            }
        }
    }
}
