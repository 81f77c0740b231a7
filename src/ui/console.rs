//! Writing to standard output.

use std::io::{self, Write};

use crossterm::style::Stylize;

use super::{Line, Tone};

/// Standard output. After a failed write it goes quiet, and keeps the error for the end.
pub(crate) struct Console {
    colour: bool,
    failure: Option<io::Error>,
}

impl Console {
    pub fn new(colour: bool) -> Self {
        crossterm::style::force_color_output(colour);
        Self { colour, failure: None }
    }

    pub fn has_colour(&self) -> bool {
        self.colour
    }

    pub fn is_closed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Line>) {
        let text: String =
            lines.into_iter().map(|line| self.paint(&line).trim_end().to_owned() + "\n").collect();
        self.write(&text);
    }

    /// Writes a line and stays on it.
    pub fn prompt(&mut self, line: &Line) {
        self.write(&(self.paint(line) + " "));
    }

    pub fn json(&mut self, value: &serde_json::Value) {
        self.write(&format!("{value}\n"));
    }

    /// Writes text that is known to be safe.
    pub fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            let mut out = io::stdout().lock();
            self.failure = out.write_all(text.as_bytes()).and_then(|()| out.flush()).err();
        }
    }

    /// Whether all was written. A reader who has stopped reading is no failure.
    pub fn finish(self) -> io::Result<()> {
        self.failure.filter(|error| error.kind() != io::ErrorKind::BrokenPipe).map_or(Ok(()), Err)
    }

    /// Writes to standard error, where there is nobody to tell of a failure.
    pub fn complain(line: &Line) {
        writeln!(io::stderr(), "{line}").ok();
    }

    fn paint(&self, line: &Line) -> String {
        let paint = |(text, tone): (&str, Tone)| match tone {
            Tone::Strong if self.colour => text.bold().to_string(),
            Tone::Good if self.colour => text.dark_green().to_string(),
            Tone::Bad if self.colour => text.dark_red().to_string(),
            Tone::Advice if self.colour => text.dark_magenta().to_string(),
            Tone::Cool if self.colour => text.dark_cyan().to_string(),
            _ => text.to_owned(),
        };
        line.parts().map(paint).collect()
    }
}
