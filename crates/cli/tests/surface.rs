//! What programs depend on: the commands and flags, the JSON, and the routes. A release only adds to it.
//!
//! `UPDATE_SURFACE=1` writes the snapshot again. It then refuses to drop a line.

mod common;

use std::collections::BTreeSet;

use serde_json::Value;

const SNAPSHOT: &str = "tests/fixtures/surface.txt";

/// A flag with a list of values, such as `--format <pdn|mat>`, once for each, so that the list may grow.
fn each_choice(entry: &str) -> Vec<String> {
    match entry.strip_suffix('>').and_then(|entry| entry.split_once(" <")) {
        Some((flag, values)) => {
            values.split('|').map(|value| format!("{flag} <{value}>")).collect()
        }
        None => vec![entry.to_owned()],
    }
}

/// The commands and their flags, from the help.
fn commands() -> Vec<String> {
    let help = |args: &[&str]| common::run(&[args, &["--help"]].concat(), "").out;
    let top = help(&[]);
    let listed =
        top.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    let surface = |name: &str| {
        let page = help(&[name]);
        let entries = page
            .lines()
            .filter(|line| line.len() - line.trim_start().len() <= 6)
            .map(str::trim_start);
        let entries = entries
            .filter(|line| line.starts_with(['-', '<', '[']))
            .map(|line| line.split("  ").next().unwrap());
        let shared = ["--help", "--lang", "--json"];
        let own: Vec<String> = entries
            .filter(|entry| !shared.iter().any(|flag| entry.contains(flag)))
            .flat_map(each_choice)
            .map(|entry| format!("tablero {name} {entry}"))
            .collect();
        own.into_iter().chain([format!("tablero {name}")])
    };
    names.flat_map(surface).collect()
}

/// The names, types and constants in a schema, each with the way to it.
fn outline(path: &str, value: &Value, lines: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (key, inner) in fields {
                match (key.as_str(), inner) {
                    (
                        "description" | "summary" | "title" | "format" | "default" | "minimum"
                        | "maximum" | "openapi",
                        inner,
                    ) if !inner.is_object() => {}
                    ("responses", _) => outline(path, &inner["200"], lines),
                    (
                        "properties" | "content" | "application/json" | "schema" | "schemas"
                        | "components" | "paths" | "anyOf" | "oneOf" | "type" | "$ref",
                        _,
                    ) => outline(path, inner, lines),
                    ("required", Value::Array(names)) => {
                        lines.extend(names.iter().map(|name| format!("{path} always {name}")))
                    }
                    ("info" | "required" | "additionalProperties", _) => {}
                    _ => outline(&format!("{path} {key}"), inner, lines),
                }
            }
        }
        Value::Array(items) => items.iter().for_each(|item| outline(path, item, lines)),
        Value::Null => {}
        other => lines.push(format!(
            "{path}: {}",
            other.to_string().replace("#/components/schemas/", "").replace('"', "")
        )),
    }
}

#[test]
fn the_public_surface_is_as_it_was_released() {
    let mut lines = commands();
    outline("http", &tablero_server::openapi(), &mut lines);
    outline(
        "match",
        &kinds(&common::json(&[
            "match",
            "tictactoe",
            "random",
            "random",
            "--games",
            "40",
            "--sprt",
            "0,5",
        ])),
        &mut lines,
    );
    for game in common::json(&["games"])["games"].as_array().unwrap() {
        let name = format!("game {}", game["name"].as_str().unwrap());
        lines.extend(
            game["options"]
                .as_object()
                .unwrap()
                .iter()
                .map(|(option, facts)| format!("{name} {option} {facts}")),
        );
        lines.push(name);
    }
    let now = BTreeSet::from_iter(lines);
    let stored = std::fs::read_to_string(SNAPSHOT).unwrap_or_default();
    let gone: Vec<&str> = stored.lines().filter(|line| !now.contains(*line)).collect();
    assert!(gone.is_empty(), "programs that use these would break: {gone:#?}");
    if std::env::var_os("UPDATE_SURFACE").is_some() {
        std::fs::write(SNAPSHOT, now.into_iter().map(|line| line + "\n").collect::<String>())
            .unwrap();
    } else {
        assert_eq!(
            now.len(),
            stored.lines().count(),
            "something was added: run with UPDATE_SURFACE=1"
        );
    }
}

/// A reply with each value replaced by its kind.
fn kinds(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| (name.clone(), kinds(value))).collect()
        }
        Value::Array(items) => items.iter().map(kinds).collect(),
        Value::Number(_) => "number".into(),
        Value::String(_) => "string".into(),
        other => other.clone(),
    }
}

#[test]
fn completions_and_the_manual_page_know_the_commands() {
    for args in
        [&["completions", "bash"][..], &["completions", "zsh"], &["completions", "fish"], &["man"]]
    {
        let text = common::run(args, "").out;
        assert!(
            text.contains("companion") && text.replace('\\', "").contains("opening-plies"),
            "{args:?}"
        );
    }
    common::assert_has(
        &common::run(&["man", "--lang", "es"], "").out,
        &[".TH tablero 1", "TABLERO SERVE", "El puerto"],
    );
}
