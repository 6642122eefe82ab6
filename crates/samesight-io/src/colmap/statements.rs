//! The usual ways to run a statement.

use rusqlite::types::FromSql;
use rusqlite::{OptionalExtension, Params, Row};

use super::database::Database;
use crate::error::Outcome;

/// A tuple with a field for each column.
pub(super) trait Columns: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}

impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> Columns for T {}

impl Database {
    pub(super) fn execute(&self, statement: &str, parameters: impl Params) -> Outcome<()> {
        self.connection.prepare_cached(statement)?.execute(parameters)?;
        Ok(())
    }

    /// Gives the new row's id.
    pub(super) fn insert(&self, statement: &str, parameters: impl Params) -> Outcome<i64> {
        Ok(self.connection.prepare_cached(statement)?.insert(parameters)?)
    }

    /// The first row, if there is any.
    pub(super) fn row<T: Columns>(&self, query: &str, parameters: impl Params) -> Outcome<Option<T>> {
        Ok(self.connection.prepare_cached(query)?.query_row(parameters, |row| row.try_into()).optional()?)
    }

    /// The first row of a query with one column.
    pub(super) fn value<T: FromSql>(&self, query: &str, parameters: impl Params) -> Outcome<Option<T>> {
        Ok(self.row(query, parameters)?.map(|(value,)| value))
    }

    pub(super) fn exists(&self, query: &str, parameters: impl Params) -> Outcome<bool> {
        Ok(self.connection.prepare_cached(query)?.exists(parameters)?)
    }

    pub(super) fn rows<T: Columns>(&self, query: &str) -> Outcome<Vec<T>> {
        self.connection.prepare(query)?.query_and_then([], |row| Ok(row.try_into()?))?.collect()
    }
}
