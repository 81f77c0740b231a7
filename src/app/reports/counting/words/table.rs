//! The words for a counter's chart, bets and seat, which a simulation and a plan share.

use crate::app::text::{Locale, plural, signed_count};
use crate::language::{Phrase, say};
use crate::maths::simulation::{BackCounting, Ramp, RampStep, Seating};

// ---- The titles of a table with a row for each count. ----

pub(crate) const BET: Phrase = Phrase("Bet", "베팅");
pub(crate) const HOW_OFTEN: Phrase = Phrase("How often", "빈도");
pub(crate) const YOUR_EDGE: Phrase = Phrase("Your edge", "기대 손익");

/// What to call the chart in a `file`, or ours if there is none.
pub(crate) fn chart_name(locale: Locale, file: Option<&str>) -> String {
    match file {
        Some(file) => say!(locale, "{file}", "{file} 전략표"),
        None => say!(locale, "the chart", "전략표"),
    }
}

/// As in "1 below +1, 2 from +1, 4 from +2".
pub(crate) fn ramp(locale: Locale, ramp: &Ramp) -> String {
    let first_change = ramp.0.iter().find_map(|step| step.from);
    let mut steps = Vec::new();
    for step in &ramp.0 {
        steps.push(ramp_step(locale, step, first_change));
    }
    steps.join(", ")
}

/// The lowest step starts at no count, so it is told by where the next one does.
fn ramp_step(locale: Locale, step: &RampStep, first_change: Option<i32>) -> String {
    let bet = step.bet;
    if let Some(count) = step.from.map(signed_count) {
        say!(locale, "{bet} from {count}", "{count}부터 {bet}")
    } else if let Some(count) = first_change.map(signed_count) {
        say!(locale, "{bet} below {count}", "{count} 미만 {bet}")
    } else {
        say!(locale, "{bet} at every count", "모든 카운트에서 {bet}")
    }
}

/// A sentence for each way in which the table isn't one player with one hand in every round.
pub(crate) fn seating(locale: Locale, seating: &Seating<'_>) -> Vec<String> {
    let mut sentences = Vec::new();
    if seating.bot_seats() > 0 {
        sentences.push(after_bots(locale, seating.bot_seats()));
    }
    if seating.spots > 1 {
        sentences.push(on_spots(locale, seating.spots));
    }
    if let Some(counts) = seating.back_counting {
        sentences.push(back_counting(locale, counts));
    }
    sentences
}

fn after_bots(locale: Locale, bots: usize) -> String {
    let s = plural(bots);
    say!(
        locale,
        "Your seat is last, after {bots} other player{s} on the chart.",
        "내 자리는 맨 끝이고, 앞의 {bots}명은 전략표대로 플레이합니다."
    )
}

fn on_spots(locale: Locale, spots: usize) -> String {
    say!(
        locale,
        "You play {spots} spots, with the bet on each, and a round's result is their sum.",
        "{spots}자리에 같은 금액씩 걸며, 한 판의 결과는 그 합입니다."
    )
}

fn back_counting(locale: Locale, counts: BackCounting) -> String {
    let leave = signed_count(counts.leave);
    match counts.enter.map(signed_count) {
        Some(enter) => say!(
            locale,
            "You watch until the count reaches {enter}, and play until it falls below {leave} or the cards are shuffled.",
            "카운트가 {enter} 이상이 될 때까지 지켜보다가, {leave} 미만으로 떨어지거나 셔플할 때까지 플레이합니다."
        ),
        None => say!(
            locale,
            "You play from each shuffle until the count falls below {leave}, and then wait for the next.",
            "셔플 직후부터 카운트가 {leave} 미만으로 떨어질 때까지 플레이하고, 그 뒤에는 다음 셔플을 기다립니다."
        ),
    }
}
