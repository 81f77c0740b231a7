//! Sending what a command prints to a file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::words;
use crate::app::cli::args::Output;
use crate::app::cli::failure::warn;
use crate::app::cli::{Context, Failure};
use crate::app::system::{Console, create_file, replace_file};
use crate::app::text::Line;
use crate::language::Text;

/// The usual name for standard output.
const STANDARD_OUTPUT: &str = "-";

impl Output {
    /// Runs `command`, and sends what it prints to the file if there is one. A command that fails
    /// or is stopped leaves the file alone.
    pub fn run_into_file(
        &self,
        context: &mut Context,
        command: impl FnOnce(&mut Context) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(file) = self.file() else {
            return command(context);
        };
        // The command may take a while, so what can be foreseen is found out first.
        self.check_can_write(file)?;

        let printed = printed_by(command, context)?;
        if context.signals.status().is_some() {
            let warning = Text::of(&words::STOPPED_EARLY);
            warn(&file.display().to_string(), &warning, context.locale);
            return Ok(());
        }
        if let Err(error) = self.write(file, printed.as_bytes()) {
            return Err(not_written(file, &error));
        }
        confirm(context, file);
        Ok(())
    }

    /// The file to write, unless the result goes to standard output.
    pub(super) fn file(&self) -> Option<&Path> {
        let path = self.output.as_deref()?;
        if path == Path::new(STANDARD_OUTPUT) {
            return None;
        }
        Some(path)
    }

    fn check_can_write(&self, file: &Path) -> Result<(), Failure> {
        if file.is_dir() {
            Err(Failure::usage(&words::is_a_folder(file)))
        } else if file.is_file() && !self.force {
            Err(Failure::usage(&words::exists_already(file)))
        } else if lacks_its_folder(file) {
            Err(Failure::other(&words::has_no_folder(file)))
        } else {
            Ok(())
        }
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        // A device or a pipe, such as `/dev/null`, has nothing to lose and mustn't be replaced.
        let is_device = file.exists() && !file.is_file();
        if is_device {
            fs::write(file, bytes)
        } else if self.force {
            replace_file(file, bytes)
        } else {
            create_file(file, bytes)
        }
    }
}

/// Runs `command` with a console that keeps its text, and then puts the real one back.
fn printed_by(
    command: impl FnOnce(&mut Context) -> Result<(), Failure>,
    context: &mut Context,
) -> Result<String, Failure> {
    let real = std::mem::replace(&mut context.console, Console::in_memory());
    let outcome = command(context);
    let in_memory = std::mem::replace(&mut context.console, real);
    outcome?;
    Ok(in_memory.into_text())
}

/// The parent of a bare name is empty, which stands for the working folder.
fn lacks_its_folder(file: &Path) -> bool {
    match file.parent() {
        Some(folder) => !folder.as_os_str().is_empty() && !folder.exists(),
        None => false,
    }
}

/// Tells a person where the result went. A script expects silence.
fn confirm(context: &mut Context, file: &Path) {
    if context.console.is_terminal() {
        let done = words::wrote(context.locale, file);
        context.console.line(Line::plain(done));
    }
}

fn not_written(file: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        ErrorKind::AlreadyExists => Failure::usage(&words::exists_already(file)),
        ErrorKind::NotFound => Failure::other(&words::has_no_folder(file)),
        _ => Failure::other(&words::cannot_write(file, error)),
    }
}
