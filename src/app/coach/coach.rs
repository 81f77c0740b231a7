//! The coach: which cards each decision is valued on, and what is worked out ahead of the player.
//!
//! Any of its sums can take seconds under an unusual rule, so each goes to a thread of its own while
//! a [`Waiter`] shows the progress.

use super::appraisal::{Appraisal, Detail};
use super::{Hint, Overruled};
use crate::app::system::{Later, Waiter, wait_for};
use crate::app::wait_error::WaitError;
use crate::game::Turn;
use crate::maths::counting::Count;
use crate::maths::exact::{Solved, Unseen, solve};
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::{BestPlay, Chart, FixedStrategy};
use crate::maths::{Choice, OddsError, Progress};
use crate::model::{Chips, Payer};
use crate::rule::{Action, Referee, Rule, RuleError};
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

pub(crate) struct Coach<'r> {
    rule: &'r HouseRule,
    pub referee: Referee<'r>,
    chart: Later<Result<Chart, OddsError>>,
    best_play: Later<Result<BestPlay, OddsError>>,
    /// The last one that was started.
    look_ahead: Option<LookAhead>,
}

/// What best play expects of a round from this `deck`, per unit bet.
struct LookAhead {
    deck: Unseen,
    player_ev: Later<Result<Solved<f64>, OddsError>>,
}

impl<'r> Coach<'r> {
    pub fn new(rule: &'r HouseRule) -> Result<Self, RuleError> {
        let for_chart = rule.clone();
        let for_best_play = rule.clone();
        Ok(Self {
            rule,
            referee: Referee::new(rule as &dyn Rule)?,
            chart: Later::new(move |progress| Chart::showing_progress(&for_chart, &[], progress)),
            best_play: Later::new(move |progress| {
                BestPlay::showing_progress(&for_best_play, progress)
            }),
            look_ahead: None,
        })
    }

    /// Starts on the chart, so that it may be ready when it is wanted.
    pub fn start_chart(&self) {
        self.chart.start();
    }

    pub fn chart(&self, waiter: &mut dyn Waiter) -> Result<&Chart, WaitError> {
        match self.chart.get(waiter)? {
            Ok(chart) => Ok(chart),
            Err(error) => Err(WaitError::Failed(*error)),
        }
    }

    /// Values the moves: on a full deck less the two hands, or less all that `count` has seen.
    pub fn values(
        &self,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        waiter: &mut dyn Waiter,
    ) -> Result<Hint, WaitError> {
        self.appraise(spotted, count, Detail::Values, waiter)
    }

    /// The same, with all that it takes to say why.
    pub fn explain(
        &self,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        waiter: &mut dyn Waiter,
    ) -> Result<Hint, WaitError> {
        let mut hint = self.appraise(spotted, count, Detail::Chances, waiter)?;
        let Choice { hand, dealer, .. } = spotted.choice;
        let (best, _) = hint.best();
        hint.is_free = matches!(best, Action::Double | Action::Split)
            && self.referee.payer(best, hand, dealer) == Payer::House;
        hint.overruled = self.overruled(&hint, spotted, count, waiter)?;
        Ok(hint)
    }

    /// Starts to work out what best play expects of the coming round.
    pub fn look_ahead(&mut self, count: Option<&Count>) {
        let deck = match count {
            Some(count) if count.cards_unseen() >= 2 * FEWEST_TO_COUNT => count.unseen(),
            _ => Unseen::full(self.referee.deck()),
        };
        if let Some(last) = &self.look_ahead
            && last.deck == deck
        {
            return;
        }
        let own_rule = self.rule.clone();
        let own_deck = deck.clone();
        let player_ev = Later::new(move |progress| player_ev(&own_rule, &own_deck, progress));
        player_ev.start();
        self.look_ahead = Some(LookAhead { deck, player_ev });
    }

    /// What the last look ahead found, if there has been one.
    pub fn expected(&self, waiter: &mut dyn Waiter) -> Result<Option<Solved<f64>>, WaitError> {
        match &self.look_ahead {
            Some(last) => Ok(Some((*last.player_ev.get(waiter)?)?)),
            None => Ok(None),
        }
    }

    fn appraise(
        &self,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        detail: Detail,
        waiter: &mut dyn Waiter,
    ) -> Result<Hint, WaitError> {
        let choice = spotted.choice;
        let appraisal = Appraisal::new(self.rule, spotted, self.deck_for(&choice, count));
        let mut hint = wait_for(waiter, move |_| appraisal.hint(detail))??;
        if choice.is_resplit()
            && count.is_none()
            && let Ok(best_play) = self.best_play.get(waiter)?
        {
            hint.best_play_move = Some(best_play.pick_uncounted(&choice));
        }
        Ok(hint)
    }

    /// The move that the player may have learned for this hand, if the `hint` finds it worse.
    fn overruled(
        &self,
        hint: &Hint,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        waiter: &mut dyn Waiter,
    ) -> Result<Option<Overruled>, WaitError> {
        if count.is_some() {
            let (uncounted, _) = self.values(spotted, None, waiter)?.best();
            if hint.review(uncounted).is_some() {
                return Ok(Some(Overruled::ByCount(uncounted)));
            }
        }
        // One hand may have values where the whole game is too much for a chart.
        if let Ok(chart) = self.chart.get(waiter)? {
            let charted = chart.pick_uncounted(&spotted.choice);
            if hint.review(charted).is_some() {
                return Ok(Some(Overruled::ByCards(charted)));
            }
        }
        Ok(None)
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
        if choice.is_resplit() && !deck.is_infinite() {
            let other_hands = choice.hands_held - 1;
            unseen.add_rank(choice.hand.cards()[0].rank(), -(other_hands as f64));
        }
        unseen
    }
}

fn player_ev(
    rule: &dyn Rule,
    deck: &Unseen,
    progress: Progress<'_>,
) -> Result<Solved<f64>, OddsError> {
    let table = RuleTable::new(&Referee::new(rule)?)?;
    solve(&table, deck, |solver| solver.player_ev(progress))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::system::{Interrupted, Work};
    use crate::game::Game;
    use crate::maths::simulation::{UNIT, rich_player};
    use crate::maths::strategy::Strategy;
    use crate::settings::parse_cards;

    struct Patient;

    impl Waiter for Patient {
        fn wait(&mut self, _work: &Work) -> Result<(), Interrupted> {
            Ok(())
        }
    }

    /// What best play does, and what the coach says, when the pair in `cards` comes to these many
    /// `hands` and is a pair once more.
    fn at_resplit(settings: &str, cards: &str, hands: usize) -> (Action, Hint) {
        let rule = HouseRule::from_toml(settings).unwrap();
        let mut game = Game::new(&rule, vec![rich_player()], 0).unwrap();
        let cards = parse_cards(cards, rule.deck()).unwrap();
        game.stack(&cards).unwrap();
        let mut round = game.deal_unchecked(UNIT, ()).unwrap();
        for _ in 1..hands {
            round.play(Action::Split).unwrap();
        }

        let turn = round.turn().unwrap();
        let best_play = BestPlay::new(&rule).unwrap();
        let coach = Coach::new(&rule).unwrap();
        let hint = coach.values(Spotted::of(&turn, true), None, &mut Patient);
        let best_move = best_play.choose(&turn, &Count::new(rule.deck()));
        (best_move, hint.unwrap())
    }

    /// In this game, a third nine is resplit against a 6, but against a 4 too few are left for that.
    #[test]
    fn the_coach_resplits_as_best_play_does() {
        let settings = "dealer_22_pushes = true\ndouble_rescue = true";
        for (cards, expected) in [("9 6 9 5 9", Action::Split), ("9 4 9 5 9", Action::Stand)] {
            let (best_move, hint) = at_resplit(settings, cards, 2);
            assert_eq!(best_move, expected, "{cards}");
            assert_eq!(hint.best().0, expected, "{cards}");
        }
    }

    #[test]
    fn a_resplit_that_is_all_but_a_tie_is_no_mistake_either_way() {
        let near_ties = [
            ("dealer_stands_on = 18", "8 9 8 5 8", 2),
            ("dealer_stands_on = 16", "9 3 9 5 9 9", 3),
            ("base = 'spanish-21'\ndecks = 1", "9 4 9 5 9 9", 3),
        ];
        for (settings, cards, hands) in near_ties {
            let (best_move, hint) = at_resplit(settings, cards, hands);
            assert_eq!(best_move, Action::Stand, "{settings}");
            assert_eq!(hint.best().0, Action::Split, "{settings}");
            assert!(hint.review(Action::Stand).is_none(), "{settings}");
            assert!(hint.review(Action::Split).is_none(), "{settings}");
            assert!(hint.review(Action::Hit).is_some(), "{settings}");
        }
    }
}
