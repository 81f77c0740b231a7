//! Multiplies a rule's table by a strategy, to write the [`Transitions`].
//!
//! It follows every round that the strategy can play, and writes each state once it has written
//! all that the state leads to. That is what lets [`rows`] merge the equal ones. This file has the
//! player's part of a round, and [`dealer`] the rest.

mod dealer;
mod holding;
mod rows;

use arrayvec::ArrayVec;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::dealer::{DealerRows, WaitingBet};
use self::holding::{Holding, HoldingKey};
use self::rows::Rows;
use super::Setup;
use super::transitions::{Offset, Stop, Transitions};
use crate::maths::Choice;
use crate::maths::counting::System;
use crate::maths::rule_table::{CardClass, Change, Composition, Kind, RuleTable};
use crate::maths::strategy::{AsFixed, FixedStrategy, Needs};
use crate::model::{Hand, Stake, Surrender};
use crate::rule::{Action, Actions, Deal, Referee};

/// The transitions for the player's strategy, and for the bots' chart if there are bots.
///
/// There are none, and so the real round has to play, where:
/// - the strategy isn't a fixed one;
/// - the rule reads real cards, or its hands affect each other;
/// - the table or the array would be too large;
/// - an insured dealer draws to a blackjack that is already made;
/// - the rule is broken or a move is illegal, which the real round can then explain.
pub(super) fn build(referee: &Referee<'_>, setup: &Setup<'_>) -> Option<Transitions> {
    let AsFixed(strategy) = setup.strategy.as_fixed()?;
    let betting = setup.method.map(|method| method.system);
    let table = table_to_follow(referee, strategy, betting)?;
    if table.has_guesses() || table.hands_interact() {
        return None;
    }

    let mut rows = Rows::new(&table);
    let first = write_rounds(&table, strategy, &mut rows)?;
    // The bots' chart is this rule's own, so it tells apart nothing that the table doesn't.
    let first_for_bots = match setup.seating.bots {
        Some(bots) => Some(write_rounds(&table, bots.chart, &mut rows)?),
        None => None,
    };
    Some(Transitions {
        first,
        first_for_bots,
        counts: strategy.needs().counts,
        ..rows.finish()
    })
}

/// Adds every round that `strategy` can play to the `rows`, and gives the state before the first card.
fn write_rounds(
    table: &RuleTable,
    strategy: &dyn FixedStrategy,
    rows: &mut Rows,
) -> Option<Offset> {
    let mut builder = TransitionsBuilder {
        table,
        strategy,
        needs: strategy.needs(),
        rows,
        dealer_rows: DealerRows::default(),
        openings: FxHashMap::default(),
        offers: FxHashMap::default(),
        turns: FxHashMap::default(),
        halves: FxHashMap::default(),
    };
    builder.opening(&Holding::empty(table), &Opened::default())
}

fn table_to_follow(
    referee: &Referee<'_>,
    strategy: &dyn FixedStrategy,
    betting: Option<System>,
) -> Option<RuleTable> {
    let mut reads = strategy.needs().reads(referee);
    if let Some(system) = betting {
        reads.tell_apart(referee, |rank| system.tag(rank));
    }
    // A dealer who replies leaves no transitions, so it is no use to keep those hands apart.
    let up_cards = referee.opening().count(Deal::Up);
    let strategy_reads = |hand: &Hand, dealer: &Hand| {
        if dealer.size() == up_cards {
            strategy.declare_reads(hand, dealer);
        }
    };
    RuleTable::for_strategy(referee, reads, &strategy_reads).ok()
}

/// How far the opening has come.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Opened {
    cards_dealt: usize,
    hole_cards: ArrayVec<Kind, 2>,
}

/// Each method gives the state for one moment of a round, or `None` if there can be no transitions.
struct TransitionsBuilder<'a> {
    table: &'a RuleTable,
    strategy: &'a dyn FixedStrategy,
    needs: Needs,
    rows: &'a mut Rows,
    dealer_rows: DealerRows,
    // What the methods of these names have found already.
    openings: FxHashMap<(HoldingKey, Opened), Offset>,
    offers: FxHashMap<(HoldingKey, Peek), Offset>,
    turns: FxHashMap<HoldingKey, Offset>,
    halves: FxHashMap<HoldingKey, u32>,
}

/// What the peek will find, if there is one. The strategy isn't told.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Peek {
    Blackjack,
    Nothing,
}

impl TransitionsBuilder<'_> {
    fn opening(&mut self, holding: &Holding, opened: &Opened) -> Option<Offset> {
        let table = self.table;
        let Some(&deal) = table.opening().cards.get(opened.cards_dealt) else {
            let whole =
                table.dealer_with(holding.state.dealer, &opened.hole_cards, Composition::EMPTY);
            let peek = if table.ends_at_peek(whole) {
                Peek::Blackjack
            } else {
                Peek::Nothing
            };
            return self.offers(holding, peek);
        };
        let key = (holding.key_with_order(table, &self.needs), opened.clone());
        if let Some(&known) = self.openings.get(&key) {
            return Some(known);
        }
        let mut next = Vec::new();
        for card in self.cards_for(deal, holding) {
            let mut opened = opened.clone();
            opened.cards_dealt += 1;
            let state = match deal {
                Deal::Player => self.opening(&holding.with_card(table, card), &opened)?,
                Deal::Up => self.opening(&holding.with_up_card(table, card), &opened)?,
                Deal::Hole => {
                    opened.hole_cards.push(card.kind());
                    self.opening(holding, &opened)?
                }
            };
            next.push((card, state));
        }
        let state = self.rows.draw(&next)?;
        self.openings.insert(key, state);
        Some(state)
    }

    /// The cards that can come, with their suits only where those could change a move or a payout.
    fn cards_for(&self, deal: Deal, holding: &Holding) -> Vec<CardClass> {
        match deal {
            Deal::Player => self.table.players().next_cards(holding.state.player),
            Deal::Up if self.needs.every_card => self.table.kinds().classes(),
            Deal::Up | Deal::Hole => self.table.kinds().without_suits(),
        }
    }

    fn offers(&mut self, holding: &Holding, peek: Peek) -> Option<Offset> {
        let key = (holding.key(self.table, &self.needs), peek);
        if let Some(&known) = self.offers.get(&key) {
            return Some(known);
        }
        let mut by_count = Vec::new();
        for count in self.counts() {
            by_count.push(self.answer_offers(holding.clone(), peek, count)?);
        }
        let state = self.rows.choose(&by_count, Stop::OffersByCount)?;
        self.offers.insert(key, state);
        Some(state)
    }

    fn answer_offers(&mut self, mut holding: Holding, peek: Peek, count: i32) -> Option<Offset> {
        let table = self.table;
        let mut is_insured = false;
        for &offer in &table.opening().offers {
            if !table.offers(offer, holding.state) {
                continue;
            }
            match self.pick(&holding.choice(Actions::STAND, 1).offered(offer), count)? {
                Action::Insure => is_insured = true,
                Action::Surrender => {
                    holding = holding.changed(table, Change::Surrender(Surrender::Early))
                }
                _ => {}
            }
        }
        let then = match peek {
            Peek::Blackjack => self.stand(&holding)?,
            Peek::Nothing => self.turn(&holding)?,
        };
        if !is_insured {
            return Some(then);
        }
        let bet = self.dealer_turn(WaitingBet::Insurance, &holding)?;
        self.rows.stop(Stop::Insure { bet, then })
    }

    fn turn(&mut self, holding: &Holding) -> Option<Offset> {
        let table = self.table;
        let actions = table.moves(holding.state).actions;
        if !actions.needs_asking() {
            return self.stand(holding);
        }
        let key = holding.key(table, &self.needs);
        if let Some(&known) = self.turns.get(&key) {
            return Some(known);
        }
        let state = if actions.contains(Action::Split) && holding.hand.is_split() {
            let mut by_hands = Vec::new();
            for hands in 1..=table.max_hands() {
                // A split hand is never alone, so the first of these only fills its place.
                by_hands.push(self.decision(holding, hands.max(2))?);
            }
            self.rows.choose(&by_hands, Stop::ByHands)?
        } else {
            self.decision(holding, 1)?
        };
        self.turns.insert(key, state);
        Some(state)
    }

    /// The strategy's move, for a player who holds this many hands.
    fn decision(&mut self, holding: &Holding, hands_held: usize) -> Option<Offset> {
        let actions = self.table.actions(holding.state, hands_held);
        if !actions.needs_asking() {
            return self.stand(holding);
        }
        let choice = holding.choice(actions, hands_held);
        let mut picks = Vec::new();
        for count in self.counts() {
            picks.push(self.pick(&choice, count)?);
        }
        let mut after_move = FxHashMap::default();
        for &action in picks.iter().unique() {
            after_move.insert(action, self.make_move(holding, action)?);
        }
        let by_count = picks.iter().map(|action| after_move[action]).collect_vec();
        self.rows.choose(&by_count, Stop::ByCount)
    }

    fn make_move(&mut self, holding: &Holding, action: Action) -> Option<Offset> {
        let table = self.table;
        let moves = table.moves(holding.state);
        match action {
            Action::Hit => self.draw(holding),
            Action::Double => {
                let mut doubled = holding.changed(table, Change::Double);
                let price = Stake::new(holding.stake.whole(), moves.pays_double);
                doubled.stake = holding.stake.plus(price);
                self.draw(&doubled)
            }
            Action::Split => {
                let price = Stake::new(holding.stake.whole(), moves.pays_split);
                let first = self.half(holding, 0, holding.stake)?;
                let second = self.half(holding, 1, price)?;
                self.rows.stop(Stop::Split([first, second]))
            }
            Action::Surrender => {
                self.stand(&holding.changed(table, Change::Surrender(moves.surrender)))
            }
            Action::Stand | Action::Insure | Action::Decline => self.stand(holding),
        }
    }

    /// The place among the transitions' `halves` of the hand that starts with one card of `pair`.
    /// A resplit leads back to that hand, so it needs a place before it has a state.
    fn half(&mut self, pair: &Holding, half: usize, stake: Stake) -> Option<u32> {
        let table = self.table;
        let card = table.kinds().class_of(pair.hand.cards()[half]);
        let mut holding = pair
            .changed(table, Change::Half(half))
            .with_card(table, card);
        holding.stake = stake;
        let key = holding.key_with_order(table, &self.needs);
        if let Some(&known) = self.halves.get(&key) {
            return Some(known);
        }
        let place = self.rows.reserve_half();
        self.halves.insert(key, place);
        let state = self.draw(&holding)?;
        self.rows.set_half(place, state);
        Some(place)
    }

    fn draw(&mut self, holding: &Holding) -> Option<Offset> {
        let mut next = Vec::new();
        for card in self.cards_for(Deal::Player, holding) {
            next.push((card, self.turn(&holding.with_card(self.table, card))?));
        }
        self.rows.draw(&next)
    }

    fn stand(&mut self, holding: &Holding) -> Option<Offset> {
        let bet = WaitingBet::Hand {
            showdown: self.table.showdown(holding.state.player),
            stake: holding.stake,
            is_blackjack: holding.hand.is_blackjack(),
            is_bust: holding.hand.is_bust(),
        };
        let dealer = self.dealer_turn(bet, holding)?;
        self.rows.stop(Stop::Stand(dealer))
    }

    fn dealer_turn(&mut self, bet: WaitingBet, holding: &Holding) -> Option<Offset> {
        let dealer = holding.state.dealer;
        self.dealer_rows.write(self.table, self.rows, bet, dealer)
    }

    /// The strategy's answer, if it is a legal one.
    fn pick(&self, choice: &Choice<'_>, count: i32) -> Option<Action> {
        let action = self.strategy.pick(choice, count);
        choice.actions.contains(action).then_some(action)
    }

    /// The counts at which the strategy has to be asked.
    fn counts(&self) -> Vec<i32> {
        match &self.needs.counts {
            Some(range) => range.counts.clone().collect_vec(),
            None => vec![0],
        }
    }
}
