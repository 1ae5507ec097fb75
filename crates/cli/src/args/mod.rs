//! Reading the command line. Its help is in the `program.ftl` texts, as `help-COMMAND` and `help-arg-NAME`.

mod classroom;
mod commands;
pub mod subjects;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser};
pub use classroom::*;
pub use commands::*;
use tablero::host::error;
use tablero::{Lang, Message};

use crate::output::Output;

/// The command line with its help in `lang`.
pub fn command(lang: Lang) -> clap::Command {
    fn describe(command: clap::Command, lang: Lang) -> clap::Command {
        let text = |id: String| lang.word(&Message { id: id.leak(), args: Vec::new() });
        let about = text(format!("help-{}", command.get_name()));
        let command = command.about(about).mut_args(|arg| {
            let help = text(format!("help-arg-{}", arg.get_id()));
            arg.help(help)
        });
        command.mut_subcommands(|command| describe(command, lang))
    }
    describe(Cli::command(), lang)
}

/// Reads the command line, or exits with help or an error.
pub fn parse(given: &[OsString]) -> (Cli, Output) {
    // The language and format are needed first, to report a faulty command line in them.
    let words: Vec<String> = given.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let after_flag = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let asked = after_flag.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")));
    let variable = || {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    };
    let lang = asked
        .map(str::to_owned)
        .or_else(variable)
        .or_else(sys_locale::get_locale)
        .and_then(|code| code.parse().ok());
    let out =
        Output { lang: lang.unwrap_or_default(), json: words.iter().any(|word| word == "--json") };
    // The help is worded only if it is needed.
    match Cli::try_parse_from(given)
        .or_else(|_| Cli::from_arg_matches(&command(out.lang).try_get_matches_from(given)?))
    {
        Ok(cli) => (cli, out),
        Err(fault) if out.json && fault.use_stderr() => {
            let cause = fault.to_string().split_whitespace().skip(1).collect::<Vec<_>>().join(" ");
            out.fail(&error!(BadRequest, "error-usage", cause = cause));
            std::process::exit(2)
        }
        Err(fault) => fault.exit(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help_in_every_language() {
        for lang in [Lang::En, Lang::Es, Lang::El] {
            let mut root = command(lang);
            root.clone().debug_assert();
            let mut pages = vec![root.render_help()];
            for command in root.get_subcommands_mut() {
                pages.push(command.render_help());
                pages.extend(command.get_subcommands_mut().map(clap::Command::render_help));
            }
            for page in pages.iter().map(ToString::to_string) {
                assert!(!page.contains("help-"), "{page}");
            }
        }
    }
}
