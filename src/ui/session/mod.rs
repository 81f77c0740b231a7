//! A visit to the table, from the first bet to the summary, for any front end.

mod betting;
mod guest;
mod room;
mod table;

pub(super) use guest::as_number;
pub(crate) use guest::{Guest, Ledger, Summary};
use table::Table;

use super::{Frontend, News, Scene, Words};
use crate::house::HouseRule;
use crate::language::Text;
use crate::play::GameError;
use crate::table::{Card, Chips};

/// What was asked for on the command line.
#[derive(Clone, Debug, Default)]
pub(crate) struct TableOptions {
    pub seed: u64,
    /// The first cards of the first game.
    pub cards: Vec<Card>,
    /// A bet that is made without asking.
    pub bet: Option<Chips>,
    pub coach: bool,
    pub count: bool,
}

pub(crate) struct Session<'a> {
    pub front: &'a mut dyn Frontend,
    pub words: Words,
    pub options: TableOptions,
    pub guests: Vec<Guest>,
    /// Warnings to give once there is somewhere to show them.
    pub notices: Vec<Text>,
}

/// Why the players get up.
enum Leave {
    ForGood,
    For(Box<HouseRule>),
}

impl Session<'_> {
    /// Plays `rule`, and any game that the players change to, until they leave.
    pub fn run(mut self, mut rule: HouseRule) -> Result<(), GameError> {
        while let Leave::For(next) = Table::new(&mut self, &rule)?.play()? {
            rule = *next;
            self.options.cards.clear();
            self.options.seed = self.options.seed.wrapping_add(1);
        }
        let summaries = self.guests.iter().map(|guest| guest.summary(self.options.coach)).collect();
        self.front.tell(&Scene::default(), &News::Goodbye(summaries));
        Ok(())
    }
}
