//! Every message exists in every language, with the same facts in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn contents(folder: &Path, extension: &str) -> String {
    let read = |path: std::path::PathBuf| match path.extension() {
        _ if path.is_dir() => contents(&path, extension),
        Some(found) if found == extension => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// Each message's variables.
fn messages(lang: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in contents(&Path::new("locales").join(lang), "ftl")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap().to_owned();
        }
        // A variable that only picks a plural form need not be in every language.
        let shown =
            line.split("{ $").skip(1).filter_map(|rest| Some(rest.split_once(" }")?.0.to_owned()));
        messages.entry(id.clone()).or_default().extend(shown);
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
    let english = messages("en");
    for other in [messages("es"), messages("el")] {
        assert_eq!(english.keys().collect::<Vec<_>>(), other.keys().collect::<Vec<_>>());
        english.iter().for_each(|(id, variables)| assert_eq!(variables, &other[id], "{id}"));
    }
}

#[test]
fn every_message_in_the_code_has_a_text_and_every_text_is_used() {
    let (english, code) = (messages("en"), sources());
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
