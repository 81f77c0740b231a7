//! How any page is shown and moved through.

use itertools::Itertools;

use crate::app::frontend::screen::commands::Command;
use crate::app::frontend::screen::keys::Press;
use crate::app::frontend::screen::table::key_lines;
use crate::app::session::frontend::{Reading, Reply};
use crate::app::system::terminal::Size;
use crate::app::text::{Line, Locale, Tone};
use crate::language::{Text, say};
use crate::model::Chips;

/// What a key comes to.
#[derive(Clone)]
pub(crate) enum Deed {
    Nothing,
    Close,
    Open(Page),
    Command(Command),
    Reply(Reply),
    Refuse(Text),
    /// Ask for the stake on this side bet, which is now the first amount and at most the second.
    Stake(String, Chips, Chips),
}

#[derive(Clone)]
pub(crate) struct Page {
    reading: Reading,
    items: Vec<Item>,
    /// The chosen item, or on a page without any, the first line in view.
    pub(super) place: usize,
    /// How many lines were last in view.
    rows: usize,
}

#[derive(Clone)]
pub(super) struct Item {
    pub name: String,
    /// Shown while it is the chosen one.
    pub about: String,
    /// A key that picks it at once.
    pub letter: Option<char>,
    pub deed: Deed,
}

impl Page {
    pub fn reading(reading: Reading) -> Self {
        Self {
            reading,
            items: Vec::new(),
            place: 0,
            rows: 1,
        }
    }

    pub(super) fn choice(title: String, items: Vec<Item>) -> Self {
        Self {
            items,
            ..Self::reading(Reading::new(title, |_| Vec::new()))
        }
    }

    pub fn lines(&mut self, words: Locale, Size { width, height }: Size) -> Vec<Line> {
        let title = Line::new(&self.reading.title, Tone::Strong)
            .wrapped(width)
            .into_iter()
            .take(2)
            .collect_vec();
        self.rows = height - title.len() - 1;
        let (mut body, has_more) = if self.items.is_empty() {
            self.text(width)
        } else {
            (self.list(width), true)
        };
        body.resize(self.rows, Line::default());
        let moving = has_more.then(|| {
            (
                if words.is_ascii { "^v" } else { "↑↓" },
                say!(words.language, "move", "이동"),
            )
        });
        let picking =
            (!self.items.is_empty()).then(|| ("Enter", say!(words.language, "pick", "선택")));
        let keys = [
            moving,
            picking,
            Some(("Esc", say!(words.language, "back", "뒤로"))),
        ]
        .into_iter()
        .flatten()
        .map(|(key, meaning)| (key.to_owned(), meaning));
        [title, body, key_lines(&keys.collect_vec(), words, width)].concat()
    }

    pub(in crate::app::frontend::screen) fn press(&mut self, press: &Press) -> Deed {
        let last = if self.items.is_empty() {
            usize::MAX
        } else {
            self.items.len() - 1
        };
        self.place = match press {
            Press::Up => self.place.saturating_sub(1),
            Press::Down => self.place.saturating_add(1).min(last),
            Press::Left => self.place.saturating_sub(self.rows),
            Press::Right => self.place.saturating_add(self.rows).min(last),
            Press::Paste(_) | Press::Other => self.place,
            Press::Enter => {
                return self
                    .items
                    .get(self.place)
                    .map_or(Deed::Close, |item| item.deed.clone());
            }
            _ => {
                return self
                    .items
                    .iter()
                    .find(|item| item.letter.is_some() && item.letter == press.key())
                    .map_or(Deed::Close, |item| item.deed.clone());
            }
        };
        Deed::Nothing
    }

    /// The lines in view, and whether there are others.
    fn text(&mut self, width: usize) -> (Vec<Line>, bool) {
        let lines = (self.reading.lines)(width)
            .iter()
            .flat_map(|line| line.wrapped(width))
            .collect_vec();
        self.place = self.place.min(lines.len().saturating_sub(self.rows));
        (lines[self.place..].to_vec(), lines.len() > self.rows)
    }

    fn list(&self, width: usize) -> Vec<Line> {
        let about = Line::plain(&self.items[self.place].about)
            .wrapped(width)
            .into_iter()
            .take(self.rows / 2)
            .collect_vec();
        let entry = |(place, item): (usize, &Item)| {
            let name = item.letter.map_or(item.name.clone(), |letter| {
                format!("[{letter}] {}", item.name)
            });
            let line = if place == self.place {
                Line::new(format!("> {name} "), Tone::Lit)
            } else {
                Line::plain(format!("  {name}"))
            };
            line.wrapped(width).swap_remove(0)
        };
        let room = self.rows - about.len() - 2;
        let entries = self
            .items
            .iter()
            .enumerate()
            .map(entry)
            .skip((self.place + 1).saturating_sub(room))
            .take(room);
        [
            vec![Line::default()],
            entries.collect(),
            vec![Line::default()],
            about,
        ]
        .concat()
    }
}
