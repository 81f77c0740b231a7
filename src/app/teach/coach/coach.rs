//! The coach: which cards each decision is valued on, and what is worked out ahead of the player.
//!
//! Any of its sums can take seconds under an unusual rule, so each goes to a thread of its own while
//! a [`Waiter`] shows the progress.

use super::hint_request::{Detail, HintRequest};
use super::{Hint, Overruled, Review};
use crate::app::system::{Later, WaitError, Waiter, wait_for};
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
/// With fewer unseen cards than this, the count is set aside in a whole round's expectation. A round
/// takes more cards than the rest of one hand.
const FEWEST_TO_LOOK_AHEAD: usize = 12;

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

    /// Prices the move that was `made`.
    pub fn review(
        &self,
        spotted: Spotted<'_>,
        made: Action,
        count: Option<&Count>,
        waiter: &mut dyn Waiter,
    ) -> Result<Review, WaitError> {
        let hint = self.hint(spotted, count, Detail::Values, waiter)?;
        let mut mistake = hint.mistake_in(made);
        // The odds assume what best play does at a resplit. So without a count that move is no
        // mistake, even where the cards of the other hands leave it a shade behind.
        if mistake.is_some()
            && count.is_none()
            && spotted.choice.is_resplit()
            && self.best_play_move(&spotted.choice, waiter)? == Some(made)
        {
            mistake = None;
        }
        let (_, best_value) = hint.best();
        Ok(Review {
            mistake,
            best_value,
        })
    }

    /// The values of the moves, with all that it takes to say why one is best.
    pub fn explain(
        &self,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        waiter: &mut dyn Waiter,
    ) -> Result<Hint, WaitError> {
        let mut hint = self.hint(spotted, count, Detail::Chances, waiter)?;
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
            Some(count) if count.cards_unseen() >= FEWEST_TO_LOOK_AHEAD => count.unseen(),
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
        let Some(last) = &self.look_ahead else {
            return Ok(None);
        };
        match last.player_ev.get(waiter)? {
            Ok(player_ev) => Ok(Some(*player_ev)),
            Err(error) => Err(WaitError::Failed(*error)),
        }
    }

    fn hint(
        &self,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        detail: Detail,
        waiter: &mut dyn Waiter,
    ) -> Result<Hint, WaitError> {
        let deck = self.deck_for(&spotted.choice, count);
        let request = HintRequest::new(self.rule, spotted, deck);
        let hint = wait_for(waiter, move |_| request.hint(detail))?;
        Ok(hint?)
    }

    /// `None` if the whole game is too much to solve, though the one hand wasn't.
    fn best_play_move(
        &self,
        choice: &Choice<'_>,
        waiter: &mut dyn Waiter,
    ) -> Result<Option<Action>, WaitError> {
        match self.best_play.get(waiter)? {
            Ok(best_play) => Ok(Some(best_play.pick_uncounted(choice))),
            Err(_) => Ok(None),
        }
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
            let (uncounted, _) = self.hint(spotted, None, Detail::Values, waiter)?.best();
            if hint.mistake_in(uncounted).is_some() {
                return Ok(Some(Overruled::ByCount(uncounted)));
            }
        }
        // One hand may have values where the whole game is too much for a chart.
        if let Ok(chart) = self.chart.get(waiter)? {
            let charted = chart.pick_uncounted(&spotted.choice);
            if hint.mistake_in(charted).is_some() {
                return Ok(Some(Overruled::ByCards(charted)));
            }
        }
        Ok(None)
    }

    /// The cards to value a choice on: a full deck, or all that `count` hasn't seen, with the
    /// discards if they will soon be back. They include the choice's own cards, which the solver
    /// takes out itself.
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

    /// A full deck. But whether to resplit turns on how many cards of the pair's rank are left, so
    /// then it lacks one such card for each of the player's other hands.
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
    use crate::app::system::{Interrupted, WorkInProgress};
    use crate::game::Game;
    use crate::maths::simulation::{UNIT, rich_player};
    use crate::maths::strategy::Strategy;
    use crate::settings::parse_cards;

    struct Patient;

    impl Waiter for Patient {
        fn wait(&mut self, _work: &WorkInProgress) -> Result<(), Interrupted> {
            Ok(())
        }
    }

    /// A decision whether to resplit, as best play and the coach see it.
    struct Resplit {
        best_play: Action,
        hint: Hint,
        /// The legal moves that the coach would not call mistakes.
        accepted: Vec<Action>,
    }

    /// Splits the pair in `cards` until there are these many `hands`, the first a pair once more.
    fn at_resplit(settings: &str, cards: &str, hands: usize) -> Resplit {
        let rule = HouseRule::from_toml(settings).unwrap();
        let mut game = Game::new(&rule, vec![rich_player()], 0).unwrap();
        let cards = parse_cards(cards, rule.deck()).unwrap();
        game.stack(&cards).unwrap();
        let mut round = game.deal_unchecked(UNIT, ()).unwrap();
        for _ in 1..hands {
            round.play(Action::Split).unwrap();
        }

        let turn = round.turn().unwrap();
        let spotted = Spotted::of(&turn, true);
        let best_play = BestPlay::new(&rule).unwrap();
        let coach = Coach::new(&rule).unwrap();
        let hint = coach.explain(spotted, None, &mut Patient).unwrap();
        let is_accepted = |made: &Action| {
            let review = coach.review(spotted, *made, None, &mut Patient).unwrap();
            review.mistake.is_none()
        };
        Resplit {
            best_play: best_play.choose(&turn, &Count::new(rule.deck())),
            hint,
            accepted: turn.actions.iter().filter(is_accepted).collect(),
        }
    }

    /// In this game, best play resplits nines against a 6 but not against a 4.
    #[test]
    fn the_coach_resplits_as_best_play_does() {
        let settings = "dealer_22_pushes = true\ndouble_rescue = true";
        for (cards, expected) in [("9 6 9 5 9", Action::Split), ("9 4 9 5 9", Action::Stand)] {
            let resplit = at_resplit(settings, cards, 2);
            assert_eq!(resplit.best_play, expected, "{cards}");
            assert_eq!(resplit.hint.best().0, expected, "{cards}");
            assert_eq!(resplit.accepted, [expected], "{cards}");
        }
    }

    #[test]
    fn where_the_coach_and_best_play_differ_on_a_resplit_neither_move_is_a_mistake() {
        let near_ties = [
            ("dealer_stands_on = 18", "8 9 8 5 8", 2),
            ("dealer_stands_on = 16", "9 3 9 5 9 9", 3),
            ("base = 'spanish-21'\ndecks = 1", "9 4 9 5 9 9", 3),
        ];
        for (settings, cards, hands) in near_ties {
            let resplit = at_resplit(settings, cards, hands);
            assert_eq!(resplit.best_play, Action::Stand, "{settings}");
            assert_eq!(resplit.hint.best().0, Action::Split, "{settings}");
            let forgiven = resplit.hint.mistake_in(Action::Stand).unwrap().cost;
            // These are near ties: the widest of them costs about 0.01 of the bet.
            assert!(forgiven < 0.011, "{settings}: {forgiven}");
            assert_eq!(
                resplit.accepted,
                [Action::Stand, Action::Split],
                "{settings}"
            );
        }
    }
}
