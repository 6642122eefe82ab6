//! The `samesight` command.

fn main() -> std::process::ExitCode {
    samesight_cli::run(std::env::args_os()).into()
}
