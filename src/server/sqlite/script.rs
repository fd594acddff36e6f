//! The API's `Call`s in SQLite's dialect: a file of statements for each, in `calls/`.
//!
//! A statement ends with a semicolon at the end of a line. `:name` is the call's argument of that name, or a column
//! that an earlier statement selected; an object or an array arrives as JSON. Each selected column is a field of the
//! answer, and is a number or JSON. A column called `undo` is the whole answer, and takes back all that the call wrote.

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use serde_json::Value;
use serde_json::value::RawValue;

use super::portable::{self, to_sql};
use crate::api::database::Message;
use crate::server::ServerError;

macro_rules! files {
    ($($name:literal),*) => { &[$(include_str!(concat!("calls/", $name, ".sql"))),*] };
}

const METER: &[&str] = files!("meter");

pub enum ScriptOutcome {
    Done(String),
    /// What the script wrote must be taken back.
    Undone(String),
}

type Fields = std::collections::BTreeMap<String, Box<RawValue>>;

/// Whether a message that is no part of a transaction can go to a reader.
pub fn only_reads(message: &Message) -> bool {
    matches!(message.name, "query" | "board" | "survey")
}

pub fn run(connection: &Connection, Message { name, arguments }: &Message) -> Result<ScriptOutcome, ServerError> {
    let files: &[&str] = match *name {
        "query" | "statement" => return portable::run(connection, arguments).map(ScriptOutcome::Done),
        "lock" => files!(),
        "charge" => files!("charge"),
        "admit" => files!("charge", "admit"),
        "save" => files!("save"),
        "board" if arguments["players"].is_null() => files!("caller", "whole_board", "board"),
        "board" => files!("caller", "filtered_board", "board"),
        "survey" => files!("survey"),
        "prune" => files!("prune"),
        other => return Err(format!("there is no script for the call {other}").into()),
    };
    let meters = arguments["meters"].as_array().into_iter().flatten().map(|meter| (METER, meter));
    let mut answer = Fields::new();
    for (files, arguments) in meters.chain([(files, arguments)]) {
        for sql in files.iter().flat_map(|file| file.split_terminator(";\n")) {
            step(connection, sql, arguments, &mut answer)?;
            if let Some(undo) = answer.get("undo") {
                return Ok(ScriptOutcome::Undone(undo.get().to_owned()));
            }
        }
    }
    Ok(ScriptOutcome::Done(serde_json::to_string(&answer)?))
}

impl ScriptOutcome {
    pub fn answer(self) -> String {
        let (Self::Done(answer) | Self::Undone(answer)) = self;
        answer
    }
}

fn step(connection: &Connection, sql: &str, arguments: &Value, answer: &mut Fields) -> Result<(), ServerError> {
    let mut statement = connection.prepare_cached(sql)?;
    for index in 1..=statement.parameter_count() {
        let name = statement.parameter_name(index).unwrap_or_default().trim_start_matches(':');
        match (arguments.get(name), answer.get(name)) {
            (Some(argument), _) => statement.raw_bind_parameter(index, to_sql(argument))?,
            (None, Some(field)) => statement.raw_bind_parameter(index, to_sql(&serde_json::from_str(field.get())?))?,
            (None, None) => return Err(format!("a script asks for :{name}, which its call lacks").into()),
        }
    }
    if let Some(row) = statement.raw_query().next()? {
        for (index, name) in row.as_ref().column_names().enumerate() {
            let json = match row.get_ref(index)? {
                ValueRef::Null => "null".to_owned(),
                ValueRef::Integer(number) => number.to_string(),
                text => text.as_str()?.to_owned(),
            };
            answer.insert(name.to_owned(), RawValue::from_string(json)?);
        }
    }
    Ok(())
}
