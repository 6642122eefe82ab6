//! How the command starts itself again.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;

static OWN_COMMAND: OnceLock<(OsString, Vec<OsString>)> = OnceLock::new();

/// Says how the command is started again, where this process's executable is an interpreter. The first call counts.
pub fn set_own_command(program: OsString, arguments: Vec<OsString>) {
    OWN_COMMAND.get_or_init(|| (program, arguments));
}

pub(crate) fn own_command() -> std::io::Result<Command> {
    let Some((program, arguments)) = OWN_COMMAND.get() else {
        return std::env::current_exe().map(Command::new);
    };
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}
