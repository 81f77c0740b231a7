//! `--output`: writing a result to a file ourselves, so that no shell can re-encode it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use clap::ValueEnum;
use itertools::Itertools;

use crate::app::cli::args::Output;
use crate::app::cli::failure::warn;
use crate::app::cli::{Context, Failure};
use crate::app::system::{Console, create_file, replace_file};
use crate::app::text::{Line, Locale};
use crate::language::{say, text};

impl Output {
    /// The file to write. `-` is the usual name for standard output.
    fn file(&self) -> Option<&Path> {
        let standard_output = Path::new("-");
        let path = self.output.as_deref();
        path.filter(|path| *path != standard_output)
    }

    /// The format that the file's name ends in, as `chart.csv` does.
    pub fn format<F: ValueEnum>(&self) -> Option<F> {
        format_named(self.file()?.extension()?.to_str()?)
    }

    /// The one of a command's formats that is `asked` for by `--format`, or else by `--json` or by
    /// the file's name. If that is JSON, the `context` is set to print it.
    pub fn format_for<F: ValueEnum + PartialEq>(
        &self,
        context: &mut Context,
        asked: Option<F>,
    ) -> Result<Option<F>, Failure> {
        let json = format_named::<F>("json");
        if context.json {
            if asked.is_some() && asked != json {
                return Err(Failure::usage(&text!(
                    "--json and --format ask for different things",
                    "--json과 --format이 서로 다릅니다"
                )));
            }
            return Ok(json);
        }
        let format = asked.or_else(|| self.format());
        if format.is_none() {
            self.warn_unless_named_as_text::<F>(context.locale);
        }
        context.json = format.is_some() && format == json;
        Ok(format)
    }

    /// Warns if the name of a file that gets plain text promises something else, as `chart.xlsx` does.
    fn warn_unless_named_as_text<F: ValueEnum>(&self, words: Locale) {
        let Some(file) = self.file() else {
            return;
        };
        if file
            .extension()
            .is_some_and(|ending| !ending.eq_ignore_ascii_case("txt"))
        {
            let endings = ["csv", "html", "json"].into_iter();
            let offered = endings.filter(|ending| format_named::<F>(ending).is_some());
            let endings = offered.map(|ending| format!(".{ending}")).join(", ");
            let warning = text!(
                "this gets plain text; for another format, end the name in one of {endings}",
                "일반 텍스트로 저장합니다. 다른 형식으로 저장하려면 확장자를 {endings} 중 하나로 하세요"
            );
            warn(&file.display().to_string(), &warning, words);
        }
    }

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
        if let Some(obstacle) = self.obstacle(file) {
            return Err(not_written(file, &obstacle.into()));
        }

        let stdout = std::mem::replace(&mut context.console, Console::in_memory());
        let outcome = command(context);
        let printed = std::mem::replace(&mut context.console, stdout).into_text();
        outcome?;
        if context.signals.status().is_some() {
            let warning = text!(
                "stopped early, so it was not written",
                "중간에 멈춰서 저장하지 않았습니다"
            );
            warn(&file.display().to_string(), &warning, context.locale);
            return Ok(());
        }

        self.write(file, printed.as_bytes())
            .map_err(|error| not_written(file, &error))?;
        confirm(context, file);
        Ok(())
    }

    fn obstacle(&self, file: &Path) -> Option<ErrorKind> {
        let folder = file
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        if file.is_dir() || (file.is_file() && !self.force) {
            Some(ErrorKind::AlreadyExists)
        } else if folder.is_some_and(|folder| !folder.exists()) {
            Some(ErrorKind::NotFound)
        } else {
            None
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

fn format_named<F: ValueEnum>(name: &str) -> Option<F> {
    let ignore_case = true;
    F::from_str(name, ignore_case).ok()
}

/// Tells a person where the result went. A script expects silence.
fn confirm(context: &mut Context, file: &Path) {
    if context.console.is_terminal() {
        let file = file.display();
        let done = say!(
            context.locale.language,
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
    } else if error.kind() == ErrorKind::NotFound {
        Failure::other(&text!(
            "can't write {file}: its folder doesn't exist",
            "{file} 파일에 쓸 수 없습니다: 폴더가 없습니다"
        ))
    } else {
        Failure::other(&text!(
            "can't write {file}: {error}",
            "{file} 파일에 쓸 수 없습니다: {error}"
        ))
    }
}
