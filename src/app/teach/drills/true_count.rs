//! The drill of the true count: a running count, to be divided by the decks that are left.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::reckoning::{CARDS_IN_A_DECK, Reckoning, mean_tag, step_for};
use super::trainer::Trainer;
use super::{DecksLeft, words};
use crate::app::system::Stop;
use crate::app::text::{Tone, rounded};
use crate::maths::counting::{Count, CountKind, CountMethod, System};
use crate::model::{Card, DeckPlan, Shuffler, greatest_common_divisor};

const SET_SIZE: u32 = 10;
/// An answer that isn't rounded is right if it is nearer than this.
const NEAR_ENOUGH: f64 = 0.1;
/// A shoe is dealt again up to this many times, to find a count that is worth dividing.
const TRIES: usize = 4;
/// How deep a shoe is dealt if the game itself shuffles sooner, as a share of its cards.
const LEAST_DEPTH: f64 = 0.5;

/// One sum to do.
pub(super) struct Division {
    pub running: f64,
    /// What the cards that are gone count on average, to the nearest whole number.
    pub drift: f64,
    pub decks_left: f64,
}

pub(super) fn drill(trainer: &mut Trainer<'_>, source: DecksLeft) -> Result<(), Stop> {
    let plan = trainer.rule.deck();
    let how = words::how_to_divide(trainer.locale, source);
    trainer.begin(words::TRUE_COUNT, SET_SIZE, how);
    loop {
        match source {
            DecksLeft::Told => ask_with_the_decks(trainer, plan)?,
            DecksLeft::FromTheTray => ask_with_the_tray(trainer, plan)?,
        }
        if trainer.is_set_over() {
            trainer.end_set(None)?;
        }
    }
}

fn ask_with_the_decks(trainer: &mut Trainer<'_>, plan: DeckPlan) -> Result<(), Stop> {
    let locale = trainer.locale;
    let division = Division::at_random(plan, &trainer.system(), &mut trainer.dice);
    trainer.next_question();
    trainer.say(
        words::true_count_question(locale, &division, DecksLeft::Told),
        Tone::Cool,
    );
    let working = words::true_count_working(locale, &division, DecksLeft::Told);
    let exact = division.exact();
    trainer.ask_count(
        CountKind::True,
        |answer| is_among(answer, &(exact..=exact)),
        working,
    )
}

fn ask_with_the_tray(trainer: &mut Trainer<'_>, plan: DeckPlan) -> Result<(), Stop> {
    let locale = trainer.locale;
    let method = CountMethod::true_count(trainer.system());
    let count = part_of_a_shoe(plan, method, &mut trainer.dice);
    let mut reckoning = Reckoning::of(&count, method, plan);
    reckoning.drift = rounded(reckoning.drift, 0);
    let division = Division {
        running: reckoning.running,
        drift: reckoning.drift,
        decks_left: reckoning.decks_by_eye(),
    };

    trainer.scene.count = count;
    trainer.scene.shows_tray = true;
    trainer.next_question();
    trainer.say(
        words::true_count_question(locale, &division, DecksLeft::FromTheTray),
        Tone::Cool,
    );
    let working = words::true_count_working(locale, &division, DecksLeft::FromTheTray);
    trainer.ask_count(
        CountKind::True,
        |answer| is_among(answer, &reckoning.within_reason()),
        working,
    )
}

/// Whether the `answer` is one of these `counts`, either rounded down or as it is.
fn is_among(answer: f64, counts: &RangeInclusive<f64>) -> bool {
    if answer.fract() == 0.0 {
        (counts.start().floor()..=counts.end().floor()).contains(&answer)
    } else {
        counts.start() - NEAR_ENOUGH < answer && answer < counts.end() + NEAR_ENOUGH
    }
}

/// Deals some cards from a shuffled shoe. Most shoes count near 0, so a livelier one is looked for.
fn part_of_a_shoe(plan: DeckPlan, method: CountMethod, dice: &mut Shuffler) -> Count {
    let deepest = (plan.penetration().max(LEAST_DEPTH) * plan.size() as f64) as usize;
    let shallowest = deepest / 6;
    let cards_gone = shallowest + dice.below(deepest - shallowest);
    let mut count = deal(cards_gone, plan, dice);
    for _ in 0..TRIES {
        if count.true_count_in(&method.system).abs() >= 1.0 {
            break;
        }
        count = deal(cards_gone, plan, dice);
    }
    count
}

/// The count of a real shoe, once so many cards are gone.
fn deal(cards_gone: usize, plan: DeckPlan, dice: &mut Shuffler) -> Count {
    let mut cards: Vec<Card> = plan.cards().collect();
    dice.shuffle(&mut cards);
    let mut count = Count::new(plan);
    for &card in &cards[..cards_gone] {
        count.add(card);
    }
    count
}

impl Division {
    /// A seed's questions are promised, so this must always roll the `dice` in just this way.
    fn at_random(plan: DeckPlan, system: &System, dice: &mut Shuffler) -> Self {
        let cards = plan.size() as f64;
        let step = step_for(plan);
        let steps = (cards / CARDS_IN_A_DECK / step).ceil() as usize;
        let decks_left = step * (1 + dice.below(steps - 1)) as f64;

        let cards_gone = cards - CARDS_IN_A_DECK * decks_left;
        let drift = (mean_tag(system, plan) * cards_gone).round();

        // From -5 to +7.9, in tenths.
        let true_count = dice.below(130) as f64 / 10.0 - 5.0;
        let mut running = drift + (true_count * decks_left.max(1.0)).round();
        if !can_come_to(running, cards_gone as usize, plan, system) {
            // A copy of the dice is rolled, so that the questions after this one stay the same.
            running = deal(cards_gone as usize, plan, &mut dice.clone()).running_in(system);
        }
        Self {
            running,
            drift,
            decks_left,
        }
    }

    /// What is to be divided.
    pub fn net(&self) -> f64 {
        self.running - self.drift
    }

    pub fn exact(&self) -> f64 {
        self.net() / self.decks_left
    }
}

/// Whether some cards of the shoe, so many of them, count exactly `running`.
fn can_come_to(running: f64, cards_gone: usize, plan: DeckPlan, system: &System) -> bool {
    let in_hundredths = |count: f64| (100.0 * count).round() as i64;
    let tags = plan
        .cards()
        .map(|card| in_hundredths(system.tag(card.rank())))
        .sorted()
        .collect_vec();
    let lowest: i64 = tags[..cards_gone].iter().sum();
    let highest: i64 = tags[tags.len() - cards_gone..].iter().sum();
    // Tags of +2 and -2 can't make an odd count, for instance.
    let gaps = tags.iter().map(|tag| tag.abs_diff(tags[0]));
    let step = gaps.fold(0, greatest_common_divisor);
    let wanted = in_hundredths(running);
    (lowest..=highest).contains(&wanted) && wanted.abs_diff(lowest).is_multiple_of(step)
}
