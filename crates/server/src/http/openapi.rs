//! The OpenAPI document. Its schemas are generated from the types that the routes read and write.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};
use tablero::api::{OPS, Reply, Request};
use tablero_room::{Proof, View};

use super::tables::{Acting, Created, Joined, Joining, NewTable, Playing};
use crate::Checked;

const FAILURES: [(&str, &str); 9] = [
    ("400", "The request is malformed, or against the rules"),
    ("401", "The token is missing or wrong"),
    ("403", "It is another seat's turn, or the host or origin is not this server"),
    ("404", "There is no such table"),
    ("408", "The body came too slowly"),
    ("409", "The table is not as the request expects"),
    ("413", "The body or the search is too large"),
    ("429", "Requests come too fast"),
    ("503", "The server is full, stopping or unable to store"),
];

/// Schemas for what is read and for what is written, where a field with a default is always there.
struct Schemas([SchemaGenerator; 2]);

impl Schemas {
    fn new() -> Self {
        let settings = SchemaSettings::draft2020_12()
            .with(|settings| settings.definitions_path = "/components/schemas".into());
        Self([settings.clone().for_deserialize().into(), settings.for_serialize().into()])
    }

    fn taken<T: JsonSchema>(&mut self) -> Option<Value> {
        Some(self.0[0].subschema_for::<T>().into())
    }

    fn given<T: JsonSchema>(&mut self) -> Value {
        json!({ "application/json": { "schema": self.0[1].subschema_for::<T>() } })
    }
}

fn operation(summary: &str, body: Option<Value>, content: Value) -> Value {
    let mut operation = json!({ "summary": summary, "responses": { "200": { "description": "Done", "content": content } } });
    for (status, _) in FAILURES {
        operation["responses"][status] =
            json!({ "$ref": format!("#/components/responses/{status}") });
    }
    if let Some(schema) = body {
        operation["requestBody"] =
            json!({ "required": true, "content": { "application/json": { "schema": schema } } });
    }
    operation
}

fn parameter(name: &str, place: &str, schema: Value) -> Value {
    json!({ "name": name, "in": place, "required": place == "path", "schema": schema })
}

fn table_paths(schemas: &mut Schemas, paths: &mut Map<String, Value>) {
    let view = schemas.given::<View>();
    let files = json!({ "application/json": { "schema": { "type": "object" } }, "text/plain": {} });
    let routes = [
        ("", operation("The table as this viewer may see it", None, view.clone())),
        (
            "/join",
            operation(
                "Sit down, and get a token that nobody else has seen",
                schemas.taken::<Joining>(),
                schemas.given::<Joined>(),
            ),
        ),
        (
            "/moves",
            operation(
                "Move; the reply comes once the move is on disk",
                schemas.taken::<Playing>(),
                view.clone(),
            ),
        ),
        (
            "/actions",
            operation(
                "Resign, or make or answer an offer",
                schemas.taken::<Acting>(),
                view.clone(),
            ),
        ),
        ("/export", operation("The game as a record or as PDN", None, files)),
        (
            "/proof",
            operation(
                "The secret behind a finished game's dice and deals",
                None,
                schemas.given::<Proof>(),
            ),
        ),
        ("/live", operation("A WebSocket that sends the table at each change", None, view)),
    ];
    for (path, mut operation) in routes {
        let is_post = operation.get("requestBody").is_some();
        operation["security"] =
            if is_post { json!([{ "seat": [] }]) } else { json!([{}, { "seat": [] }]) };
        let shape = match path {
            "/export" => Some(parameter("format", "query", json!({ "enum": ["record", "pdn"] }))),
            "/join" | "/proof" => None,
            _ => Some(parameter("board", "query", json!({ "type": "boolean" }))),
        };
        let common = [
            parameter("id", "path", json!({ "type": "string" })),
            parameter("lang", "query", json!({ "enum": ["en", "es", "el"] })),
        ];
        operation["parameters"] = common.into_iter().chain(shape).collect();
        paths.insert(
            format!("/v1/tables/{{id}}{path}"),
            json!({ if is_post { "post" } else { "get" }: operation }),
        );
    }
}

/// The server's OpenAPI 3.1 document.
pub fn document() -> Value {
    let (mut schemas, mut paths) = (Schemas::new(), Map::new());
    schemas.given::<Reply>();
    let replies = schemas.0[1].definitions_mut().remove("Reply").unwrap_or_default();
    for &op in OPS {
        let reply = replies["anyOf"]
            .as_array()
            .and_then(|all| all.iter().find(|reply| reply["title"] == op));
        let content = json!({ "application/json": { "schema": reply } });
        paths.insert(format!("/v1/{op}"), json!({ "post": operation(&format!("The API's `{op}`"), schemas.taken::<Request>(), content) }));
    }
    let object = json!({ "application/json": { "schema": { "type": "object" } } });
    let others = [
        ("/v1/health", "get", operation("Whether the server is up", None, object.clone())),
        ("/openapi.json", "get", operation("This document", None, object)),
        (
            "/metrics",
            "get",
            operation(
                "Figures for Prometheus",
                None,
                json!({ "application/openmetrics-text": {} }),
            ),
        ),
        (
            "/v1/verify",
            "post",
            operation(
                "Check a proof of dice and deals",
                schemas.taken::<Proof>(),
                schemas.given::<Checked>(),
            ),
        ),
        (
            "/v1/tables",
            "post",
            operation("Make a table", schemas.taken::<NewTable>(), schemas.given::<Created>()),
        ),
    ];
    paths.extend(
        others.map(|(path, method, operation)| (path.to_owned(), json!({ method: operation }))),
    );
    table_paths(&mut schemas, &mut paths);

    let text = json!({ "type": "string" });
    let error = json!({ "type": "object", "required": ["code", "message"], "properties": { "code": text, "message": text } });
    // A type that goes both ways keeps the looser schema, that of reading.
    let mut definitions: Map<String, Value> =
        schemas.0.iter_mut().rev().flat_map(|schemas| schemas.take_definitions(true)).collect();
    definitions.insert(
        "Failure".to_owned(),
        json!({ "type": "object", "required": ["error"], "properties": { "error": error } }),
    );
    let failure =
        json!({ "application/json": { "schema": { "$ref": "#/components/schemas/Failure" } } });
    let responses: Map<String, Value> = FAILURES
        .iter()
        .map(|(status, description)| {
            ((*status).to_owned(), json!({ "description": description, "content": failure }))
        })
        .collect();
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Tablero", "version": env!("CARGO_PKG_VERSION") },
        "paths": paths,
        "components": { "schemas": definitions, "responses": responses, "securitySchemes": { "seat": { "type": "http", "scheme": "bearer" } } },
    })
}
