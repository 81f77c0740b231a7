//! The drill of the true count: a running count, to be divided by the decks that are left.

use super::trainer::Trainer;
use super::words;
use crate::app::system::Stop;
use crate::app::text::Tone;
use crate::maths::counting::{CountKind, System};
use crate::model::{DeckPlan, Shuffler};

const SET_SIZE: u32 = 10;
const CARDS_IN_A_DECK: f64 = 52.0;
/// An answer that isn't rounded is right if it is nearer than this.
const NEAR_ENOUGH: f64 = 0.1;

/// One sum to do.
pub(super) struct Division {
    pub running: f64,
    /// What the cards that are gone count on average, which is 0 in a balanced system.
    pub drift: f64,
    pub decks_left: f64,
}

pub(super) fn drill(trainer: &mut Trainer<'_>) -> Result<(), Stop> {
    let plan = trainer.deck_to_count()?;
    let locale = trainer.locale;
    trainer.begin(
        words::TRUE_COUNT,
        SET_SIZE,
        locale.say(&words::DIVIDE_AND_ROUND_DOWN),
    );
    loop {
        let division = Division::at_random(plan, &trainer.system(), &mut trainer.dice);
        trainer.next_question();
        trainer.say(words::true_count_question(locale, &division), Tone::Cool);
        let working = words::true_count_working(locale, &division);
        trainer.ask_count(CountKind::True, |answer| division.accepts(answer), working)?;
        if trainer.is_set_over() {
            trainer.end_set(None)?;
        }
    }
}

impl Division {
    fn at_random(plan: DeckPlan, system: &System, dice: &mut Shuffler) -> Self {
        let cards = plan.size() as f64;
        let decks = cards / CARDS_IN_A_DECK;
        // A counter judges a shoe to the half deck, and one or two decks to the quarter.
        let step = if decks > 2.0 { 0.5 } else { 0.25 };
        let steps = (decks / step).ceil() as usize;
        let decks_left = step * (1 + dice.below(steps - 1)) as f64;

        let all_tags: f64 = plan.cards().map(|card| system.tag(card.rank())).sum();
        let cards_gone = cards - CARDS_IN_A_DECK * decks_left;
        let drift = (all_tags / cards * cards_gone).round();

        // From -5 to +7.9, in tenths.
        let true_count = dice.below(130) as f64 / 10.0 - 5.0;
        Self {
            running: drift + (true_count * decks_left.max(1.0)).round(),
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

    pub fn rounded_down(&self) -> f64 {
        self.exact().floor()
    }

    fn accepts(&self, answer: f64) -> bool {
        if answer.fract() == 0.0 {
            answer == self.rounded_down()
        } else {
            (answer - self.exact()).abs() < NEAR_ENOUGH
        }
    }
}
