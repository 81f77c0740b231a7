//! Lines from standard input, read so that neither a signal nor a huge line can hold the game up.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, sync_channel};

use super::{Bar, Forecast, Interrupted, Signals, Waited, WorkInProgress, words};
use crate::app::text::Locale;
use crate::language::{Text, text};

const MAX_LINE: usize = 4 * 1024;

/// How a terminal marks the start and the end of a paste.
const PASTE: [&str; 2] = ["\x1b[200~", "\x1b[201~"];

/// A line of text, or what was wrong with it.
pub(crate) type Typed = Result<String, Text>;

pub(crate) struct Input {
    lines: Receiver<Typed>,
    signals: Signals,
}

impl Input {
    pub fn start(signals: &Signals) -> io::Result<Self> {
        let (sender, lines) = sync_channel(0);
        std::thread::Builder::new().spawn(move || {
            let mut input = io::stdin().lock();
            std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| sender.send(line))
        })?;
        Ok(Self {
            lines,
            signals: signals.clone(),
        })
    }

    /// The next line, or `None` at the end of input or after a signal. Only a question that `takes_paste`
    /// can be answered by one, and only by one within a line.
    pub fn line(&self, takes_paste: bool) -> Option<Typed> {
        let line = self.next()?;
        let Some(first) = line.as_ref().ok().filter(|line| line.contains(PASTE[0])) else {
            return Some(line);
        };
        if takes_paste && first.contains(PASTE[1]) {
            return Some(Ok(first.replace(PASTE[0], "").replace(PASTE[1], "")));
        }
        let mut last = line;
        while last.is_ok_and(|line| !line.contains(PASTE[1])) {
            last = self.next()?;
        }
        Some(Err(text!(
            "a paste makes no move; type the answer",
            "붙여넣기로는 답할 수 없습니다. 직접 입력하세요"
        )))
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

    /// Waits for `time`, and says whether to go on.
    pub fn pause(&self, time: std::time::Duration) -> bool {
        let (_kept_open, nothing) = sync_channel::<()>(0);
        matches!(
            self.signals.wait(&nothing, Some(time), || false),
            Waited::TimedOut
        )
    }

    fn next(&self) -> Option<Typed> {
        match self.signals.wait(&self.lines, None, || false) {
            Waited::Got(line) => Some(line),
            Waited::TimedOut | Waited::Stop => None,
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<Typed> {
    let mut bytes = Vec::new();
    input
        .take(MAX_LINE as u64 + 2)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&read| read > 0)?;
    let is_whole = bytes.pop_if(|byte| *byte == b'\n').is_some();
    bytes.pop_if(|byte| *byte == b'\r');
    if bytes.len() > MAX_LINE {
        if !is_whole {
            input.skip_until(b'\n').ok()?;
        }
        return Some(Err(text!(
            "that line is over 4 KiB",
            "입력이 4 KiB를 넘습니다"
        )));
    }
    let (line, has_errors) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    Some(if has_errors {
        Err(text!(
            "that line isn't UTF-8 text",
            "입력이 UTF-8 텍스트가 아닙니다"
        ))
    } else {
        Ok(line.into_owned())
    })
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
