//! Runs the SQL that the API has for both dialects.

use rusqlite::Connection;
use rusqlite::types::{ToSqlOutput, Value as SqlValue, ValueRef};
use serde_json::{Map, Value};

use crate::server::ServerError;

/// Runs `sql` with `each` list of arguments, and gives all its rows as a JSON array of objects.
pub fn run(connection: &Connection, message: &Value) -> Result<String, ServerError> {
    let mut statement = connection.prepare_cached(message["sql"].as_str().unwrap_or_default())?;
    let mut objects = Vec::new();
    for arguments in message["each"].as_array().into_iter().flatten() {
        for index in 1..=statement.parameter_count() {
            let number: usize = statement.parameter_name(index).unwrap_or_default().trim_start_matches('$').parse()?;
            let argument = arguments.get(number - 1).ok_or("a statement asks for an argument that it lacks")?;
            statement.raw_bind_parameter(index, to_sql(argument))?;
        }
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next()? {
            objects.push(to_object(row)?);
        }
    }
    Ok(serde_json::to_string(&objects)?)
}

pub fn to_sql(value: &Value) -> ToSqlOutput<'_> {
    match value {
        Value::Null => ToSqlOutput::Owned(SqlValue::Null),
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => ToSqlOutput::Owned(number.as_i64().into()),
        Value::String(text) => text.as_str().into(),
        Value::Array(_) | Value::Object(_) => value.to_string().into(),
    }
}

fn to_object(row: &rusqlite::Row) -> Result<Map<String, Value>, ServerError> {
    let field = |(index, name): (usize, &str)| {
        let value = match row.get_ref(index)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(number) => number.into(),
            text => text.as_str()?.into(),
        };
        Ok((name.to_owned(), value))
    };
    row.as_ref().column_names().enumerate().map(field).collect()
}
