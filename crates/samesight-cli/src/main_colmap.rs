//! The `samesight-colmap` command.

fn main() -> std::process::ExitCode {
    samesight_cli::run_colmap(std::env::args_os()).into()
}
