//! The `blackjack` program.

fn main() -> std::process::ExitCode {
    blackjack::run(blackjack::Classic)
}
