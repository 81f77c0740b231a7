use crate::{Card, Hand, Prize, Ratio, SideBet};

/// Wins if the dealer busts, and the more cards that takes, the more.
#[derive(Clone, Copy, Debug)]
pub struct Buster;

impl SideBet for Buster {
    fn name(&self) -> &str {
        "buster"
    }

    fn waits_for_dealer(&self) -> bool {
        true
    }

    fn late_prize(&self, _cards: [Card; 2], dealer: &Hand) -> Option<Prize> {
        if !dealer.is_bust() {
            return None;
        }
        let (pays, english, korean) = match dealer.size() {
            ..=4 => (2, "bust with up to 4 cards", "4장 이하로 버스트"),
            5 => (4, "bust with 5 cards", "5장으로 버스트"),
            6 => (12, "bust with 6 cards", "6장으로 버스트"),
            7 => (50, "bust with 7 cards", "7장으로 버스트"),
            _ => (250, "bust with 8 or more cards", "8장 이상으로 버스트"),
        };
        Some(Prize::new(Ratio::wins(pays, 1), english).in_korean(korean))
    }
}
