//! The layers of one question. They are drawn from the bottom up, and offered each key from the top down.

use super::{Deed, Layer, Picture, Press, Response};
use crate::app::frontend::screen::table::TableView;
use crate::app::system::terminal::Size;
use crate::app::text::{Line, Locale, Tone};
use crate::language::Text;

const MOST_COMPLAINT_ROWS: usize = 4;

pub(in crate::app::frontend::screen) struct Stack<'a, A> {
    /// Bottom first.
    layers: Vec<Box<dyn Layer<A> + 'a>>,
    /// What was wrong with the last key.
    complaint: Option<Text>,
    locale: Locale,
}

/// What a key has led to, beyond the stack itself.
pub(in crate::app::frontend::screen) enum Effect<A> {
    Answer(A),
    Do(Deed),
}

impl<'a, A> Stack<'a, A> {
    pub fn new(locale: Locale) -> Self {
        Self {
            layers: Vec::new(),
            complaint: None,
            locale,
        }
    }

    pub fn push(&mut self, layer: impl Layer<A> + 'a) {
        self.layers.push(Box::new(layer));
    }

    /// Shows `why` until the next key.
    pub fn complain(&mut self, why: Text) {
        self.complaint = Some(why);
    }

    pub fn press(&mut self, press: &Press) -> Option<Effect<A>> {
        self.complaint = None;
        let mut refusal = None;
        for level in (0..self.layers.len()).rev() {
            match self.layers[level].press(press) {
                Response::Pass => {}
                Response::PassOrRefuse(why) => refusal = Some(why),
                Response::Taken => return None,
                Response::Answer(answer) => return Some(Effect::Answer(answer)),
                Response::Do(deed) => return Some(Effect::Do(deed)),
                Response::Close => {
                    self.layers.remove(level);
                    return None;
                }
                Response::CloseAnd(deed) => {
                    self.layers.remove(level);
                    return Some(Effect::Do(deed));
                }
            }
        }
        self.complaint = refusal;
        None
    }

    /// The whole window, with the `table` beneath the layers.
    pub fn draw(&mut self, table: &TableView, size: Size) -> Vec<Line> {
        let mut picture = Picture {
            locale: self.locale,
            size,
            footer: Vec::new(),
            cover: None,
        };
        for layer in &mut self.layers {
            layer.draw(&mut picture);
        }
        if let Some(why) = &self.complaint {
            let mut lines = Line::new(self.locale.sentence(why), Tone::Bad).wrapped(size.width);
            lines.truncate(MOST_COMPLAINT_ROWS);
            picture.add_to_footer(lines);
        }
        match picture.cover {
            Some(lines) => lines,
            None => table.draw(&picture.footer, size),
        }
    }
}
