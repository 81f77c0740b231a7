//! Showing the help, or what is wrong with the arguments.

use std::io::{self, Write};

use super::korean_errors;
use crate::app::cli::Failure;
use crate::app::system::Console;
use crate::app::text::{Line, Locale};
use crate::language::Language;

/// What to say in place of running a command.
pub(in crate::app::cli) struct Usage {
    /// clap gives the help and the version as errors too.
    error: clap::Error,
    language: Language,
}

impl Usage {
    pub fn new(error: clap::Error, language: Language) -> Self {
        Self { error, language }
    }

    /// Says it, and gives the exit status.
    pub fn show(&self) -> u8 {
        if self.error.use_stderr() {
            self.complain()
        } else {
            self.print_help()
        }
    }

    fn complain(&self) -> u8 {
        for line in self.complaint().lines() {
            Console::complain(&Line::plain(line));
        }
        Failure::USAGE
    }

    fn complaint(&self) -> String {
        if self.language == Language::Korean
            && let Some(korean) = korean_errors::translated(&self.error)
        {
            return korean;
        }
        self.error.to_string()
    }

    fn print_help(&self) -> u8 {
        let help = self.error.render().ansi().to_string();
        match anstream::stdout().write_all(help.as_bytes()) {
            Ok(()) => 0,
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Err(error) => Failure::output(error).report(Locale::new(self.language)),
        }
    }
}
