//! What has been said, and which of it to keep in view.

use itertools::Itertools;

use crate::app::text::Line;

const MOST_ENTRIES: usize = 600;

/// How long a line keeps its place when there isn't room for all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Passing,
    /// Until the player next answers.
    Fresh,
    /// The same, even if a new round has begun.
    Warning,
    /// Until the table is cleared.
    Pinned,
}

#[derive(Default)]
pub(super) struct Log {
    entries: Vec<(Line, Weight)>,
    /// The first entry since the table was cleared, and the first since the player answered.
    start: usize,
    fresh: usize,
}

impl Log {
    pub fn add(&mut self, lines: impl IntoIterator<Item = Line>, weight: Weight) {
        self.entries.extend(
            lines
                .into_iter()
                .filter(|line| !line.is_empty())
                .map(|line| (line, weight)),
        );
        let dropped = self
            .entries
            .drain(..self.entries.len().saturating_sub(MOST_ENTRIES))
            .count();
        (self.start, self.fresh) = (
            self.start.saturating_sub(dropped),
            self.fresh.saturating_sub(dropped),
        );
    }

    /// Takes all out of view but the warnings that haven't been seen.
    pub fn clear(&mut self) {
        let warning = self.entries[self.fresh..]
            .iter()
            .position(|(_, weight)| *weight == Weight::Warning);
        self.start = warning.map_or(self.entries.len(), |place| self.fresh + place);
    }

    pub fn note_answer(&mut self) {
        self.fresh = self.entries.len();
    }

    pub fn unseen(&self) -> impl Iterator<Item = Line> {
        self.entries[self.fresh..]
            .iter()
            .map(|(line, _)| line.clone())
    }

    pub fn everything(&self) -> Vec<Line> {
        self.entries.iter().map(|(line, _)| line.clone()).collect()
    }

    /// The latest lines in `usual` rows, and those that matter in up to `most`.
    pub fn in_view(&self, width: usize, usual: usize, most: usize) -> Vec<Line> {
        let entries =
            self.entries
                .iter()
                .enumerate()
                .skip(self.start)
                .map(|(place, (line, weight))| {
                    (
                        *weight == Weight::Pinned
                            || (*weight != Weight::Passing && place >= self.fresh),
                        place,
                        line.wrapped(width),
                    )
                });
        let (mut kept, mut rows, mut is_full) = (Vec::new(), 0, false);
        for (matters, place, lines) in entries
            .sorted_by_key(|&(matters, place, _)| (matters, place))
            .rev()
        {
            // The latest event gets a place beside what matters, if there is any room at all.
            let room = if matters || (rows > 0 && place + 1 == self.entries.len()) {
                most
            } else {
                usual
            };
            is_full |= !matters && rows + lines.len() > room;
            if !is_full {
                let lines = lines
                    .into_iter()
                    .take(room.saturating_sub(rows))
                    .collect_vec();
                rows += lines.len();
                kept.push((place, lines));
            }
        }
        kept.into_iter()
            .sorted_by_key(|(place, _)| *place)
            .flat_map(|(_, lines)| lines)
            .collect()
    }
}
