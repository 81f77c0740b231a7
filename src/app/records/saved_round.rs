//! One player's part in a round, kept so that `replay` can play it again.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::app::rulebook::RuleSource;
use crate::game::Event;
use crate::model::{Card, Chips, Player};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedRound {
    /// The name of the record that it counts in.
    pub rule: String,
    pub net_in_hundredths: i64,
    /// Each of the player's hands and the dealer's, as card codes.
    pub hands: Vec<String>,
    pub dealer: String,
    /// The arguments for `replay`.
    pub replay: Vec<String>,
}

impl SavedRound {
    /// The arguments that replay the part of `events` that is about `seat`, whose player had `chips`
    /// if the game has any. The cards of the other seats are left out.
    pub fn arguments(
        recipe: &RuleSource,
        events: &[Event],
        seat: usize,
        chips: Option<Chips>,
        side_bets: &[&str],
    ) -> Vec<String> {
        let mut holes = events.iter().filter_map(|event| {
            matches!(event, Event::HoleCardShown { .. }).then(|| event.card())?
        });
        let (mut cards, mut moves, mut stakes) = (Vec::<Card>::new(), Vec::new(), Vec::new());
        let digits = |chips: Chips| chips.to_string().replace(',', "");
        for event in events {
            match *event {
                Event::PlayerCard { place, card, .. } if place.seat == seat => cards.push(card),
                Event::DealerCard { card, .. } => cards.push(card),
                Event::HoleCardDealt => cards.extend(holes.next()),
                Event::Acted { place, action, .. } if place.seat == seat => moves.push(action),
                Event::Bet { seat: own, stake } if own == seat && chips.is_some() => {
                    stakes.extend(["--bet".to_owned(), digits(stake)])
                }
                Event::SideBetSettled {
                    seat: own,
                    bet,
                    stake,
                    ..
                } if own == seat => {
                    stakes.extend([
                        "--side-bet".to_owned(),
                        format!("{}={}", side_bets[bet], digits(stake)),
                    ]);
                }
                _ => {}
            }
        }
        let mut arguments = recipe.arguments();
        arguments.extend([
            "--cards".to_owned(),
            cards.into_iter().map(Card::code).join(" "),
        ]);
        arguments.extend(
            ["--actions".to_owned(), moves.iter().join(" ")]
                .into_iter()
                .filter(|_| !moves.is_empty()),
        );
        arguments.extend(stakes);
        let chips = chips.filter(|&chips| chips_matter(events, seat, chips));
        arguments.extend(chips.into_iter().flat_map(|chips| {
            [
                "--chips".to_owned(),
                digits(chips.min(Chips::whole(1_000_000_000))),
            ]
        }));
        arguments
    }
}

/// Whether the player's `chips`, or those that `replay` starts with, might not cover one more move,
/// or did not cover a loss.
fn chips_matter(events: &[Event], seat: usize, chips: Chips) -> bool {
    let staked = events.iter().filter_map(|event| match *event {
        Event::Bet { seat: own, stake }
        | Event::SideBetSettled {
            seat: own, stake, ..
        } if own == seat => Some(stake),
        Event::Acted {
            place, stake, free, ..
        } if place.seat == seat => Some(stake + free),
        _ => None,
    });
    let staked: Chips = staked.sum();
    let losses = events.iter().filter_map(|event| match *event {
        Event::Settled { place, net, .. } if place.seat == seat => Some(-net.min(Chips::ZERO)),
        _ => None,
    });
    let fewest = chips.min(Player::STARTING_CHIPS);
    staked + staked > fewest || staked + losses.sum() > fewest
}
