//! The likely range of a trip, as it widens with the hours.

use super::{PlanReport, words};
use crate::app::reports::{paragraph, plain_row, titles};
use crate::app::text::{Line, Locale, Tone, beside, table};
use crate::maths::simulation::Interval;

/// The trip is cut into this many parts, with a row for the end of each.
const ROWS: u32 = 4;
/// From this chance of ruin on the trip, its range is misleading by itself.
const RUIN_THAT_MATTERS: f64 = 0.01;
/// The columns that the widest range takes.
const WIDTH: f64 = 30.0;

/// How the player stands after some of the trip.
struct Stage {
    hours: f64,
    expected: f64,
    range: Interval,
}

impl PlanReport<'_> {
    pub(super) fn trip_plot(&self, locale: Locale) -> Vec<Line> {
        let stages = self.stages();
        let figures = self.stage_table(locale, &stages);
        let mut lines = vec![Line::new(locale.say(&words::TRIP_TITLE), Tone::Strong)];
        lines.extend(beside(&[figures, bars(locale, &stages)], 2));

        let risk = self.whole_trip().risk(&self.plan.outlook);
        if risk >= RUIN_THAT_MATTERS {
            lines.extend(paragraph(words::too_hopeful(locale, risk)));
        }
        lines
    }

    fn stages(&self) -> Vec<Stage> {
        let outlook = &self.plan.outlook;
        let mut stages = Vec::new();
        for row in 1..=ROWS {
            let hours = self.hours * f64::from(row) / f64::from(ROWS);
            let trip = self.trip_of(hours);
            stages.push(Stage {
                hours,
                // Nobody loses more than the bankroll.
                expected: trip.mean(outlook).max(-trip.bankroll),
                range: trip.likely_range(outlook),
            });
        }
        stages
    }

    fn stage_table(&self, locale: Locale, stages: &[Stage]) -> Vec<Line> {
        let mut rows = vec![titles([
            locale.say(&words::AFTER),
            locale.say(&words::UNLUCKY),
            locale.say(&words::EXPECTED),
            locale.say(&words::LUCKY),
        ])];
        for stage in stages {
            rows.push(plain_row([
                words::hours(locale, stage.hours),
                self.currency.signed(stage.range.low),
                self.currency.signed(stage.expected),
                self.currency.signed(stage.range.high),
            ]));
        }
        table(&rows, 2)
    }
}

/// A blank line to stand beside the titles, and then a bar for each stage.
fn bars(locale: Locale, stages: &[Stage]) -> Vec<Line> {
    let axis = Axis::for_all(stages);
    let mut bars = vec![Line::default()];
    for stage in stages {
        bars.push(axis.bar(locale, stage.range));
    }
    bars
}

/// The plot's columns are numbered from the one at 0, which is always in it.
struct Axis {
    money_per_column: f64,
    leftmost: i32,
    rightmost: i32,
}

impl Axis {
    fn for_all(stages: &[Stage]) -> Self {
        let mut lowest: f64 = 0.0;
        let mut highest: f64 = 0.0;
        for stage in stages {
            lowest = lowest.min(stage.range.low);
            highest = highest.max(stage.range.high);
        }
        let money_per_column = (highest - lowest).max(f64::MIN_POSITIVE) / WIDTH;
        Self {
            money_per_column,
            leftmost: (lowest / money_per_column).round() as i32,
            rightmost: (highest / money_per_column).round() as i32,
        }
    }

    fn bar(&self, locale: Locale, range: Interval) -> Line {
        let block = locale.symbol("█", "#");
        let zero = locale.symbol("│", "|");
        let filled = self.column_of(range.low)..=self.column_of(range.high);
        let mut bar = Line::default();
        for column in self.leftmost..=self.rightmost {
            bar = match column {
                0 => bar.then(zero, Tone::Plain),
                _ if !filled.contains(&column) => bar.then(" ", Tone::Plain),
                ..0 => bar.then(block, Tone::Bad),
                1.. => bar.then(block, Tone::Good),
            };
        }
        bar
    }

    fn column_of(&self, amount: f64) -> i32 {
        (amount / self.money_per_column).round() as i32
    }
}
