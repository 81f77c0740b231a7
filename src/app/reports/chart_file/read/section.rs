//! The words that say what kind of hands some rows hold, such as `Soft totals` or `hard with 4+ cards`.

use super::Record;
use super::hands::read_rank;
use crate::maths::strategy::{Sheet, Suits, When};
use crate::model::Suit;
use crate::settings::typed::fold;

/// Words that say nothing of their own.
const FILLERS: &[&str] = &[
    "with", "of", "card", "cards", "total", "totals", "hand", "hands", "your", "player",
    "player's", "you", "when", "to", "late", "early", "table", "chart", "strategy", "내", "핸드",
    "합계",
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
    /// "Dealer stands on soft 17" names none.
    pub fn read(text: &str) -> Option<Self> {
        let text = fold(text).replace([':', '?', '(', ')'], " ");
        let mut section = Self::default();
        for word in text.split_whitespace() {
            section = section.with_word(word)?;
        }
        Some(section)
    }

    /// Like [`Self::read`], but a title may end in a remark, as "Soft totals (with an ace)" does.
    pub fn read_title(text: &str) -> Option<Self> {
        if let Some(section) = Self::read(text) {
            return Some(section);
        }
        let unclosed = text.trim_end_matches([':', '?']).strip_suffix(')')?;
        let (title, _remark) = unclosed.split_once('(')?;
        Self::read(title).filter(|section| !section.says_nothing())
    }

    /// The section that a whole row names. Without a word for what it means, `17+` is a hand here.
    pub fn read_row(record: &Record) -> Option<Self> {
        let text = fold(&record.text());
        let section = Self::read_title(&text)?;
        let speaks_of_an_exception = text.contains("with") || text.contains("card");
        if section.when.is_some() && !speaks_of_an_exception {
            return None;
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
        // No word names the main sheet, so `soft 18` under "Doubled hands" is a doubled hand.
        if self.sheet == Sheet::MAIN {
            section.sheet = outer.sheet;
        }
        // `8` under "Pairs" is a pair. But `surrender 16` starts afresh, and is a total even there.
        if self.question.is_none() {
            section.question = outer.question;
            section.shape = self.shape.or(outer.shape);
        }
        section.when = self.when.or(outer.when);
        section
    }

    /// The section with one more word, if that is understood.
    fn with_word(mut self, word: &str) -> Option<Self> {
        match word {
            "hard" | "하드" => self.with_shape(Shape::Hard),
            "soft" | "소프트" => self.with_shape(Shape::Soft),
            "pair" | "pairs" | "페어" => self.with_shape(Shape::Pairs),
            "split" | "splits" | "splitting" | "스플릿" => {
                self.question = Some(Question::Split);
                self.with_shape(Shape::Pairs)
            }
            "surrender" | "surrenders" | "서렌더" => {
                self.question = Some(Question::Surrender);
                Some(self)
            }
            "free" => {
                self.sheet.is_free = true;
                Some(self)
            }
            "doubled" => {
                self.sheet.doubles = 1;
                Some(self)
            }
            "suited" => self.with_suits(Suits::Same),
            "spades" => self.with_suits(Suits::Both(Suit::Spade)),
            "hearts" => self.with_suits(Suits::Both(Suit::Heart)),
            "diamonds" => self.with_suits(Suits::Both(Suit::Diamond)),
            "clubs" => self.with_suits(Suits::Both(Suit::Club)),
            _ if FILLERS.contains(&word) => Some(self),
            _ => self.with_figure(word),
        }
    }

    /// `2x` for doubles, `4+` for cards, or `6&8` for two ranks.
    fn with_figure(mut self, word: &str) -> Option<Self> {
        if let Some(times) = word.strip_suffix('x') {
            self.sheet.doubles = times.parse().ok()?;
        } else if let Some(least) = word.strip_suffix('+') {
            self.when = Some(When::Cards(least.parse().ok()?));
        } else {
            let (first, second) = word.split_once('&')?;
            let ranks = [read_rank(first)?, read_rank(second)?];
            self.when = Some(When::Holding(ranks, Suits::Any));
        }
        Some(self)
    }

    /// `None` if the section has another shape already, as "hard soft" would.
    fn with_shape(mut self, shape: Shape) -> Option<Self> {
        if self.shape.is_some_and(|earlier| earlier != shape) {
            return None;
        }
        self.shape = Some(shape);
        Some(self)
    }

    /// `None` unless two ranks have been named, for the suits to belong to.
    fn with_suits(mut self, suits: Suits) -> Option<Self> {
        let Some(When::Holding(ranks, _)) = self.when else {
            return None;
        };
        self.when = Some(When::Holding(ranks, suits));
        Some(self)
    }
}
