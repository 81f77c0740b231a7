//! Follows the player's hands: from the deal, through the offers, and along every legal move.

use itertools::Itertools;

use super::{Builder, Setback};
use crate::maths::rule_table::{Change, Composition, HandId, Moves, RuleQuestion, State};
use crate::model::{Hand, Payer, Surrender};
use crate::rule::{Action, Deal, Offer, RuleError};

impl Builder<'_> {
    /// Deals the opening's face-up cards in every way.
    pub(super) fn deal_every_opening(&mut self) -> Result<(), Setback> {
        let mut states = vec![State::EMPTY];
        for &deal in &self.referee.opening().cards {
            let mut next = Vec::new();
            for state in states {
                match deal {
                    Deal::Player => next.extend(self.after_each_card(state)?),
                    Deal::Up => next.extend(self.after_each_dealer_card(state)?),
                    Deal::Hole => next.push(state),
                }
                self.check_size()?;
            }
            states = next.into_iter().unique().collect();
        }
        // The odds also tell how a dealer finishes with no player at the table.
        let dealer_cards = self.referee.opening().dealer_cards();
        self.follow_dealer(HandId::EMPTY, dealer_cards, Composition::EMPTY)?;
        for state in states {
            self.follow_peek(state.dealer)?;
            self.make_offers(state)?;
            self.come_to(state)?;
        }
        Ok(())
    }

    /// Starts from a hand that is in play.
    pub(super) fn start_from(&mut self, hand: &Hand, dealer: &Hand) -> Result<(), Setback> {
        let opening = self.referee.opening();
        let state = State {
            player: self.players.add(hand.clone()),
            dealer: self.dealers.add(dealer.clone()),
        };
        // The peek was made under the opening's up cards, before any reply.
        let mut at_peek = HandId::EMPTY;
        for card in dealer.cards().iter().take(opening.count(Deal::Up)) {
            let kind = self.kinds.of(card.rank());
            at_peek = self.dealer_draws(at_peek, Composition::EMPTY)?[kind];
        }
        self.follow_peek(at_peek)?;
        if hand.size() == opening.count(Deal::Player) && !hand.is_split() {
            self.make_offers(state)?;
        }
        self.come_to(state)
    }

    fn make_offers(&mut self, state: State) -> Result<(), Setback> {
        for &offer in &self.referee.opening().offers {
            let beside = self.players.hands.sought(state.player);
            let shown = self.dealers.cards_shown(state.dealer, beside);
            let (hand, dealer) = self.watched(state);
            let is_offered = self.referee.offers(offer, hand, dealer, &shown);
            if !self.accept(RuleQuestion::Offer, Ok(is_offered))? {
                continue;
            }
            self.answers.offers.insert((state, offer));
            match offer {
                Offer::Insurance => self.follow_insurance(state)?,
                Offer::Surrender => self.follow_surrender(state, Surrender::Early)?,
            }
        }
        Ok(())
    }

    /// Even a dealer who would stand on one card takes a second for this bet.
    fn follow_insurance(&mut self, state: State) -> Result<(), Setback> {
        for next in self.after_each_dealer_card(state)? {
            // This fails if the rule has no ratio to pay at.
            self.referee
                .insurance_ratio(&self.dealers.hands[next.dealer])?;
        }
        Ok(())
    }

    /// Comes to a hand's turn, and puts it on the work list if it is new.
    fn come_to(&mut self, state: State) -> Result<(), Setback> {
        if !self.answers.moves.contains_key(&state) {
            let moves = self.ask_for_moves(state);
            let moves = self.accept(RuleQuestion::Moves, moves)?;
            self.answers.moves.insert(state, moves);
            self.work_list.push_back(state);
        }
        Ok(())
    }

    fn ask_for_moves(&self, state: State) -> Result<Moves, RuleError> {
        let referee = self.referee;
        let (hand, dealer) = self.watched(state);
        let is_split = self.players.hands.is_split(state.player);
        let fewest_hands = if is_split { 2 } else { 1 };
        let actions = referee.actions(hand, dealer, fewest_hands)?;
        let mut moves = Moves {
            actions,
            pays_double: Payer::Player,
            pays_split: Payer::Player,
            surrender: Surrender::Late,
            #[cfg(feature = "cli")]
            is_decided: referee.is_decided(hand, dealer),
        };
        if actions.contains(Action::Double) {
            moves.pays_double = referee.payer(Action::Double, hand, dealer);
        }
        if actions.contains(Action::Split) {
            moves.pays_split = referee.payer(Action::Split, hand, dealer);
        }
        if actions.contains(Action::Surrender) {
            moves.surrender = referee.kind_of_surrender(hand, dealer);
        }
        if actions.needs_asking() {
            (self.strategy_reads)(hand, dealer);
        }
        Ok(moves)
    }

    pub(super) fn follow_moves(&mut self, state: State) -> Result<(), Setback> {
        let moves = self.answers.moves[&state];
        for action in moves.actions.iter() {
            match action {
                Action::Hit => self.follow_hit(state)?,
                Action::Double => self.follow_double(state)?,
                Action::Split => self.follow_split(state)?,
                Action::Surrender => self.follow_surrender(state, moves.surrender)?,
                Action::Stand | Action::Insure | Action::Decline => {}
            }
        }
        Ok(())
    }

    fn follow_hit(&mut self, state: State) -> Result<(), Setback> {
        for next in self.after_each_card(state)? {
            if self.answers.replies.contains_key(&next) {
                continue;
            }
            let (hand, dealer) = self.watched(next);
            let replies = self.referee.dealer_replies(hand, dealer);
            let replies = self.accept(RuleQuestion::DealerReplies, Ok(replies))?;
            self.answers.replies.insert(next, replies);
            if replies {
                self.answers.has_replies = true;
                let replied = self.after_each_dealer_card(next)?;
                self.come_to_all(replied)?;
            } else {
                self.come_to(next)?;
            }
        }
        Ok(())
    }

    fn follow_double(&mut self, state: State) -> Result<(), Setback> {
        let doubled = self.after_change(state, Change::Double);
        let with_card = self.after_each_card(doubled)?;
        self.come_to_all(with_card)
    }

    fn follow_surrender(&mut self, state: State, when: Surrender) -> Result<(), Setback> {
        let surrendered = self.after_change(state, Change::Surrender(when));
        self.come_to(surrendered)
    }

    /// The sample stands for its two cards in either order and in any suits, so either hand may
    /// start with any of those.
    fn follow_split(&mut self, state: State) -> Result<(), Setback> {
        let cards = self.players.hands[state.player].cards();
        let pair = self.kinds.composition(cards);
        for half in [0, 1] {
            let empty = self.after_change(state, Change::Half(half));
            let first_cards = self.players.hands.next_cards(empty.player);
            for (card, one_card) in first_cards.into_iter().zip(self.after_each_card(empty)?) {
                if pair.count(card.kind()) > 0 {
                    let two_cards = self.after_each_card(one_card)?;
                    self.come_to_all(two_cards)?;
                }
            }
        }
        Ok(())
    }

    fn come_to_all(&mut self, states: Vec<State>) -> Result<(), Setback> {
        states.into_iter().try_for_each(|state| self.come_to(state))
    }

    fn after_change(&mut self, state: State, change: Change) -> State {
        let player = self.players.add_change(state.player, change);
        State { player, ..state }
    }

    fn after_each_card(&mut self, state: State) -> Result<Vec<State>, Setback> {
        let beside = self.dealers.hands.sought(state.dealer);
        if self.players.hands.draws(state.player, beside).is_empty() {
            let scored = self.players.add_draws(self.referee, state.player, beside);
            self.accept(RuleQuestion::Score, scored)?;
        }
        let draws = self.players.hands.draws(state.player, beside).iter();
        Ok(draws.map(|&player| State { player, ..state }).collect())
    }

    fn after_each_dealer_card(&mut self, state: State) -> Result<Vec<State>, Setback> {
        let beside = self.players.hands.sought(state.player);
        let draws = self.dealer_draws(state.dealer, beside)?.into_iter();
        Ok(draws.map(|dealer| State { dealer, ..state }).collect())
    }

    /// The player's sample and the dealer's, to show to the rule.
    fn watched(&self, state: State) -> (&Hand, &Hand) {
        let hand = self.players.watched(state.player);
        (hand, self.dealers.watched(state.dealer))
    }
}
