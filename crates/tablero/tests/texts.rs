//! Every message exists in every language, with the same facts in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Expression::{Inline, Select};
use fluent_syntax::ast::InlineExpression::VariableReference;
use fluent_syntax::ast::PatternElement::Placeable;
use fluent_syntax::ast::{Entry, Pattern, PatternElement};
use tablero::Lang;
use tablero::host::{msg, theme_name};

fn contents(folder: &Path, extension: &str) -> String {
    let read = |path: std::path::PathBuf| match path.extension() {
        _ if path.is_dir() => contents(&path, extension),
        Some(found) if found == extension => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// The variables that a text shows. One that only picks a plural form need not be in every language.
fn shown(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let in_element = |element: &PatternElement<&str>| match element {
        Placeable { expression: Inline(VariableReference { id }) } => [id.name.to_owned()].into(),
        Placeable { expression: Select { variants, .. } } => {
            variants.iter().flat_map(|variant| shown(&variant.value)).collect()
        }
        _ => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

/// The messages of the web app, or else of all the rest, each with its variables.
fn messages(lang: &str, of_the_web_app: bool) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(Path::new("locales").join(lang)).unwrap().map(Result::unwrap) {
        let source = fs::read_to_string(file.path()).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry
                && (file.file_name() == "web.ftl") == of_the_web_app
            {
                let facts = shown(&message.value.unwrap());
                let earlier = messages.insert(message.id.name.to_owned(), facts);
                assert_eq!(earlier, None, "{} is defined twice", message.id.name);
            }
        }
    }
    messages
}

fn sources() -> String {
    fs::read_dir("..")
        .unwrap()
        .map(|entry| contents(&entry.unwrap().path().join("src"), "rs"))
        .collect()
}

#[test]
fn the_three_languages_have_the_same_messages_and_facts() {
    for (lang, of_the_web_app) in [("es", false), ("el", false), ("es", true), ("el", true)] {
        let english = messages("en", of_the_web_app);
        let other = messages(lang, of_the_web_app);
        assert_eq!(english.keys().collect::<Vec<_>>(), other.keys().collect::<Vec<_>>());
        english.iter().for_each(|(id, variables)| assert_eq!(variables, &other[id], "{id}"));
    }
}

#[test]
fn every_text_that_the_web_app_names_exists_and_every_text_is_used() {
    let english = messages("en", true);
    let code =
        ["app", "site"].map(|part| contents(&Path::new("../../web").join(part), "js")).concat();
    for (at, _) in code.match_indices("t(\"") {
        let is_a_call_of_t = !code[..at].ends_with(char::is_alphanumeric);
        let id = code[at..].split('"').nth(1).unwrap();
        assert!(!is_a_call_of_t || english.contains_key(id), "{id} has no text");
    }
    // The others are named from a prefix and a value, or by a verdict or a count in a reply.
    let from_replies = ["forced", "best", "good", "inaccuracy", "mistake", "blunder"];
    for id in english.keys().filter(|id| !from_replies.contains(&id.as_str())) {
        let is_built =
            id.match_indices('-').any(|(at, _)| code.contains(&format!("`{}${{", &id[..=at])));
        assert!(is_built || code.contains(&format!("\"{id}\"")), "{id} is not used");
    }
}

#[test]
fn every_message_in_the_code_has_a_text_and_every_text_is_used() {
    let english = messages("en", false);
    let code = sources();
    let families: BTreeSet<&str> =
        english.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_id = |text: &&str| {
        let plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte));
        plain
            && text
                .split_once('-')
                .is_some_and(|(family, rest)| families.contains(family) && !rest.is_empty())
    };
    for id in code.split('"').filter(is_id) {
        assert!(english.contains_key(id), "{id} has no text");
    }
    // The help's identifiers are made from the command line's names, and tested beside it.
    for id in english.keys().filter(|id| !id.starts_with("help-")) {
        assert!(code.contains(&format!("\"{id}\"")), "{id} is not used");
    }
}

/// The code of each theme of puzzles, which is the second text of its entry in the source.
fn theme_codes() -> Vec<String> {
    let source = fs::read_to_string("src/puzzles/theme.rs").unwrap().replace("basic(", "theme(");
    let table = &source[source.find("static PLAIN").unwrap()..source.find("impl Theme").unwrap()];
    let entries = table.split("theme(").skip(1);
    let code = |entry: &str| {
        let mut quoted = entry.split('"').skip(1).step_by(2);
        let _family = quoted.next();
        quoted.next().unwrap().to_owned()
    };
    entries.map(code).collect()
}

#[test]
fn every_theme_has_a_name_and_a_lesson_of_its_own_in_each_language() {
    let codes = theme_codes();
    assert!(codes.len() > 20, "{codes:?}");
    for lang in [Lang::En, Lang::Es, Lang::El] {
        let name = |code: &String| lang.word(&theme_name(code));
        let lesson = |code: &String| lang.word(&msg!("theme-lesson", theme = code.as_str()));
        let names: BTreeSet<_> = codes.iter().map(name).collect();
        let lessons: BTreeSet<_> = codes.iter().map(lesson).collect();
        assert_eq!([names.len(), lessons.len()], [codes.len(); 2], "{lang:?}");
    }
}

#[test]
fn the_library_has_no_test_in_its_source_where_none_would_run() {
    assert!(!contents(Path::new("src"), "rs").contains("#[test]"));
}
