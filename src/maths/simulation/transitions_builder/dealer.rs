//! The dealer's part of the transitions. Each bet has rows of its own, which stop where it is paid.

use rustc_hash::FxHashMap;

use super::rows::Rows;
use crate::maths::rule_table::{Composition, HandId, RuleTable, ShowdownId};
use crate::maths::simulation::transitions::{Offset, Payout};
use crate::model::{Payer, Ratio, Stake};
use crate::rule::Deal;

/// Something that waits for the dealer, with all that its payout and the report need to know.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum WaitingBet {
    Hand {
        showdown: ShowdownId,
        stake: Stake,
        is_blackjack: bool,
        is_bust: bool,
    },
    Insurance,
}

/// One moment of the dealer's turn, for one bet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Moment {
    bet: WaitingBet,
    dealer: HandId,
    hole_cards_left: usize,
}

/// The states that have been written.
#[derive(Default)]
pub(super) struct DealerRows(FxHashMap<Moment, Offset>);

impl DealerRows {
    /// The state from which a dealer who shows `dealer` turns the hole cards and draws.
    pub fn write(
        &mut self,
        table: &RuleTable,
        rows: &mut Rows,
        bet: WaitingBet,
        dealer: HandId,
    ) -> Option<Offset> {
        let moment = Moment {
            bet,
            dealer,
            hole_cards_left: table.opening().count(Deal::Hole),
        };
        self.state_at(table, rows, moment)
    }

    fn state_at(&mut self, table: &RuleTable, rows: &mut Rows, moment: Moment) -> Option<Offset> {
        if let Some(&known) = self.0.get(&moment) {
            return Some(known);
        }
        if moment.bet == WaitingBet::Insurance && hits_own_blackjack(table, moment.dealer) {
            return None;
        }
        let state = match payout_at(table, moment) {
            Some(payout) => rows.paid(payout)?,
            None => self.draw(table, rows, moment)?,
        };
        self.0.insert(moment, state);
        Some(state)
    }

    fn draw(&mut self, table: &RuleTable, rows: &mut Rows, moment: Moment) -> Option<Offset> {
        let mut next = Vec::new();
        for card in table.kinds().without_suits() {
            let with_card = Moment {
                bet: moment.bet,
                dealer: table.dealer_with(moment.dealer, &[card.kind()], Composition::EMPTY),
                hole_cards_left: moment.hole_cards_left.saturating_sub(1),
            };
            next.push((card, self.state_at(table, rows, with_card)?));
        }
        rows.draw(&next)
    }
}

/// How the bet is paid, unless it waits for another card.
fn payout_at(table: &RuleTable, moment: Moment) -> Option<Payout> {
    if moment.hole_cards_left > 0 {
        return None;
    }
    let dealer = &table.dealers()[moment.dealer];
    match moment.bet {
        WaitingBet::Hand {
            showdown,
            stake,
            is_blackjack,
            is_bust,
        } => Some(Payout {
            stake,
            ratio: table.judgement(showdown, moment.dealer)?.ratio,
            is_blackjack,
            is_bust,
        }),
        // Where no hole card is dealt, it takes the dealer's second card to show a blackjack.
        WaitingBet::Insurance if dealer.size() == 1 => None,
        WaitingBet::Insurance => Some(Payout {
            stake: Stake::new(Payout::OPENING_BET.half(), Payer::Player),
            ratio: if dealer.is_blackjack() {
                table.insurance_payout()
            } else {
                Ratio::LOSS
            },
            is_blackjack: false,
            is_bust: false,
        }),
    }
}

/// Whether this is a blackjack that the dealer may spoil with a third card. Insurance is paid on the
/// dealer's final cards, so it would then depend on how long the other bets keep the dealer drawing.
fn hits_own_blackjack(table: &RuleTable, dealer: HandId) -> bool {
    table.dealers()[dealer].is_blackjack()
        && table.dealer_hits(dealer) == Some(true)
        && !table.ends_at_peek(dealer)
}
