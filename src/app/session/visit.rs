//! Who has come to play, and how.

use crate::app::records::account::Guest;
use crate::app::session::frontend::Frontend;
use crate::app::teach::lesson::Lesson;
use crate::app::text::Locale;
use crate::app::text::typed::bet::Bet;
use crate::language::Text;
use crate::maths::counting::CountMethod;
use crate::model::Card;

/// What was asked for on the command line, or remembered.
#[derive(Clone, Debug, Default)]
pub(crate) struct TableOptions {
    pub seed: u64,
    /// The first cards of the first game.
    pub cards: Vec<Card>,
    /// A bet that is made without asking.
    pub bet: Option<Bet>,
    /// The side bets that every player makes, by name, in place of those remembered.
    pub side_bets: Vec<(String, crate::model::Chips)>,
    pub coach: bool,
    pub count: bool,
    pub method: CountMethod,
    /// Whether this is the full screen, which remembers its players' choices and calls a lone one "You".
    pub is_screen: bool,
    /// The rounds to teach, if this is a lesson.
    pub lessons: Vec<Lesson>,
}

pub(crate) struct Visit<'a> {
    pub front: &'a mut dyn Frontend,
    pub words: Locale,
    pub options: TableOptions,
    pub guests: Vec<Guest>,
    /// Warnings to give once there is somewhere to show them.
    pub notices: Vec<Text>,
}
