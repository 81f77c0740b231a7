//! The likely range of a trip, as it widens with the hours.

use super::PlanReport;
use super::figures::hours;
use crate::app::reports::{paragraph, titles};
use crate::app::text::{Line, Locale, Tone, beside, percent, table};
use crate::language::say;
use crate::maths::simulation::Interval;

/// The trip is cut into this many parts, with a row for the end of each.
const ROWS: u32 = 4;
/// From this chance of ruin on the trip, its range is misleading by itself.
const RUIN_THAT_MATTERS: f64 = 0.01;
/// The columns that the widest range takes.
const WIDTH: f64 = 30.0;

impl PlanReport<'_> {
    pub(super) fn trip_plot(&self, words: Locale) -> Vec<Line> {
        let language = words.language;
        let outlook = &self.plan.outlook;
        let mut rows = vec![titles([
            say!(language, "After", "시간"),
            say!(language, "Unlucky", "운이 나쁘면"),
            say!(language, "Expected", "평균"),
            say!(language, "Lucky", "운이 좋으면"),
        ])];
        let mut ranges = Vec::new();
        for row in 1..=ROWS {
            let so_far = self.hours * f64::from(row) / f64::from(ROWS);
            let trip = self.trip(so_far);
            let range = trip.likely_range(outlook);
            let expected = trip.mean(outlook).max(-trip.bankroll);
            let mut fields = vec![Line::plain(hours(words, so_far))];
            for amount in [range.low, expected, range.high] {
                fields.push(Line::plain(self.currency.signed(amount)));
            }
            rows.push(fields);
            ranges.push(range);
        }

        let axis = Axis::for_all(&ranges);
        let mut bars = vec![Line::default()];
        bars.extend(ranges.iter().map(|&range| axis.bar(range, words.is_ascii)));
        let title = say!(
            language,
            "Your trip: 19 times in 20, it is between unlucky and lucky",
            "플레이 결과: 20번 중 19번은 이 범위에 듭니다"
        );
        let mut lines = vec![Line::new(title, Tone::Strong)];
        lines.extend(beside(&[table(&rows, 2), bars], 2));
        let risk = self.trip(self.hours).risk(outlook);
        if risk >= RUIN_THAT_MATTERS {
            let risk = percent(risk, 0);
            lines.extend(paragraph(say!(
                language,
                "That is too hopeful: it lets you play on after ruin, and {risk} of trips end there.",
                "이 표는 파산한 뒤에도 계속 플레이한다고 보므로 실제보다 낙관적입니다. {risk}는 도중에 파산으로 끝납니다."
            )));
        }
        lines
    }
}

/// The plot's columns are numbered from the one at 0, which is always in it.
struct Axis {
    money_per_column: f64,
    leftmost: i32,
    rightmost: i32,
}

impl Axis {
    fn for_all(ranges: &[Interval]) -> Self {
        let lowest = ranges.iter().map(|range| range.low).fold(0.0, f64::min);
        let highest = ranges.iter().map(|range| range.high).fold(0.0, f64::max);
        let money_per_column = (highest - lowest).max(f64::MIN_POSITIVE) / WIDTH;
        Self {
            money_per_column,
            leftmost: (lowest / money_per_column).round() as i32,
            rightmost: (highest / money_per_column).round() as i32,
        }
    }

    fn bar(&self, range: Interval, ascii: bool) -> Line {
        let [block, zero] = if ascii { ["#", "|"] } else { ["█", "│"] };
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
