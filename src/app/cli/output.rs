//! `--output`: writing a result to a file ourselves, so that no shell can re-encode it.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::args::Output;
use super::{Context, Failure};
use crate::app::system::{Console, create_file, overwrite_file};
use crate::app::text::Line;
use crate::language::{say, text};

impl Output {
    /// The file to write. `-` is the usual name for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    /// Runs `command`, and sends what it prints to the file if there is one. A command that fails
    /// leaves the file alone.
    pub fn receive(
        &self,
        context: &mut Context,
        command: impl FnOnce(&mut Context) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(file) = self.file() else {
            return command(context);
        };

        let terminal = std::mem::replace(&mut context.console, Console::in_memory());
        let outcome = command(context);
        let printed = std::mem::replace(&mut context.console, terminal).into_text();
        outcome?;

        let written = if self.force {
            overwrite_file(file, printed.as_bytes())
        } else {
            create_file(file, printed.as_bytes())
        };
        written.map_err(|error| not_written(file, &error))?;
        confirm(context, file);
        Ok(())
    }
}

/// Tells a person where the result went. A script expects silence.
fn confirm(context: &mut Context, file: &Path) {
    if context.console.is_terminal() {
        let file = file.display();
        let done = say!(
            context.words.language,
            "Wrote {file}.",
            "{file} 파일에 저장했습니다."
        );
        context.console.lines([Line::plain(done)]);
    }
}

fn not_written(path: &Path, error: &io::Error) -> Failure {
    let file = path.display();
    if path.is_dir() {
        Failure::usage(&text!(
            "{file} is a folder; give --output the name of a file",
            "{file} 경로는 폴더입니다. --output에는 파일 이름을 쓰세요"
        ))
    } else if error.kind() == ErrorKind::AlreadyExists {
        Failure::usage(&text!(
            "{file} exists already; choose another name, or add --force to replace it",
            "{file} 파일이 이미 있습니다. 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요"
        ))
    } else {
        Failure::other(&text!(
            "can't write {file}: {error}",
            "{file} 파일에 쓸 수 없습니다: {error}"
        ))
    }
}
