//! The format of a result, from `--format`, `--json` and the name of the file.
//!
//! Each command has its own enum `F` of formats. One is found in it by name, as clap finds it.

use clap::ValueEnum;

use super::words;
use crate::app::cli::args::Output;
use crate::app::cli::failure::warn;
use crate::app::cli::{Context, Failure};
use crate::app::text::Locale;

/// The endings to suggest for a file, as far as a command has their formats.
const ENDINGS: [&str; 3] = ["csv", "html", "json"];

impl Output {
    /// The format that the file's name ends in, as `chart.csv` does.
    pub fn format<F: ValueEnum>(&self) -> Option<F> {
        let ending = self.file()?.extension()?;
        format_named(ending.to_str()?)
    }

    /// The one of a command's formats that is `asked` for by `--format`, or else by `--json` or by
    /// the file's name. If that is JSON, the `context` is set to print it.
    pub fn settle_format<F: ValueEnum + PartialEq>(
        &self,
        context: &mut Context,
        asked: Option<F>,
    ) -> Result<Option<F>, Failure> {
        let json = format_named::<F>("json");
        if context.json {
            if asked.is_some() && asked != json {
                return Err(Failure::usage(&words::TWO_FORMATS));
            }
            return Ok(json);
        }
        let format = asked.or_else(|| self.format());
        match format {
            Some(_) => context.json = format == json,
            None => self.warn_unless_named_as_text::<F>(context.locale),
        }
        Ok(format)
    }

    /// Warns if the name of a file that gets plain text promises something else, as `chart.xlsx` does.
    fn warn_unless_named_as_text<F: ValueEnum>(&self, locale: Locale) {
        if let Some(file) = self.file()
            && let Some(ending) = file.extension()
            && !ending.eq_ignore_ascii_case("txt")
        {
            let warning = words::gets_plain_text(&endings_of::<F>());
            warn(&file.display().to_string(), &warning, locale);
        }
    }
}

/// As in `.csv, .json`.
fn endings_of<F: ValueEnum>() -> String {
    let mut offered = Vec::new();
    for ending in ENDINGS {
        if format_named::<F>(ending).is_some() {
            offered.push(format!(".{ending}"));
        }
    }
    offered.join(", ")
}

fn format_named<F: ValueEnum>(name: &str) -> Option<F> {
    let ignore_case = true;
    F::from_str(name, ignore_case).ok()
}
