//! The API's calls in SQLite's dialect: a file of statements for each, in `calls/`.
//!
//! A statement ends with a semicolon at the end of a line. `:name` is the call's argument of that name, or a column
//! that an earlier statement selected; an object or an array arrives as JSON. Each selected column is a field of the
//! answer, and is a number or JSON. A column called `undo` is the whole answer, and takes back all that the call wrote.

use rusqlite::Connection;
use rusqlite::types::{ToSqlOutput, Value as SqlValue, ValueRef};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::scores::database::Call;
use crate::server::Failure;

macro_rules! files {
    ($($name:literal),+) => { &[$(include_str!(concat!("calls/", $name, ".sql"))),+] };
}

const METER: &[&str] = files!("meter");

pub struct Script {
    files: &'static [&'static str],
    arguments: Value,
    pub writes: bool,
}

pub enum Outcome {
    Done(String),
    /// What the script wrote must be taken back.
    Undone(String),
}

type Fields = std::collections::BTreeMap<String, Box<RawValue>>;

impl Script {
    pub fn of(call: &Call) -> serde_json::Result<Self> {
        let (files, writes): (&[&str], _) = match call {
            Call::Health {} => (files!("health"), false),
            Call::Board(query) if query.players.is_some() => (files!("caller", "filtered_board", "board"), false),
            Call::Board(_) => (files!("caller", "whole_board", "board"), false),
            Call::Record { .. } => (files!("caller", "record"), false),
            Call::Player { .. } => (files!("caller", "player"), false),
            Call::Survey { .. } => (files!("survey"), false),
            Call::Probe { .. } => (files!("probe"), true),
            Call::Charge { .. } => (files!("charge"), true),
            Call::Admit { .. } => (files!("charge", "admit"), true),
            Call::Save(_) => (files!("save"), true),
            Call::Rename { .. } => (files!("rename"), true),
            Call::Erase { .. } => (files!("erase"), true),
            Call::Report { .. } => (files!("report"), true),
            Call::Hide { .. } => (files!("hide"), true),
            Call::Remove { .. } => (files!("remove"), true),
            Call::Dismiss { .. } => (files!("dismiss"), true),
            Call::Expire { .. } => (files!("expire"), true),
            Call::Prune { .. } => (files!("prune"), true),
            Call::Identify { .. } => (files!("identify"), false),
            Call::Account { .. } => (files!("caller", "account"), false),
            Call::FindCode { .. } => (files!("find_code"), false),
            Call::Ledger { .. } => (files!("ledger"), false),
            Call::Roster { .. } => (files!("caller", "roster"), false),
            Call::Unsettled { .. } => (files!("unsettled"), false),
            Call::Places { .. } => (files!("places"), false),
            Call::Winners { .. } => (files!("winners"), false),
            Call::Enrol { .. } => (files!("charge", "enrol"), true),
            Call::See { .. } => (files!("see"), true),
            Call::AddCode { .. } => (files!("add_code"), true),
            Call::Link { .. } => (files!("link", "merge"), true),
            Call::Unlink { .. } => (files!("unlink"), true),
            Call::SaveLedger { .. } => (files!("save_ledger"), true),
            Call::AddGroup { .. } => (files!("add_group", "join"), true),
            Call::Join(_) => (files!("join"), true),
            Call::Leave { .. } => (files!("leave"), true),
            Call::ChangeGroup { .. } => (files!("change_group"), true),
            Call::Settle { .. } => (files!("settle"), true),
        };
        Ok(Self { files, arguments: serde_json::to_value(call)?["arguments"].take(), writes })
    }

    pub fn run(&self, connection: &Connection) -> Result<Outcome, Failure> {
        let meters = self.arguments["meters"].as_array().into_iter().flatten().map(|meter| (METER, meter));
        let mut answer = Fields::new();
        for (files, arguments) in meters.chain([(self.files, &self.arguments)]) {
            for sql in files.iter().flat_map(|file| file.split_terminator(";\n")) {
                step(connection, sql, arguments, &mut answer)?;
                if let Some(undo) = answer.get("undo") {
                    return Ok(Outcome::Undone(undo.get().to_owned()));
                }
            }
        }
        Ok(Outcome::Done(serde_json::to_string(&answer)?))
    }
}

fn step(connection: &Connection, sql: &str, arguments: &Value, answer: &mut Fields) -> Result<(), Failure> {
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

fn to_sql(value: &Value) -> ToSqlOutput<'_> {
    match value {
        Value::Null => ToSqlOutput::Owned(SqlValue::Null),
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => ToSqlOutput::Owned(number.as_i64().into()),
        Value::String(text) => text.as_str().into(),
        Value::Array(_) | Value::Object(_) => value.to_string().into(),
    }
}
