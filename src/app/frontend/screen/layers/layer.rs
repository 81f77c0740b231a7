//! What a layer is: something that draws itself, and may take a key.

use super::{Deed, Press};
use crate::app::frontend::key_labels;
use crate::app::system::terminal::Size;
use crate::app::text::{Line, Locale, Tone, flowed};
use crate::language::{Explain, Phrase, Text};

/// A title that is longer than this many rows is cut short.
const MOST_TITLE_ROWS: usize = 2;

/// One layer of the stack for a question whose answer is an `A`. A page has no answer of its own,
/// and so is a layer for any `A`.
pub(in crate::app::frontend::screen) trait Layer<A> {
    /// Draws over what the layers below have drawn.
    fn draw(&mut self, picture: &mut Picture);

    fn press(&mut self, press: &Press) -> Response<A>;
}

/// What a layer makes of a key.
pub(in crate::app::frontend::screen) enum Response<A> {
    /// It is for a layer below.
    Pass,
    /// The same, but if none of them wants it either, this is what is wrong with it.
    PassOrRefuse(Text),
    /// The layer has dealt with it.
    Taken,
    Answer(A),
    Do(Deed),
    /// The layer is to be taken off the stack.
    Close,
    CloseAnd(Deed),
}

/// What the layers have drawn so far.
pub(in crate::app::frontend::screen) struct Picture {
    pub locale: Locale,
    pub size: Size,
    /// The lines under the table.
    pub footer: Vec<Line>,
    /// The lines of the whole window, once a layer has covered the table.
    pub cover: Option<Vec<Line>>,
}

impl<A> Response<A> {
    pub fn refuse(why: &impl Explain) -> Self {
        Self::Do(Deed::Refuse(Text::of(why)))
    }
}

impl Picture {
    pub fn key(&self, key: impl ToString, meaning: Phrase) -> Line {
        key_labels::offer(key, &meaning, self.locale)
    }

    /// The up and down arrows, as one key.
    pub fn arrows(&self, meaning: Phrase) -> Line {
        self.key(self.locale.symbol("↑↓", "^v"), meaning)
    }

    /// The `keys` on as few lines as hold them.
    pub fn key_lines(&self, keys: Vec<Line>) -> Vec<Line> {
        flowed(keys, "  ", self.size.width)
    }

    /// Puts a `question`, its `field` if it has one, and the `keys` that answer it, at the top of the footer.
    pub fn add_prompt(&mut self, question: &str, field: Line, keys: Vec<Line>) {
        let prompt = Line::new(format!("{question} "), Tone::Strong).join(field);
        let mut lines = prompt.wrapped(self.size.width);
        lines.extend(self.key_lines(keys));
        self.add_to_footer(lines);
    }

    /// Puts `lines` at the top of the footer.
    pub fn add_to_footer(&mut self, lines: Vec<Line>) {
        self.footer.splice(0..0, lines);
    }

    /// How many rows a page has between this `title` and its keys. Those few keys fit on one
    /// line of the smallest window, which also has rows to spare for any title.
    pub fn rows_under(&self, title: &str) -> usize {
        self.size.height - self.title_lines(title).len() - 1
    }

    /// Covers the table with a page. What doesn't fit of its `body` is left off.
    pub fn cover_with(&mut self, title: &str, mut body: Vec<Line>, keys: Vec<Line>) {
        body.resize(self.rows_under(title), Line::default());
        self.cover = Some([self.title_lines(title), body, self.key_lines(keys)].concat());
    }

    fn title_lines(&self, title: &str) -> Vec<Line> {
        let mut lines = Line::new(title, Tone::Strong).wrapped(self.size.width);
        lines.truncate(MOST_TITLE_ROWS);
        lines
    }
}
