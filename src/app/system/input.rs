//! Lines from standard input, read so that neither a signal nor a huge line can hold the game up.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use super::{Bar, Forecast, Interrupted, Signals, Waited, WorkInProgress, words};
use crate::app::text::Locale;
use crate::language::Phrase;

/// In bytes.
const MAX_LINE: usize = 4 * 1024;

// How a terminal marks the start and the end of a paste.
const PASTE_START: &str = "\x1b[200~";
const PASTE_END: &str = "\x1b[201~";

/// A line of text, or what was wrong with it.
pub(crate) type TypedLine = Result<String, Phrase>;

/// Whether a question can be answered by pasting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pasting {
    /// If the paste is within one line.
    Allowed,
    Refused,
}

/// Standard input, which is read on a thread of its own.
pub(crate) struct Input {
    lines: Receiver<TypedLine>,
    signals: Signals,
}

impl Input {
    pub fn start(signals: &Signals) -> io::Result<Self> {
        let (sender, lines) = sync_channel(0);
        std::thread::Builder::new().spawn(move || pass_on_lines(&sender))?;
        Ok(Self {
            lines,
            signals: signals.clone(),
        })
    }

    /// The next line, or `None` at the end of input or after a signal.
    pub fn line(&self, pasting: Pasting) -> Option<TypedLine> {
        let text = match self.next()? {
            Ok(text) if text.contains(PASTE_START) => text,
            typed => return Some(typed),
        };
        if !text.contains(PASTE_END) {
            self.skip_rest_of_paste()?;
        } else if pasting == Pasting::Allowed {
            return Some(Ok(text.replace(PASTE_START, "").replace(PASTE_END, "")));
        }
        Some(Err(words::PASTE_IS_NO_ANSWER))
    }

    /// Waits for `work`, with its progress on a bar.
    pub fn show_until_done(
        &self,
        work: &WorkInProgress,
        locale: Locale,
    ) -> Result<(), Interrupted> {
        let bar = Bar::new(locale.say(&words::WORKING_IT_OUT), Forecast::Hidden, locale);
        work.follow(&self.signals, |so_far| {
            if let Some(share) = so_far.share {
                bar.show(share);
            }
            Ok(())
        })
    }

    /// Waits for `time`, or until a signal comes.
    pub fn pause(&self, time: Duration) {
        self.signals.sleep(time);
    }

    /// `None` if the input ends first. A line that can't be read may have held the end of the paste, so the
    /// skipping stops there too, rather than swallow all that is typed from then on.
    fn skip_rest_of_paste(&self) -> Option<()> {
        while let Ok(text) = self.next()? {
            if text.contains(PASTE_END) {
                break;
            }
        }
        Some(())
    }

    fn next(&self) -> Option<TypedLine> {
        match self.signals.wait(&self.lines, Duration::MAX) {
            Waited::Got(line) => Some(line),
            Waited::TimedOut | Waited::Stop => None,
        }
    }
}

/// Sends each line to the game, until the input or the game has gone.
fn pass_on_lines(game: &SyncSender<TypedLine>) {
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input) {
        if game.send(line).is_err() {
            return;
        }
    }
}

/// `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> Option<TypedLine> {
    let longest_with_its_ending = MAX_LINE + "\r\n".len();
    let mut start = input.take(longest_with_its_ending as u64);
    let mut bytes = Vec::new();
    if start.read_until(b'\n', &mut bytes).ok()? == 0 {
        return None;
    }

    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
        }
        return Some(Err(words::LINE_TOO_LONG));
    }

    let (text, has_errors) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    if has_errors {
        return Some(Err(words::LINE_NOT_TEXT));
    }
    Some(Ok(text.into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_is_one_mistake_and_the_next_line_is_whole() {
        let lines = [
            vec![b'x'; MAX_LINE],
            vec![b'x'; MAX_LINE + 1],
            vec![b'x'; 100_000],
            vec![0xff],
            b"h".to_vec(),
        ];
        let bytes = lines.join(&b"\r\n"[..]);
        let mut input = &bytes[..];
        let lengths: Vec<_> = std::iter::from_fn(|| read_line(&mut input))
            .map(|line| line.ok().map(|line| line.len()))
            .collect();
        assert_eq!(lengths, [Some(MAX_LINE), None, None, None, Some(1)]);
    }
}
