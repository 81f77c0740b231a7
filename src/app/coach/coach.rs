//! Values a player's moves with the exact analysis.

use super::{Hint, Overruled};
use crate::app::system::Later;
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::maths::exact::{MoveValues, SolvedHand, Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::{Chart, FixedStrategy};
use crate::model::{Chips, Payer};
use crate::rule::{Action, Offer, Referee, Rule, RuleError};
use crate::settings::HouseRule;

/// With fewer unseen cards than this, the discards will soon be back, so the count is set aside.
const FEWEST_TO_COUNT: usize = 6;

/// A decision to value.
#[derive(Clone, Copy)]
pub(crate) struct Spotted<'a> {
    pub choice: Choice<'a>,
    pub stake: Option<Chips>,
}

impl<'a> Spotted<'a> {
    pub fn of(turn: &Turn<'a>, has_chips: bool) -> Self {
        Self {
            choice: Choice::of(turn),
            stake: has_chips.then_some(turn.stake),
        }
    }
}

/// A game's return, and whether it is only an estimate.
type Expectation = Result<(f64, bool), OddsError>;

pub(crate) struct Coach<'r> {
    rule: &'r HouseRule,
    pub referee: Referee<'r>,
    pub chart: Later<Result<Chart, OddsError>>,
    /// The last deck that the whole game was valued on.
    expected: Option<(Unseen, Later<Expectation>)>,
}

impl<'r> Coach<'r> {
    pub fn new(rule: &'r HouseRule) -> Result<Self, RuleError> {
        let own = rule.clone();
        Ok(Self {
            rule,
            referee: Referee::new(rule as &dyn Rule)?,
            chart: Later::new(move || Chart::new(&own)),
            expected: None,
        })
    }

    /// Values the moves: on a full deck less the two hands, or less all that `count` has seen.
    pub fn values(&self, spotted: Spotted<'_>, count: Option<&Count>) -> Result<Hint, OddsError> {
        self.work_out(spotted, count, false)
    }

    /// The same, with all that it takes to say why.
    pub fn explain(&self, spotted: Spotted<'_>, count: Option<&Count>) -> Result<Hint, OddsError> {
        let (hint, choice) = (self.work_out(spotted, count, true)?, spotted.choice);
        let is_worse = |action: &Action| hint.review(*action).is_some();
        let uncounted = count
            .map(|_| self.values(spotted, None))
            .transpose()?
            .map(|hint| hint.best().0);
        let charted = self
            .chart
            .get()
            .as_ref()
            .ok()
            .map(|chart| chart.pick(&choice, 0));
        let overruled = uncounted
            .filter(is_worse)
            .map(Overruled::ByCount)
            .or(charted.filter(is_worse).map(Overruled::ByCards));
        let best = hint.best().0;
        let is_free = matches!(best, Action::Double | Action::Split)
            && self.referee.payer(best, choice.hand, choice.dealer) == Payer::House;
        Ok(Hint {
            overruled,
            is_free,
            ..hint
        })
    }

    /// Starts to work out what best play expects of the coming round.
    pub fn look_ahead(&mut self, count: Option<&Count>) {
        let counted = count.filter(|count| count.cards_unseen() >= 2 * FEWEST_TO_COUNT);
        let unseen = counted.map_or_else(|| Unseen::full(self.referee.deck()), Count::unseen);
        if self
            .expected
            .as_ref()
            .is_none_or(|(known, _)| *known != unseen)
        {
            let (rule, deck) = (self.rule.clone(), unseen.clone());
            let expected = Later::new(move || {
                let table = RuleTable::new(&Referee::new(&rule as &dyn Rule)?)?;
                let solved = solve(&table, &deck, |solver| solver.player_ev(&|_| {}))?;
                Ok((solved.value, solved.caveat.is_some()))
            });
            expected.start();
            self.expected = Some((unseen, expected));
        }
    }

    /// What the last look ahead found, per unit bet.
    pub fn expected(&self) -> Option<Expectation> {
        self.expected.as_ref().map(|(_, expected)| *expected.get())
    }

    fn work_out(
        &self,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        explains: bool,
    ) -> Result<Hint, OddsError> {
        let choice = spotted.choice;
        let table = RuleTable::for_hand(&self.referee, choice.hand, choice.dealer)?;
        let solved = solve(&table, &self.deck_for(&choice, count), |solver| {
            let start = solver.start_of(&choice);
            let mut hand = SolvedHand::new(&start, &choice)?;
            let wants_chances = explains && choice.offer.is_none();
            let chances = if wants_chances {
                hand.chances()?
            } else {
                Vec::new()
            };
            Ok((answers(&hand, choice.offer), chances))
        })?;
        let (answers, chances) = solved.value;
        let moves: Vec<_> = answers.iter().collect();
        if moves.is_empty() {
            return Err(OddsError::Unreachable);
        }
        let pays = self.rule.insurance_payout().value().unwrap_or_default();
        let insured = answers.of(Action::Insure);
        Ok(Hint {
            moves,
            is_estimate: solved.caveat.is_some(),
            offer: choice.offer,
            stake: spotted.stake,
            chances,
            insurance: insured
                .map(|value| ((2.0 * value + 1.0) / (pays + 1.0), 1.0 / (pays + 1.0))),
            is_free: false,
            overruled: None,
        })
    }

    /// The cards to value a choice on. They include its own, which the solver takes out itself.
    fn deck_for(&self, choice: &Choice<'_>, count: Option<&Count>) -> Unseen {
        let mut unseen = match count {
            None => return self.uncounted_deck_for(choice),
            Some(count) if count.cards_unseen() < FEWEST_TO_COUNT => count.unseen_and_discards(),
            Some(count) => count.unseen(),
        };
        for &card in choice.hand.cards().iter().chain(choice.dealer.cards()) {
            unseen.add(card, 1.0);
        }
        unseen
    }

    /// A full deck. But whether to resplit turns on how many of the pair's rank are left, so then
    /// it lacks the one that began each other hand, as it does for best play.
    fn uncounted_deck_for(&self, choice: &Choice<'_>) -> Unseen {
        let deck = self.referee.deck();
        let mut unseen = Unseen::full(deck);
        if choice.hand.is_pair() && choice.actions.contains(Action::Split) && !deck.is_infinite() {
            let other_hands = choice.hands - 1;
            unseen.add_rank(choice.hand.cards()[0].rank(), -(other_hands as f64));
        }
        unseen
    }
}

/// The answers to `offer`, or with none the moves, best first.
fn answers(hand: &SolvedHand<'_>, offer: Option<Offer>) -> MoveValues {
    let none = MoveValues::default();
    match (offer, hand.insurance(), hand.early_surrender()) {
        (None, ..) => hand.moves(),
        // Insurance is a bet of its own, so declining it is worth nothing either way.
        (Some(Offer::Insurance), Some(value), _) => none
            .with(Action::Decline, 0.0)
            .with(Action::Insure, value)
            .ranked(),
        (Some(Offer::Surrender), _, Some(early)) => none
            .with(Action::Decline, early.declined)
            .with(Action::Surrender, early.taken)
            .ranked(),
        (Some(_), ..) => none,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::maths::simulation::{UNIT, rich_player};
    use crate::maths::strategy::{BestPlay, Strategy};
    use crate::settings::parse_cards;

    /// In this game, a third nine is resplit against a 6, but against a 4 too few are left for that.
    #[test]
    fn the_coach_resplits_as_best_play_does() {
        let rule = HouseRule::from_toml("dealer_22_pushes = true\ndouble_rescue = true").unwrap();
        let coach = Coach::new(&rule).unwrap();
        let best = BestPlay::new(&rule).unwrap();
        for (cards, expected) in [("9 6 9 5 9", Action::Split), ("9 4 9 5 9", Action::Stand)] {
            let mut game = Game::new(&rule, vec![rich_player()], 0).unwrap();
            game.stack(&parse_cards(cards, rule.deck()).unwrap())
                .unwrap();
            let mut round = game.deal_unchecked(UNIT, ()).unwrap();
            round.play(Action::Split).unwrap();

            let turn = round.turn().unwrap();
            let hint = coach.values(Spotted::of(&turn, true), None).unwrap();
            assert_eq!(
                best.choose(&turn, &Count::new(rule.deck())),
                expected,
                "{cards}"
            );
            assert_eq!(hint.best().0, expected, "{cards}");
        }
    }
}
