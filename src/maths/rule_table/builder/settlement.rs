//! Follows the dealer's hands, and has each bet judged where a real round would judge it.

use super::samples::Samples;
use super::{Builder, Setback};
use crate::maths::rule_table::hand_key::Outline;
use crate::maths::rule_table::showdowns::Draft;
use crate::maths::rule_table::table::{ends_at_peek, first_cards};
use crate::maths::rule_table::{Composition, HandId, RuleQuestion, State};
use crate::model::{Card, Hand, Judgement};
use crate::rule::{Deal, Prize, Referee, RuleError};

impl Builder<'_> {
    /// Fills in the showdown of a hand that stands at `state`.
    pub(super) fn settle_hand(&mut self, state: State) -> Result<(), Setback> {
        let hole_cards = self.referee.opening().count(Deal::Hole);
        let beside = self.players.hands.sought(state.player);
        let row = self.row_of(state.player);
        if !self.settled.insert((row, state.dealer)) {
            return Ok(());
        }
        self.follow_dealer(state.dealer, hole_cards, beside)?;
        self.showdowns.make_room(row, self.dealers.hands.len());
        let mut settlement = Settlement {
            bet: self.players.watched(state.player),
            showdowns: &mut self.showdowns,
            row,
            referee: self.referee,
            dealers: &self.dealers,
            dealer_hits: &self.answers.dealer_hits,
            beside,
        };
        // The watch goes first even if this fails, since a sample that was too coarse may be the cause.
        let filled = settlement.fill_in(state.dealer, hole_cards);
        let score = self.players.hands[state.player].score();
        if self.watcher.review_judging(score)?.is_guess {
            self.showdowns.mark_as_guess(row);
        }
        Ok(filled?)
    }

    /// The row of a hand among the showdowns: that of its outline, unless the rule judges it by more.
    fn row_of(&mut self, player: HandId) -> usize {
        if let Some(&known) = self.showdown_rows.get(&player) {
            return known;
        }
        let hand = &self.players.hands[player];
        // The caller makes room for this row next.
        let new_row = self.showdowns.len();
        let row = if self.kinds.reads.judges_closely(hand.score()) {
            new_row
        } else {
            let outline = Outline::of(hand, &self.kinds);
            *self.outline_rows.entry(outline).or_insert(new_row)
        };
        self.showdown_rows.insert(player, row);
        row
    }

    /// Fills in the showdown of the rule's side bet at `index`, for every two first cards.
    pub(super) fn settle_side_bet(&mut self, index: usize) -> Result<(), Setback> {
        let dealer_cards = self.referee.opening().dealer_cards();
        for (row, cards) in first_cards(self.referee.deck()).into_iter().enumerate() {
            self.side_bet.make_room(row, self.dealers.hands.len());
            let mut settlement = Settlement {
                bet: &SideBetOn { index, cards },
                showdowns: &mut self.side_bet,
                row,
                referee: self.referee,
                dealers: &self.dealers,
                dealer_hits: &self.answers.dealer_hits,
                beside: Composition::EMPTY,
            };
            let filled = settlement.fill_in(HandId::EMPTY, dealer_cards);
            self.accept(RuleQuestion::Showdown, filled)?;
            self.check_size()?;
        }
        Ok(())
    }

    /// Finds the hands that the peek can see under the up cards of `dealer`.
    pub(super) fn follow_peek(&mut self, dealer: HandId) -> Result<(), Setback> {
        let hole_cards = self.referee.opening().count(Deal::Hole);
        self.follow_dealer(dealer, hole_cards, Composition::EMPTY)
    }

    /// Finds every hand that the dealer can draw to. The first `cards_due` come whatever the hand is.
    pub(super) fn follow_dealer(
        &mut self,
        dealer: HandId,
        cards_due: usize,
        beside: Composition,
    ) -> Result<(), Setback> {
        if !self.dealers_followed.insert((dealer, cards_due, beside)) {
            return Ok(());
        }
        self.check_size()?;
        if cards_due > 0 || self.dealer_hits(dealer)? {
            for next in self.dealer_draws(dealer, beside)? {
                self.follow_dealer(next, cards_due.saturating_sub(1), beside)?;
            }
        }
        Ok(())
    }

    /// The hand that a card of each kind makes of the dealer's.
    pub(super) fn dealer_draws(
        &mut self,
        dealer: HandId,
        beside: Composition,
    ) -> Result<Vec<HandId>, Setback> {
        if self.dealers.hands.draws(dealer, beside).is_empty() {
            let scored = self.dealers.add_draws(self.referee, dealer, beside);
            self.accept(RuleQuestion::Score, scored)?;
        }
        Ok(self.dealers.hands.draws(dealer, beside).to_vec())
    }

    fn dealer_hits(&mut self, dealer: HandId) -> Result<bool, Setback> {
        let hits = self.referee.dealer_hits(self.dealers.watched(dealer));
        let hits = self.accept(RuleQuestion::DealerHits, Ok(hits))?;
        let answers = &mut self.answers.dealer_hits;
        answers.resize(self.dealers.hands.len(), None);
        answers[dealer.index()] = Some(hits);
        Ok(hits)
    }
}

/// Something that waits for the dealer: a hand, or a side bet.
trait OpenBet {
    /// What it ends in.
    type Result: Copy + PartialEq;

    /// Whether it can be judged without another card for the dealer.
    fn can_judge(
        &self,
        referee: &Referee<'_>,
        dealer: &Hand,
        shown: &[Card],
    ) -> Result<bool, RuleError>;

    fn judge(&self, referee: &Referee<'_>, dealer: &Hand) -> Result<Self::Result, RuleError>;
}

impl OpenBet for Hand {
    type Result = Judgement;

    fn can_judge(
        &self,
        referee: &Referee<'_>,
        dealer: &Hand,
        shown: &[Card],
    ) -> Result<bool, RuleError> {
        Ok(referee.can_judge(self, dealer, shown))
    }

    fn judge(&self, referee: &Referee<'_>, dealer: &Hand) -> Result<Judgement, RuleError> {
        referee.judge(self, dealer)
    }
}

/// The rule's side bet at `index`, on the player's first two `cards`.
struct SideBetOn {
    index: usize,
    cards: [Card; 2],
}

impl OpenBet for SideBetOn {
    type Result = Option<Prize>;

    fn can_judge(
        &self,
        referee: &Referee<'_>,
        dealer: &Hand,
        _shown: &[Card],
    ) -> Result<bool, RuleError> {
        referee.can_judge_side_bet(self.index, self.cards, dealer)
    }

    fn judge(&self, referee: &Referee<'_>, dealer: &Hand) -> Result<Option<Prize>, RuleError> {
        referee.judge_side_bet(self.index, self.cards, dealer)
    }
}

/// One bet on its way through the dealer's hands, once [`Builder::follow_dealer`] has found them.
struct Settlement<'a, B: OpenBet> {
    bet: &'a B,
    showdowns: &'a mut Draft<B::Result>,
    /// The bet's row among the `showdowns`.
    row: usize,
    referee: &'a Referee<'a>,
    dealers: &'a Samples,
    dealer_hits: &'a [Option<bool>],
    /// The player's sought cards.
    beside: Composition,
}

impl<B: OpenBet> Settlement<'_, B> {
    /// Enters the bet against every hand that it can meet, from `dealer` with `cards_due` to come.
    fn fill_in(&mut self, dealer: HandId, cards_due: usize) -> Result<(), RuleError> {
        if cards_due == 0 {
            return self.meet(dealer);
        }
        for &next in self.dealers.hands.draws(dealer, self.beside) {
            self.fill_in(next, cards_due - 1)?;
        }
        Ok(())
    }

    /// The same for a dealer who has all of the opening's cards.
    fn meet(&mut self, dealer: HandId) -> Result<(), RuleError> {
        if self.showdowns.has_entry(self.row, dealer) {
            return Ok(());
        }
        if self.is_judged_against(dealer)? {
            let result = self.bet.judge(self.referee, self.dealers.watched(dealer))?;
            self.showdowns.enter(self.row, dealer, Some(result));
            return Ok(());
        }
        self.showdowns.enter(self.row, dealer, None);
        for &next in self.dealers.hands.draws(dealer, self.beside) {
            self.meet(next)?;
        }
        Ok(())
    }

    fn is_judged_against(&self, dealer: HandId) -> Result<bool, RuleError> {
        let hand = &self.dealers.hands[dealer];
        let stands = self.dealer_hits[dealer.index()] == Some(false);
        if stands || ends_at_peek(self.referee.opening(), hand) {
            return Ok(true);
        }
        // The cards on the table matter only to a dealer who could yet make a blackjack.
        let shown = if hand.size() == 1 {
            self.dealers.cards_shown(dealer, self.beside)
        } else {
            Vec::new()
        };
        self.bet
            .can_judge(self.referee, self.dealers.watched(dealer), &shown)
    }
}
