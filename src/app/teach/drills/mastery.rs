//! The chart, coloured by what a player knows of it.

use std::rc::Rc;

use strum::{EnumIter, IntoEnumIterator};

use super::words;
use crate::app::records::{LEARNED, RuleRecord, Situation};
use crate::app::reports::{AlikeRows, Grids, LegendEntry};
use crate::app::rulebook::RuleInPlay;
use crate::app::system::{Stop, Waiter};
use crate::app::text::{Line, Locale, Tone};
use crate::maths::strategy::{Cell, Sheet};

#[derive(Clone)]
pub(crate) struct MasteryMap {
    /// How much has been learned, in a sentence without its full stop.
    pub title: String,
    grids: Rc<Grids>,
}

/// How well one cell is known. The legend has them in this order.
#[derive(Clone, Copy, PartialEq, Eq, EnumIter)]
pub(super) enum Mastery {
    Learned,
    OnItsWay,
    Missed,
    NotMet,
}

impl MasteryMap {
    pub fn new(
        rule: &RuleInPlay,
        record: &RuleRecord,
        locale: Locale,
        waiter: &mut dyn Waiter,
    ) -> Result<Self, Stop> {
        let chart = rule.chart(waiter)?;
        let referee = rule.referee()?;
        let mastery_of = |sheet: Sheet, cell: &Cell| {
            let situation = Situation::at(sheet, cell.row(), cell.column(), &referee);
            Mastery::at_level(record.level(&situation))
        };

        let mut grids = Grids::new(locale, chart, AlikeRows::Apart, |sheet, cell, code| {
            let letter: String = code.to_string().chars().take(1).collect();
            mastery_of(sheet, cell).mark(&letter, locale)
        });
        grids.legend.clear();
        for mastery in Mastery::iter() {
            grids.legend.push(LegendEntry::new(
                mastery.mark("H", locale),
                locale.say(&mastery),
            ));
        }

        let cells: Vec<Mastery> = chart
            .cells()
            .map(|cell| mastery_of(Sheet::MAIN, cell))
            .collect();
        let count = |wanted: Mastery| cells.iter().filter(|&&mastery| mastery == wanted).count();
        Ok(Self {
            title: words::cells_learned(
                locale,
                cells.len(),
                count(Mastery::Learned),
                count(Mastery::OnItsWay),
            ),
            grids: Rc::new(grids),
        })
    }

    pub fn lines(&self, width: usize) -> Vec<Line> {
        self.grids.compact(width)
    }
}

impl Mastery {
    fn at_level(level: Option<u8>) -> Self {
        match level {
            None => Self::NotMet,
            Some(0) => Self::Missed,
            Some(LEARNED..) => Self::Learned,
            Some(_) => Self::OnItsWay,
        }
    }

    /// The `letter` of a cell's move, marked so that colour isn't needed to tell the levels apart.
    fn mark(self, letter: &str, locale: Locale) -> Line {
        match self {
            Self::Learned => Line::new(letter, Tone::Good),
            Self::OnItsWay => Line::new(letter.to_lowercase(), Tone::Warm),
            Self::Missed => Line::new(format!("{letter}!"), Tone::Bad),
            Self::NotMet => Line::plain(locale.symbol("·", ".")),
        }
    }
}
