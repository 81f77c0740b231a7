//! Lines from standard input, read so that neither a signal nor a huge line can hold the game up.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, sync_channel};

use super::Signals;
use super::signals::Waited;
use crate::language::{Text, text};

const MAX_LINE: usize = 4 * 1024;

/// A line of text, or what was wrong with it.
pub(super) type Typed = Result<String, Text>;

pub(crate) struct Input {
    lines: Receiver<Typed>,
    signals: Signals,
}

impl Input {
    pub fn start(signals: &Signals) -> Self {
        let (sender, lines) = sync_channel(0);
        std::thread::spawn(move || {
            let mut input = io::stdin().lock();
            std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| sender.send(line))
        });
        Self { lines, signals: signals.clone() }
    }

    /// The next line, or `None` at the end of input or after a signal.
    pub(super) fn line(&self) -> Option<Typed> {
        match self.signals.wait(&self.lines, None, || false) {
            Waited::Got(line) => Some(line),
            Waited::TimedOut | Waited::Stop => None,
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<Typed> {
    let mut bytes = Vec::new();
    input.take(MAX_LINE as u64 + 2).read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
    let is_whole = bytes.pop_if(|byte| *byte == b'\n').is_some();
    bytes.pop_if(|byte| *byte == b'\r');
    if bytes.len() > MAX_LINE {
        if !is_whole {
            input.skip_until(b'\n').ok()?;
        }
        return Some(Err(text!("that line is over 4 KiB", "입력이 4 KiB를 넘습니다")));
    }
    Some(
        String::from_utf8(bytes)
            .map_err(|_| text!("that line isn't UTF-8 text", "입력이 UTF-8 텍스트가 아닙니다")),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_is_one_mistake_and_the_next_line_is_whole() {
        let lines =
            [vec![b'x'; MAX_LINE], vec![b'x'; MAX_LINE + 1], vec![b'x'; 100_000], vec![0xff], b"h".to_vec()];
        let bytes = lines.join(&b"\r\n"[..]);
        let mut input = &bytes[..];
        let lengths: Vec<_> = std::iter::from_fn(|| read_line(&mut input))
            .map(|line| line.ok().map(|line| line.len()))
            .collect();
        assert_eq!(lengths, [Some(MAX_LINE), None, None, None, Some(1)]);
    }
}
