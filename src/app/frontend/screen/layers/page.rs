//! Something to read, which covers the table and scrolls.

use super::{Deed, Layer, Picture, Press, Response, words};
use crate::app::text::Line;
use crate::language::Text;

pub(in crate::app::frontend::screen) struct Page {
    title: String,
    /// Makes the lines for a window of some width.
    write: Box<dyn Fn(usize) -> Vec<Line>>,
    scroll: Scroll,
    /// Whether it came by itself, in the course of a drill, so that to close it is to go on.
    is_a_step: bool,
}

/// A place in a list, which the arrows move.
#[derive(Default)]
pub(super) struct Scroll {
    pub place: usize,
    /// The furthest that it can go, and how far left and right move it. Each drawing sets them.
    last: usize,
    leap: usize,
}

impl Page {
    pub fn new(title: String, write: impl Fn(usize) -> Vec<Line> + 'static) -> Self {
        Self {
            title,
            write: Box::new(write),
            scroll: Scroll::default(),
            is_a_step: false,
        }
    }

    /// The same page, as one step of a drill.
    pub fn on_the_way(mut self) -> Self {
        self.is_a_step = true;
        self
    }

    /// The same page, opening at its last line.
    pub fn at_its_end(mut self) -> Self {
        self.scroll.place = usize::MAX;
        self
    }
}

impl<A> Layer<A> for Page {
    fn draw(&mut self, picture: &mut Picture) {
        let width = picture.size.width;
        let mut lines = Vec::new();
        for line in (self.write)(width) {
            lines.extend(line.wrapped(width));
        }
        let rows = picture.rows_under(&self.title);
        self.scroll
            .set_limits(lines.len().saturating_sub(rows), rows);

        let mut keys = if self.is_a_step {
            vec![picture.key("Enter", words::GO_ON)]
        } else {
            vec![picture.key("Esc", words::BACK)]
        };
        if lines.len() > rows {
            keys.insert(0, picture.arrows(words::MOVE));
        }
        picture.cover_with(&self.title, lines.split_off(self.scroll.place), keys);
    }

    fn press(&mut self, press: &Press) -> Response<A> {
        self.scroll.move_or_close(press)
    }
}

impl Scroll {
    pub fn set_limits(&mut self, last: usize, leap: usize) {
        self.last = last;
        self.leap = leap;
        self.place = self.place.min(last);
    }

    /// The arrows move, `q` quits as it does everywhere, and any other real key closes the page.
    pub fn move_or_close<A>(&mut self, press: &Press) -> Response<A> {
        let place = match press {
            Press::Up => self.place.saturating_sub(1),
            Press::Down => self.place.saturating_add(1),
            Press::Left => self.place.saturating_sub(self.leap),
            Press::Right => self.place.saturating_add(self.leap),
            Press::Paste(_) | Press::Other => self.place,
            _ if press.is_quit() => return Response::Pass,
            _ if press.is_joined_hangul() => {
                return Response::CloseAnd(Deed::Refuse(Text::of(&words::SWITCH_TO_ENGLISH)));
            }
            _ => return Response::Close,
        };
        self.place = place.min(self.last);
        Response::Taken
    }
}
