//! One line of a table, and how the table parts its fields and its decimals.

use std::collections::BTreeMap;

use super::words::{is_comment, is_separator, is_separator_or_quote, number, without_comment, words};
use crate::Timestamp;
use crate::photo::is_photo_name;

/// A line that has several is parted by the first of these. With none, spaces part it.
const SEPARATORS: [char; 4] = [';', '|', '\t', ','];
/// How much of a file its dialect is chosen from.
const SAMPLED_LINES: usize = 100;
const SAMPLED_BYTES_PER_LINE: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// `None` stands for spaces.
    separator: Option<char>,
    has_decimal_commas: bool,
}

impl Dialect {
    /// Takes the separator that parts the most numbers, so that a title or a header does not decide.
    pub fn detect(text: &str) -> Self {
        let mut votes = BTreeMap::<Option<char>, usize>::new();
        let mut has_decimal_points = false;
        for line in text.lines().filter(|line| !is_comment(line)).take(SAMPLED_LINES) {
            let start = &line[..line.floor_char_boundary(SAMPLED_BYTES_PER_LINE)];
            // A separator at the end would make all of `1.5,a.png,` a name.
            let (_, rest) = split_off_name(without_comment(start).trim_end_matches(is_separator));
            let mut numbers = words(rest).filter(|word| number(word).is_ok());
            let separator = separator_in(rest, None);
            *votes.entry(separator).or_default() += numbers.clone().count();
            has_decimal_points |= numbers.any(|word| word.contains('.'));
        }
        let separator =
            votes.into_iter().max_by_key(|&(_, count)| count).and_then(|(separator, _)| separator);
        Self { separator, has_decimal_commas: separator != Some(',') && !has_decimal_points }
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub text: &'a str,
    /// Of its line, from 1.
    pub number: usize,
    pub(super) dialect: Dialect,
}

impl<'a> Row<'a> {
    /// Its columns, of which some may be empty. If `name_leads`, a photo's name is one field whatever it holds.
    ///
    /// A line that lacks the file's separator, as a header may, is parted by its own.
    pub fn fields(self, name_leads: bool) -> Vec<&'a str> {
        let (name, rest) = if name_leads { split_off_name(self.text) } else { ("", self.text) };
        let rest = without_comment(rest);
        let separator = separator_in(rest, self.dialect.separator);
        let mut is_quoted = false;
        let parts = rest.split(|character: char| {
            is_quoted ^= character == '"';
            !is_quoted && separator.map_or(character.is_whitespace(), |separator| character == separator)
        });
        let mut fields: Vec<_> = parts
            .filter(|part| separator.is_some() || !part.is_empty())
            .map(|part| part.trim().trim_matches('"').trim())
            .collect();
        if !name.is_empty() {
            // The separator after the name has left an empty field.
            fields.splice(..usize::from(fields.first() == Some(&"")), [name]);
        }
        fields
    }

    /// The first `N` numbers, and the text after them. An error says that a line has `what`.
    pub fn first_numbers<const N: usize>(self, what: &str) -> Result<([f64; N], &'a str), String> {
        let mut numbers = [0.0; N];
        let mut text = self.text;
        for slot in &mut numbers {
            let (word, rest) = text.split_once(|character| self.ends_number(character)).unwrap_or((text, ""));
            *slot = number_of(word, what)?;
            text = rest.trim_start_matches(is_separator_or_quote);
        }
        Ok((numbers, text))
    }

    /// The same for one number, which is a time in seconds.
    pub fn first_time(self, what: &str) -> Result<(Timestamp, &'a str), String> {
        let ([_], rest) = self.first_numbers(what)?;
        let word = self.text[..self.text.len() - rest.len()].trim_end_matches(is_separator_or_quote);
        Ok((word.replace(',', ".").parse()?, rest))
    }

    /// The last `N` numbers, and the text before them.
    pub fn last_numbers<const N: usize>(self, what: &str) -> Result<([f64; N], &'a str), String> {
        let mut numbers = [0.0; N];
        let mut text = self.text;
        for slot in numbers.iter_mut().rev() {
            let (rest, word) =
                text.rsplit_once(|character| self.ends_number(character)).unwrap_or(("", text));
            *slot = number_of(word, what)?;
            text = rest.trim_end_matches(is_separator_or_quote);
        }
        Ok((numbers, text))
    }

    fn ends_number(self, character: char) -> bool {
        is_separator_or_quote(character) && !(character == ',' && self.dialect.has_decimal_commas)
    }
}

fn number_of(word: &str, what: &str) -> Result<f64, String> {
    if word.is_empty() {
        return Err(format!("it has too few fields; a line has {what}"));
    }
    decimal(word).map_err(|cause| format!("{cause}; a line has {what}, with one kind of separator"))
}

/// A number whose decimals follow a point or a comma.
pub(crate) fn decimal(word: &str) -> Result<f64, String> {
    number(word).or_else(|cause| number(&word.replace(',', ".")).map_err(|_| cause))
}

/// The photo's name that starts a line without quotes, if one does, and the rest of the line.
fn split_off_name(line: &str) -> (&str, &str) {
    let end = line.match_indices(is_separator).map(|(end, _)| end).find(|&end| is_photo_name(&line[..end]));
    line.split_at(end.filter(|_| !line.starts_with('"')).unwrap_or(0))
}

fn separator_in(text: &str, preferred: Option<char>) -> Option<char> {
    let is_outside_quotes =
        |separator: &char| text.split('"').step_by(2).any(|part| part.trim_end().contains(*separator));
    let separator = preferred.into_iter().chain(SEPARATORS).find(is_outside_quotes)?;
    let count_numbers = |part: &str| {
        part.split_whitespace()
            .filter(|&word| word.trim_matches(',') == word && decimal(word).is_ok())
            .count()
    };
    // Tabs may only line up, and commas only mark the decimals of, numbers that spaces part.
    let is_spaced = match separator {
        '\t' => text.split('\t').any(|part| count_numbers(part) > 1),
        ',' => count_numbers(text) >= text.split_whitespace().count().max(2),
        _ => false,
    };
    (!is_spaced).then_some(separator)
}
