//! Writing to standard output, or to memory when the text is meant for a file.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

use crate::app::text::{Line, Paint};

/// Standard output. After a failed write it goes quiet, and keeps the error for the end.
pub(crate) struct Console {
    has_colour: bool,
    failure: Option<io::Error>,
    /// All that was written, if it is kept for a file instead of being shown.
    kept: Option<String>,
}

impl Console {
    /// `anstream` decides on colour, here and for `--help` alike.
    pub fn new() -> Self {
        Self {
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            failure: None,
            kept: None,
        }
    }

    /// A console that keeps its text for a file, which gets colour only with `--color always`.
    pub fn in_memory() -> Self {
        Self {
            has_colour: ColorChoice::global() == ColorChoice::Always,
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
        if self.has_colour {
            Paint::Colour
        } else {
            otherwise
        }
    }

    /// Whether a write has failed, as it does when the reader has gone.
    pub fn is_closed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn line(&mut self, line: Line) {
        self.lines([line]);
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Line>) {
        let mut text = String::new();
        for line in lines {
            text += self.painted(&line).trim_end();
            text += "\n";
        }
        self.write(&text);
    }

    /// Writes a line and stays on it.
    pub fn prompt(&mut self, line: &Line) {
        self.write(&format!("{} ", self.painted(line)));
    }

    pub fn json(&mut self, value: &serde_json::Value) {
        self.write(&format!("{value}\n"));
    }

    /// Writes text that is known to be safe.
    pub fn write(&mut self, text: &str) {
        if let Some(kept) = &mut self.kept {
            kept.push_str(text);
        } else if self.failure.is_none() {
            self.failure = write_out(text).err();
        }
    }

    /// Whether all was written. A reader who has stopped reading is no failure.
    pub fn finish(self) -> io::Result<()> {
        match self.failure {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(()),
        }
    }

    /// Writes to standard error, where there is nobody to tell of a failure.
    pub fn complain(line: &Line) {
        writeln!(io::stderr(), "{line}").ok();
    }

    fn painted(&self, line: &Line) -> String {
        line.painted(self.paint(Paint::Nothing))
    }
}

/// On Windows, `anstream` turns on the console's escape mode, or colours it the old way.
fn write_out(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
