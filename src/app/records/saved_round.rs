//! One player's part in a round, kept so that `replay` can play it again.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::hundredths;
use crate::app::rulebook::{ChosenRule, RuleInPlay};
use crate::app::session::PlayedRound;
use crate::model::{Card, Chips, Player};

/// More than any round can stake, and no more than `replay --chips` takes.
const MOST_CHIPS_TO_REPLAY: Chips = Chips::whole(1_000_000_000);

/// This is part of the saved players' format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedRound {
    /// The name of the record that it counts in.
    pub rule: String,
    #[serde(rename = "net_in_hundredths", with = "hundredths")]
    pub net: Chips,
    /// Each of the player's hands and the dealer's, as card codes.
    pub hands: Vec<String>,
    pub dealer: String,
    /// The arguments for `replay`.
    pub replay: Vec<String>,
}

impl SavedRound {
    pub(super) fn new(round: &PlayedRound, rule: &RuleInPlay, record_name: String) -> Self {
        Self {
            rule: record_name,
            net: round.net(),
            hands: round.hands.iter().map(|cards| codes(cards)).collect(),
            dealer: codes(&round.dealer),
            replay: replay_arguments(round, rule),
        }
    }
}

fn replay_arguments(round: &PlayedRound, rule: &RuleInPlay) -> Vec<String> {
    let mut arguments = with_side_bets_of(round, rule).source().arguments();
    let mut add = |flag: &str, value: String| arguments.extend([flag.to_owned(), value]);

    add("--cards", codes(&round.cards_as_dealt()));
    if !round.moves().is_empty() {
        add("--actions", round.moves().iter().join(" "));
    }
    if rule.rule_card.has_chips {
        add("--bet", digits(round.bet()));
        for side_bet in round.side_bets() {
            let name = rule.side_bets.name(side_bet.bet);
            add("--side-bet", format!("{name}={}", digits(side_bet.stake)));
        }
        if chips_matter(round) {
            add(
                "--chips",
                digits(round.chips_before.min(MOST_CHIPS_TO_REPLAY)),
            );
        }
    }
    arguments
}

/// The rule with any side bet of the `round` that it doesn't list, since `replay` takes only listed ones.
fn with_side_bets_of(round: &PlayedRound, rule: &RuleInPlay) -> ChosenRule {
    let mut chosen = rule.chosen.clone();
    for side_bet in round.side_bets() {
        // This fails for a bet that is listed already.
        if let Ok(wider) = chosen.with_side_bet(rule.side_bets.name(side_bet.bet)) {
            chosen = wider;
        }
    }
    chosen
}

/// Whether the round could go otherwise with other chips, so that `replay` must be told them.
///
/// No move costs more than all that was staked, so with 20 staked, 40 chips allow every move. And
/// a rule may take more than the stake from a losing hand, but never more than the player has.
fn chips_matter(round: &PlayedRound) -> bool {
    let fewest = round.chips_before.min(Player::STARTING_CHIPS);
    let staked = round.staked();
    let dearest_move = staked;
    staked + dearest_move > fewest || staked + round.lost_on_hands() > fewest
}

fn codes(cards: &[Card]) -> String {
    cards.iter().map(|card| card.code()).join(" ")
}

fn digits(chips: Chips) -> String {
    chips.to_string().replace(',', "")
}
