//! Values one decision, on the cards that the player can know of.
//!
//! Any of these sums can take seconds under an unusual rule, so each goes to a thread of its own
//! while a [`Waiter`] shows the progress.

use super::Hint;
use super::hint::{Mistake, Overruled};
use super::hint_request::{Detail, HintRequest};
use crate::app::records::Grade;
use crate::app::rulebook::RuleInPlay;
use crate::app::session::Decision;
use crate::app::system::{Stop, Waiter, wait_for};
use crate::maths::Choice;
use crate::maths::counting::Count;
use crate::maths::exact::Unseen;
use crate::maths::strategy::FixedStrategy;
use crate::model::Payer;
use crate::rule::Action;

/// With fewer unseen cards than this, the discards will soon be back, so they count as unseen.
const ENOUGH_FOR_A_HAND: usize = 6;

/// Does the sums for the coach, for a hint and for a drill.
pub(crate) struct Analyst<'a> {
    rule: &'a RuleInPlay,
    /// The cards that have been seen. Without it, every hand is valued as if from a full deck.
    count: Option<&'a Count>,
}

/// What is made of a move that has been chosen.
#[derive(Clone, Copy)]
pub(crate) struct Review {
    pub mistake: Option<Mistake>,
    /// The return of the best move, for each chip at stake.
    pub best_value: f64,
}

impl Review {
    pub fn grade(&self) -> Grade {
        match self.mistake {
            Some(mistake) => Grade::Wrong { cost: mistake.cost },
            None => Grade::Right,
        }
    }
}

impl<'a> Analyst<'a> {
    pub fn new(rule: &'a RuleInPlay, count: Option<&'a Count>) -> Self {
        Self { rule, count }
    }

    /// Prices the move that was `made`.
    pub fn review(
        &self,
        decision: &Decision<'_>,
        made: Action,
        waiter: &mut dyn Waiter,
    ) -> Result<Review, Stop> {
        let hint = self.value(decision, Detail::Values, waiter)?;
        let mut mistake = hint.mistake_in(made);
        if mistake.is_some() && self.is_usual_at_a_resplit(&decision.choice, made, waiter)? {
            mistake = None;
        }
        Ok(Review {
            mistake,
            best_value: hint.best().value,
        })
    }

    /// The values of the moves, with all that it takes to say why one is best.
    pub fn explain(&self, decision: &Decision<'_>, waiter: &mut dyn Waiter) -> Result<Hint, Stop> {
        let mut hint = self.value(decision, Detail::Chances, waiter)?;
        let Choice { hand, dealer, .. } = decision.choice;
        let best = hint.best().action;
        let needs_a_stake = matches!(best, Action::Double | Action::Split);
        hint.is_free =
            needs_a_stake && self.rule.referee()?.payer(best, hand, dealer) == Payer::House;
        hint.overruled = self.overruled(&hint, decision, waiter)?;
        Ok(hint)
    }

    fn value(
        &self,
        decision: &Decision<'_>,
        detail: Detail,
        waiter: &mut dyn Waiter,
    ) -> Result<Hint, Stop> {
        let deck = self.deck_for(&decision.choice);
        let request = HintRequest::new(self.rule.house_rule(), decision, deck);
        let hint = wait_for(waiter, move |_| request.hint(detail))?;
        Ok(hint?)
    }

    /// The game's odds assume what best play does at a resplit. So without a count that move is no
    /// mistake, even where the cards of the other hands leave it a shade behind.
    fn is_usual_at_a_resplit(
        &self,
        choice: &Choice<'_>,
        made: Action,
        waiter: &mut dyn Waiter,
    ) -> Result<bool, Stop> {
        if self.count.is_some() || !choice.is_resplit() {
            return Ok(false);
        }
        match self.rule.best_play(waiter) {
            Ok(best_play) => Ok(best_play.pick_uncounted(choice) == made),
            // The whole game may be too much to solve, though the one hand wasn't.
            Err(Stop::Failed(_)) => Ok(false),
            Err(Stop::Left) => Err(Stop::Left),
        }
    }

    /// The move that the player may have learned for this hand, if the `hint` finds it worse.
    fn overruled(
        &self,
        hint: &Hint,
        decision: &Decision<'_>,
        waiter: &mut dyn Waiter,
    ) -> Result<Option<Overruled>, Stop> {
        if self.count.is_some() {
            let uncounted = Self::new(self.rule, None).value(decision, Detail::Values, waiter)?;
            let usual = uncounted.best().action;
            if hint.mistake_in(usual).is_some() {
                return Ok(Some(Overruled::ByCount(usual)));
            }
        }
        let charted = match self.rule.chart(waiter) {
            Ok(chart) => chart.pick_uncounted(&decision.choice),
            // One hand may have values where the whole game is too much for a chart.
            Err(Stop::Failed(_)) => return Ok(None),
            Err(Stop::Left) => return Err(Stop::Left),
        };
        let is_worse = hint.mistake_in(charted).is_some();
        Ok(is_worse.then_some(Overruled::ByCards(charted)))
    }

    /// The cards to value a choice on. They include its own, which the solver takes out itself.
    fn deck_for(&self, choice: &Choice<'_>) -> Unseen {
        let mut unseen = match self.count {
            None => return self.uncounted_deck_for(choice),
            Some(count) if count.cards_unseen() < ENOUGH_FOR_A_HAND => count.unseen_and_discards(),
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
        let deck = self.rule.deck();
        let mut unseen = Unseen::full(deck);
        if choice.is_resplit() && !deck.is_infinite() {
            let other_hands = choice.hands_held - 1;
            unseen.add_rank(choice.hand.cards()[0].rank(), -(other_hands as f64));
        }
        unseen
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::system::Patient;
    use crate::game::Game;
    use crate::maths::simulation::{UNIT, rich_player};
    use crate::maths::strategy::{BestPlay, Strategy};
    use crate::rule::Rule;
    use crate::settings::{HouseRule, parse_cards};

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
        let in_play = RuleInPlay::from_toml(settings);
        let decision = Decision::of(&turn, &in_play.referee().unwrap());
        let best_play = BestPlay::new(&rule).unwrap();
        let analyst = Analyst::new(&in_play, None);
        let hint = analyst.explain(&decision, &mut Patient).unwrap();
        let is_accepted = |made: &Action| {
            let review = analyst.review(&decision, *made, &mut Patient).unwrap();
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
            assert_eq!(resplit.hint.best().action, expected, "{cards}");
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
            assert_eq!(resplit.hint.best().action, Action::Split, "{settings}");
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
