//! Writing to standard output, or to memory when the text is meant for a file.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use crate::app::text::{Line, Paint};

/// Standard output. After a failed write it goes quiet, and keeps the error for the end.
pub(crate) struct Console {
    colour: bool,
    failure: Option<io::Error>,
    /// All that was written, if it is kept for a file instead of being shown.
    kept: Option<String>,
}

impl Console {
    /// `anstream` decides on colour, here and for `--help` alike.
    pub fn new() -> Self {
        Self {
            colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            failure: None,
            kept: None,
        }
    }

    /// A console that keeps its text for a file, which gets colour only with `--color always`.
    pub fn in_memory() -> Self {
        Self {
            colour: ColorChoice::global() == ColorChoice::Always,
            failure: None,
            kept: Some(String::new()),
        }
    }

    /// What a console in memory has kept.
    pub fn into_text(self) -> String {
        self.kept.unwrap_or_default()
    }

    pub fn is_terminal(&self) -> bool {
        self.kept.is_none() && io::stdout().is_terminal()
    }

    /// How to paint, where the most that can be done without colour is `otherwise`.
    pub fn paint(&self, otherwise: Paint) -> Paint {
        if self.colour {
            Paint::Colour
        } else {
            otherwise
        }
    }

    pub fn is_closed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Line>) {
        let text: String = lines
            .into_iter()
            .map(|line| {
                line.painted(self.paint(Paint::Nothing))
                    .trim_end()
                    .to_owned()
                    + "\n"
            })
            .collect();
        self.write(&text);
    }

    /// Writes a line and stays on it.
    pub fn prompt(&mut self, line: &Line) {
        self.write(&(line.painted(self.paint(Paint::Nothing)) + " "));
    }

    pub fn json(&mut self, value: &serde_json::Value) {
        self.write(&format!("{value}\n"));
    }

    /// Writes text that is known to be safe.
    pub fn write(&mut self, text: &str) {
        if let Some(kept) = &mut self.kept {
            kept.push_str(text);
        } else if self.failure.is_none() {
            // On Windows, `anstream` turns on the console's escape mode, or colours it the old way.
            let mut out = anstream::stdout().lock();
            self.failure = out
                .write_all(text.as_bytes())
                .and_then(|()| out.flush())
                .err();
        }
    }

    /// Whether all was written. A reader who has stopped reading is no failure.
    pub fn finish(self) -> io::Result<()> {
        self.failure
            .filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
            .map_or(Ok(()), Err)
    }

    /// Writes to standard error, where there is nobody to tell of a failure.
    pub fn complain(line: &Line) {
        writeln!(io::stderr(), "{line}").ok();
    }
}
