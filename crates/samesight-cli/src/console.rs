//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// Prints a line of the result. A reader that has stopped, such as `head`, is no failure.
pub fn result(line: impl Display) -> anyhow::Result<()> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow::anyhow!("cannot print the result: {error}"))
        }
        _ => Ok(()),
    }
}

/// A control character in a file's name is spelled out, since a terminal would obey it.
pub fn note(line: impl Display) {
    let mut text = String::new();
    for character in line.to_string().chars() {
        if character.is_control() && character != '\n' {
            text.extend(character.escape_default())
        } else {
            text.push(character)
        }
    }
    let _ = std::io::stderr().write_all((text + "\n").as_bytes());
}

pub fn warn(line: impl Display) {
    note(format_args!("warning: {line}"));
}

pub fn note_reduction(path: &Path, reduced: Option<(usize, usize)>) {
    if let Some((width, height)) = reduced {
        note(format_args!(
            "{} was reduced to {width}x{height} for extraction; see --max-size",
            path.display()
        ));
    }
}

/// A path as one word of a shell command.
pub fn quoted(path: &Path) -> String {
    let path = if path.to_string_lossy().starts_with('-') { &Path::new(".").join(path) } else { path };
    let text = path.to_string_lossy();
    shlex::try_quote(&text).map_or_else(|_| text.to_string(), Into::into)
}
