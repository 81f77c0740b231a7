//! The words that say what kind of hands some rows hold, such as `Soft totals` or `hard with 4+ cards`.

use super::hands::read_rank;
use crate::maths::strategy::{Sheet, Suits, When};
use crate::model::Suit;
use crate::settings::typed::fold;

/// Words that say nothing of their own.
const FILLERS: &[&str] = &[
    "with", "of", "card", "cards", "total", "totals", "hand", "hands", "your", "player",
    "player's", "you", "late", "early", "table", "chart", "strategy", "내", "핸드", "합계",
];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Section {
    pub sheet: Sheet,
    pub shape: Option<Shape>,
    /// What a cell of yes or no answers.
    pub question: Option<Question>,
    pub when: Option<When>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Hard,
    Soft,
    Pairs,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Split,
    Surrender,
}

impl Section {
    /// The section that `text` names, if every word of it is understood. So a title such as
    /// "Dealer stands on soft 17" names none. A remark in brackets is passed over.
    pub fn read(text: &str) -> Option<Self> {
        let text = fold(text);
        let before_remark = text.split('(').next()?;
        let mut section = Self::default();
        for word in before_remark.split_whitespace() {
            section.add(word.trim_end_matches([':', '?']))?;
        }
        Some(section)
    }

    pub fn says_nothing(self) -> bool {
        self == Self::default()
    }

    pub fn is_about_surrender(self) -> bool {
        self.question == Some(Question::Surrender)
    }

    /// A row's own words, completed by the `outer` section that it stands in.
    pub fn within(self, outer: Self) -> Self {
        let mut section = self;
        if self.sheet == Sheet::MAIN {
            section.sheet = outer.sheet;
        }
        // `surrender 16` is about a total, even if it follows the pairs.
        if self.question.is_none() {
            section.question = outer.question;
            section.shape = self.shape.or(outer.shape);
        }
        section.when = self.when.or(outer.when);
        section
    }

    /// Takes in one more word. `None` if it isn't understood.
    fn add(&mut self, word: &str) -> Option<()> {
        match word {
            "hard" | "하드" => self.set_shape(Shape::Hard)?,
            "soft" | "소프트" => self.set_shape(Shape::Soft)?,
            "pair" | "pairs" | "페어" => self.set_shape(Shape::Pairs)?,
            "split" | "splits" | "splitting" | "스플릿" => {
                self.set_shape(Shape::Pairs)?;
                self.question = Some(Question::Split);
            }
            "surrender" | "surrenders" | "서렌더" => self.question = Some(Question::Surrender),
            "free" => self.sheet.is_free = true,
            "doubled" => self.sheet.doubles = 1,
            "suited" => self.set_suits(Suits::Same)?,
            "spades" => self.set_suits(Suits::Both(Suit::Spade))?,
            "hearts" => self.set_suits(Suits::Both(Suit::Heart))?,
            "diamonds" => self.set_suits(Suits::Both(Suit::Diamond))?,
            "clubs" => self.set_suits(Suits::Both(Suit::Club))?,
            _ if FILLERS.contains(&word) => {}
            _ => self.add_figure(word)?,
        }
        Some(())
    }

    /// `2x` for doubles, `4+` for cards, or `6&8` for two ranks.
    fn add_figure(&mut self, word: &str) -> Option<()> {
        if let Some(times) = word.strip_suffix('x') {
            self.sheet.doubles = times.parse().ok()?;
        } else if let Some(least) = word.strip_suffix('+') {
            self.when = Some(When::Cards(least.parse().ok()?));
        } else {
            let (first, second) = word.split_once('&')?;
            let ranks = [read_rank(first)?, read_rank(second)?];
            self.when = Some(When::Holding(ranks, Suits::Any));
        }
        Some(())
    }

    /// `None` if the section has another shape already, as "hard soft" would.
    fn set_shape(&mut self, shape: Shape) -> Option<()> {
        if self.shape.is_some_and(|earlier| earlier != shape) {
            return None;
        }
        self.shape = Some(shape);
        Some(())
    }

    /// `None` unless two ranks have been named, for the suits to belong to.
    fn set_suits(&mut self, suits: Suits) -> Option<()> {
        let Some(When::Holding(ranks, _)) = self.when else {
            return None;
        };
        self.when = Some(When::Holding(ranks, suits));
        Some(())
    }
}
