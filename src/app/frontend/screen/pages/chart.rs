//! The chart, with the cell of the hand in play lit.

use super::{Page, words};
use crate::app::frontend::screen::commands::{Moment, Occasion};
use crate::app::reports::{AlikeRows, Grids};
use crate::app::system::{Stop, Waiter};
use crate::app::text::{Line, Locale, Tone};

pub(in crate::app::frontend::screen) fn chart(
    occasion: &Occasion<'_>,
    locale: Locale,
    waiter: &mut dyn Waiter,
) -> Result<Page, Stop> {
    let chart = occasion.scene.rule.chart(waiter)?;
    let lit = match occasion.moment {
        Moment::Deciding(decision) => chart.cell_for(&decision.choice),
        Moment::BetweenRounds | Moment::Otherwise => None,
    };
    let title = match lit {
        Some((_sheet, cell)) => words::the_chart_at(locale, &chart.layout, cell),
        None => locale.say(&words::THE_CHART),
    };
    let grids = Grids::new(locale, chart, AlikeRows::Merged, |sheet, cell, code| {
        if lit == Some((sheet, cell)) {
            Line::new(code.to_string(), Tone::Lit)
        } else {
            code
        }
    });
    Ok(Page::new(title, move |width| grids.compact(width)))
}
