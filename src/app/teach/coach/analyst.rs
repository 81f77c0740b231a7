//! Values one decision, on the cards that the player can know of.
//!
//! Any of these sums can take seconds under an unusual rule, so each goes to a thread of its own
//! while a [`Waiter`] shows the progress.

use super::argument::{Argument, Overruled};
use super::request::{Detail, ValuationRequest};
use super::valuation::{Shortfall, Valuation};
use super::{Correction, Hint, Quality, Review};
use crate::app::rulebook::RuleInPlay;
use crate::app::session::Decision;
use crate::app::system::{Stop, Waiter, unless_failed, wait_for};
use crate::maths::Choice;
use crate::maths::counting::Count;
use crate::maths::exact::Unseen;
use crate::maths::strategy::FixedStrategy;
use crate::rule::{Action, Offer};

/// With fewer unseen cards than this, the discards will soon be back, so they count as unseen.
const ENOUGH_FOR_A_HAND: usize = 6;

/// Does the sums for the coach, for a hint and for a drill.
pub(crate) struct Analyst<'a> {
    rule: &'a RuleInPlay,
    /// The cards that have been seen. Without it, every hand is valued as if from a full deck.
    count: Option<&'a Count>,
    /// Whether to argue from the chart and its tips, of which a newcomer has yet to hear. Even so, the chart's
    /// move is no mistake.
    quotes_the_chart: bool,
}

/// How much less one move returns than another, for each chip at stake.
pub(crate) struct Difference {
    pub cost: f64,
    pub is_estimate: bool,
}

/// A move that the player may have learned, and that isn't the best here.
struct Habit {
    action: Action,
    overruled: Overruled,
}

impl<'a> Analyst<'a> {
    pub fn new(rule: &'a RuleInPlay, count: Option<&'a Count>) -> Self {
        Self {
            rule,
            count,
            quotes_the_chart: true,
        }
    }

    /// For a lesson. Its hints don't wait for the chart.
    pub fn for_a_newcomer(rule: &'a RuleInPlay) -> Self {
        Self {
            quotes_the_chart: false,
            ..Self::new(rule, None)
        }
    }

    /// Prices the move that was `made`. Unless the count is in play, the chart's move is no mistake.
    pub fn review(
        &self,
        decision: &Decision<'_>,
        made: Action,
        waiter: &mut dyn Waiter,
    ) -> Result<Review, Stop> {
        let valuation = self.value(decision, Detail::Values, waiter)?;
        let quality = match valuation.shortfall_of(made) {
            Some(shortfall) => self.judge(shortfall, &decision.choice, waiter)?,
            None => Quality::Best,
        };
        let best_value = valuation.best().value;
        Ok(Review {
            quality,
            best_value,
            margin: valuation.tempting().map(|rival| best_value - rival.value),
        })
    }

    /// How much less the move that was `made` returns than the `wanted` one, for each chip at stake.
    pub fn difference(
        &self,
        decision: &Decision<'_>,
        wanted: Action,
        made: Action,
        waiter: &mut dyn Waiter,
    ) -> Result<Difference, Stop> {
        let valuation = self.value(decision, Detail::Values, waiter)?;
        let cost_of = |action| {
            valuation
                .shortfall_of(action)
                .map_or(0.0, |short| short.cost)
        };
        Ok(Difference {
            cost: cost_of(made) - cost_of(wanted),
            is_estimate: valuation.is_estimate,
        })
    }

    /// The best move, argued against the one that the player may have learned, or else the one that tempts.
    pub fn hint(&self, decision: &Decision<'_>, waiter: &mut dyn Waiter) -> Result<Hint, Stop> {
        let valuation = self.value(decision, Detail::Chances, waiter)?;
        let habit = self.habit(&valuation, decision, waiter)?;
        let rival = match &habit {
            Some(habit) => valuation.find(habit.action),
            None => valuation.tempting(),
        };
        let mut argument = rival.map(|rival| Argument::against(rival, &valuation));
        if let Some(argument) = &mut argument {
            argument.overruled = habit.map(|habit| habit.overruled);
            self.add_tip(argument, &decision.choice, waiter)?;
        }
        Ok(Hint {
            valuation,
            argument,
        })
    }

    /// What there is to say against a move that had this `review`, unless it was the best.
    pub fn correction(
        &self,
        decision: &Decision<'_>,
        review: &Review,
        waiter: &mut dyn Waiter,
    ) -> Result<Option<Correction>, Stop> {
        let Some(shortfall) = review.shortfall() else {
            return Ok(None);
        };
        let valuation = self.value(decision, Detail::Chances, waiter)?;
        let Some(made) = valuation.find(shortfall.made) else {
            return Ok(None);
        };
        let mut argument = Argument::against(made, &valuation);
        if let Some(habit) = self.habit(&valuation, decision, waiter)?
            && habit.action == made.action
        {
            argument.overruled = Some(habit.overruled);
        }
        self.add_tip(&mut argument, &decision.choice, waiter)?;
        Ok(Some(Correction {
            shortfall,
            valuation,
            argument,
            is_a_finer_point: !review.is_mistake(),
        }))
    }

    /// The chart's move, if it has one. It says nothing of insurance.
    pub fn charted(
        &self,
        choice: &Choice<'_>,
        waiter: &mut dyn Waiter,
    ) -> Result<Option<Action>, Stop> {
        if choice.offer == Some(Offer::Insurance) {
            return Ok(None);
        }
        // One hand may have values where the whole game is too much for a chart.
        let Some(chart) = unless_failed(self.rule.chart(waiter))? else {
            return Ok(None);
        };
        Ok(chart.cell_for(choice).map(|_| chart.pick_uncounted(choice)))
    }

    fn value(
        &self,
        decision: &Decision<'_>,
        detail: Detail,
        waiter: &mut dyn Waiter,
    ) -> Result<Valuation, Stop> {
        let deck = self.deck_for(&decision.choice);
        let request = ValuationRequest::new(self.rule.house_rule(), decision, deck);
        let valuation = wait_for(waiter, move |_| request.solve(detail))?;
        Ok(valuation?)
    }

    /// A move with a `shortfall` isn't always a mistake.
    fn judge(
        &self,
        shortfall: Shortfall,
        choice: &Choice<'_>,
        waiter: &mut dyn Waiter,
    ) -> Result<Quality, Stop> {
        if self.is_usual_at_a_resplit(choice, shortfall.made, waiter)? {
            return Ok(Quality::Best);
        }
        if self.count.is_none() && self.charted(choice, waiter)? == Some(shortfall.made) {
            return Ok(Quality::Charted(shortfall));
        }
        Ok(Quality::Mistake(shortfall))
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
        let best_play = unless_failed(self.rule.best_play(waiter))?;
        Ok(best_play.is_some_and(|best_play| best_play.pick_uncounted(choice) == made))
    }

    fn habit(
        &self,
        valuation: &Valuation,
        decision: &Decision<'_>,
        waiter: &mut dyn Waiter,
    ) -> Result<Option<Habit>, Stop> {
        if !self.quotes_the_chart {
            return Ok(None);
        }
        if self.count.is_some() {
            let uncounted = Self::new(self.rule, None).value(decision, Detail::Values, waiter)?;
            let action = uncounted.best().action;
            if valuation.is_worse_than_best(action) {
                let overruled = Overruled::ByCount;
                return Ok(Some(Habit { action, overruled }));
            }
        }
        if let Some(action) = self.charted(&decision.choice, waiter)?
            && valuation.is_worse_than_best(action)
        {
            let overruled = Overruled::ByCards;
            return Ok(Some(Habit { action, overruled }));
        }
        Ok(None)
    }

    fn add_tip(
        &self,
        argument: &mut Argument,
        choice: &Choice<'_>,
        waiter: &mut dyn Waiter,
    ) -> Result<(), Stop> {
        if self.quotes_the_chart && self.charted(choice, waiter)?.is_some() {
            argument.quote(self.rule.tips(waiter)?, choice);
        }
        Ok(())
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
        let hint = analyst.hint(&decision, &mut Patient).unwrap();
        let is_accepted = |made: &Action| {
            let review = analyst.review(&decision, *made, &mut Patient).unwrap();
            review.shortfall().is_none()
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
            assert_eq!(resplit.hint.valuation.best().action, expected, "{cards}");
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
            assert_eq!(
                resplit.hint.valuation.best().action,
                Action::Split,
                "{settings}"
            );
            let forgiven = resplit
                .hint
                .valuation
                .shortfall_of(Action::Stand)
                .unwrap()
                .cost;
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
