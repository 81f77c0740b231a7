//! What has been said in this round.

use crate::play::Event;
use crate::ui::{Line, News, Scene, Words, transcript};

#[derive(Default)]
pub(super) struct Log {
    entries: Vec<Entry>,
    /// Where the coming round's entries begin. The last round's stay up until the next deal.
    next_round: usize,
}

struct Entry {
    line: Line,
    /// Whether it tells something that the cards on the table don't.
    is_message: bool,
    is_hint: bool,
}

impl Log {
    pub fn note(&mut self, words: Words, scene: &Scene, news: &News) {
        match news {
            News::NewRound => self.next_round = self.entries.len(),
            News::Event(Event::Bet { .. }) => {
                drop(self.entries.drain(..std::mem::take(&mut self.next_round)))
            }
            // A hint is about one turn only.
            News::Event(Event::Acted { .. }) | News::Mistake(..) => {
                self.entries.iter_mut().for_each(|entry| entry.is_message &= !entry.is_hint)
            }
            _ => {}
        }
        let is_hint = matches!(news, News::Hint(_));
        let is_message = !matches!(
            news,
            News::Dealt
                | News::Finished
                | News::Standings
                | News::Event(
                    Event::PlayerCard { .. }
                        | Event::DealerCard { .. }
                        | Event::HoleCardShown { .. }
                        | Event::Acted { .. }
                )
        );
        for line in transcript(words, scene, news) {
            // Asking for the same hint again adds nothing.
            if self.entries.last().is_none_or(|last| last.line != line || !is_hint) {
                self.entries.push(Entry { line, is_message, is_hint });
            }
        }
    }

    pub fn restart(&mut self, greeting: Line) {
        *self =
            Self { entries: vec![Entry { line: greeting, is_message: true, is_hint: false }], next_round: 0 };
    }

    pub fn messages(&self) -> impl Iterator<Item = &Line> {
        self.entries.iter().filter(|entry| entry.is_message).map(|entry| &entry.line)
    }

    pub fn latest(&self) -> Line {
        self.entries
            .last()
            .filter(|entry| !entry.is_message)
            .map(|entry| entry.line.clone())
            .unwrap_or_default()
    }

    pub fn everything(&self) -> impl Iterator<Item = Line> {
        self.entries.iter().map(|entry| entry.line.clone())
    }
}
