//! A list to choose from, which covers the table.

use super::page::Scroll;
use super::{Deed, Layer, Picture, Press, Response, words};
use crate::app::text::{Line, Tone};

pub(in crate::app::frontend::screen) struct Menu {
    title: String,
    /// Never empty.
    items: Vec<Item>,
    /// Its place is the item that is pointed at.
    pointer: Scroll,
}

pub(in crate::app::frontend::screen) struct Item {
    pub name: String,
    /// Shown while it is pointed at.
    pub about: String,
    /// A key that picks it at once.
    pub letter: Option<char>,
    /// With none, picking it only closes the menu.
    pub deed: Option<Deed>,
}

impl Menu {
    pub fn new(title: String, items: Vec<Item>) -> Self {
        Self {
            title,
            items,
            pointer: Scroll::default(),
        }
    }

    fn picked_by(&self, press: &Press) -> Option<&Item> {
        if *press == Press::Enter {
            return self.items.get(self.pointer.place);
        }
        let key = press.key()?;
        self.items.iter().find(|item| item.letter == Some(key))
    }

    /// As many items as there is `room` for, down to the one that is pointed at or beyond it.
    fn item_lines(&self, room: usize, width: usize) -> Vec<Line> {
        let first = (self.pointer.place + 1).saturating_sub(room);
        let mut lines = Vec::new();
        for (place, item) in self.items.iter().enumerate().skip(first).take(room) {
            let name = match item.letter {
                Some(letter) => format!("[{letter}] {}", item.name),
                None => item.name.clone(),
            };
            let line = if place == self.pointer.place {
                Line::new(format!("> {name} "), Tone::Lit)
            } else {
                Line::plain(format!("  {name}"))
            };
            lines.push(line.cut(width));
        }
        lines
    }
}

impl<A> Layer<A> for Menu {
    fn draw(&mut self, picture: &mut Picture) {
        let width = picture.size.width;
        let rows = picture.rows_under(&self.title);
        self.pointer.set_limits(self.items.len() - 1, rows);

        let mut about = Line::plain(&self.items[self.pointer.place].about).wrapped(width);
        about.truncate(rows / 2);
        let blank = vec![Line::default()];
        let items = self.item_lines(rows - about.len() - 2 * blank.len(), width);
        let keys = vec![
            picture.arrows(words::MOVE),
            picture.key("Enter", words::PICK),
            picture.key("Esc", words::BACK),
        ];
        picture.cover_with(
            &self.title,
            [blank.clone(), items, blank, about].concat(),
            keys,
        );
    }

    fn press(&mut self, press: &Press) -> Response<A> {
        match self.picked_by(press) {
            Some(Item {
                deed: Some(deed), ..
            }) => Response::CloseAnd(deed.clone()),
            Some(Item { deed: None, .. }) => Response::Close,
            None => self.pointer.move_or_close(press),
        }
    }
}
