//! What has been said, and which of it to keep in view.

use std::collections::BTreeMap;

use crate::app::text::Line;

const MOST_ENTRIES: usize = 600;

/// How firmly a line keeps its place when there isn't room for all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app::frontend::screen) enum Weight {
    /// What a bot does, which gets only the rows that are left over.
    Aside,
    /// It stays until later lines push it out.
    Passing,
    /// It stays until the player next answers, and may take rows from the felt.
    Fresh,
    /// The same, but it gets only the rows that those leave.
    Detail,
    /// It stays as a fresh line does, even if the log is cleared first.
    Warning,
    /// It stays until the log is cleared.
    Pinned,
}

#[derive(Default)]
pub(in crate::app::frontend::screen) struct Log {
    /// Oldest first.
    entries: Vec<Entry>,
}

struct Entry {
    line: Line,
    weight: Weight,
    /// Whether the player has answered a question since, and so has had time to read it.
    is_read: bool,
    is_cleared: bool,
}

/// The entries that have been given rows, by their places in the log, which puts them back in order.
#[derive(Default)]
struct Shown {
    entries: BTreeMap<usize, Vec<Line>>,
}

/// The entry at a place in the log, broken to the window's width.
struct Wrapped {
    place: usize,
    lines: Vec<Line>,
}

impl Log {
    pub fn add(&mut self, lines: impl IntoIterator<Item = Line>, weight: Weight) {
        for line in lines {
            if !line.is_empty() {
                self.entries.push(Entry {
                    line,
                    weight,
                    is_read: false,
                    is_cleared: false,
                });
            }
        }
        let too_many = self.entries.len().saturating_sub(MOST_ENTRIES);
        self.entries.drain(..too_many);
    }

    /// Takes all out of view but the warnings that haven't been read.
    pub fn clear(&mut self) {
        for entry in &mut self.entries {
            entry.is_cleared = entry.weight != Weight::Warning || entry.is_read;
        }
    }

    pub fn note_answer(&mut self) {
        for entry in &mut self.entries {
            entry.is_read = true;
        }
    }

    pub fn since_the_last_answer(&self) -> Vec<Line> {
        let unread = self.entries.iter().filter(|entry| !entry.is_read);
        unread.map(|entry| entry.line.clone()).collect()
    }

    pub fn everything(&self) -> Vec<Line> {
        self.entries
            .iter()
            .map(|entry| entry.line.clone())
            .collect()
    }

    /// The lines to show, in the order that they were said. Those that must stay get up to the
    /// `most` rows, and the rest, newest first, get what is left of the `usual` ones.
    ///
    /// With 5 usual rows, a coach's remark of 2 rows leaves 3 for the latest of the player's and the
    /// dealer's sentences. If those take only 2, the last row goes to a bot's.
    ///
    /// If those that must stay don't fit, the last row is the note `if_cut`.
    pub fn in_view(&self, width: usize, usual: usize, most: usize, if_cut: &Line) -> Vec<Line> {
        let mut shown = Shown::default();
        let firm = self.newest_first(|entry| entry.must_stay() && entry.weight != Weight::Detail);
        let rows_of = |&place: &usize| self.entries[place].line.wrapped(width).len();
        if firm.iter().map(rows_of).sum::<usize>() > most {
            shown.add_while_there_is_room(self.lines_at(firm, width), most.saturating_sub(1));
            return [shown.in_order(), vec![if_cut.cut(width)]].concat();
        }
        shown.add_while_there_is_room(self.lines_at(firm, width), most);
        let mut details =
            self.newest_first(|entry| entry.must_stay() && entry.weight == Weight::Detail);
        details.reverse();
        shown.add_while_there_is_room(self.lines_at(details, width), most);

        let passing =
            self.newest_first(|entry| !entry.must_stay() && entry.weight != Weight::Aside);
        let asides = self.newest_first(|entry| entry.weight == Weight::Aside);
        for place in passing.into_iter().chain(asides) {
            let entry = &self.entries[place];
            // What has just happened is told, even if the lines that must stay have filled the usual rows.
            let is_latest = place + 1 == self.entries.len() && entry.weight != Weight::Aside;
            let room = if is_latest { most } else { usual };
            let lines = entry.line.wrapped(width);
            if shown.rows() + lines.len() > room {
                break;
            }
            shown.entries.insert(place, lines);
        }
        shown.in_order()
    }

    fn lines_at(&self, places: Vec<usize>, width: usize) -> Vec<Wrapped> {
        let wrapped = |place: usize| Wrapped {
            place,
            lines: self.entries[place].line.wrapped(width),
        };
        places.into_iter().map(wrapped).collect()
    }

    /// The places of the entries that are wanted, and haven't been cleared.
    fn newest_first(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<usize> {
        let mut places = Vec::new();
        for (place, entry) in self.entries.iter().enumerate().rev() {
            if !entry.is_cleared && is_wanted(entry) {
                places.push(place);
            }
        }
        places
    }
}

impl Entry {
    fn must_stay(&self) -> bool {
        match self.weight {
            Weight::Aside | Weight::Passing => false,
            Weight::Fresh | Weight::Detail | Weight::Warning => !self.is_read,
            Weight::Pinned => true,
        }
    }
}

impl Shown {
    fn add_while_there_is_room(&mut self, entries: Vec<Wrapped>, most_rows: usize) {
        for Wrapped { place, mut lines } in entries {
            lines.truncate(most_rows.saturating_sub(self.rows()));
            self.entries.insert(place, lines);
        }
    }

    fn in_order(self) -> Vec<Line> {
        self.entries.into_values().flatten().collect()
    }

    fn rows(&self) -> usize {
        self.entries.values().map(Vec::len).sum()
    }
}
