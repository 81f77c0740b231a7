use crate::{Card, Prize, Rank, Ratio, SideBet};

/// Wins 9:1 if the player's two cards and the up card make a poker hand.
#[derive(Clone, Copy, Debug)]
pub struct TwentyOnePlusThree;

impl SideBet for TwentyOnePlusThree {
    fn name(&self) -> &str {
        "21+3"
    }

    fn prize(&self, [first, second]: [Card; 2], up: Option<Card>) -> Option<Prize> {
        let cards = [first, second, up?];
        let (english, korean) = if cards.iter().all(|card| card.rank() == first.rank()) {
            ("three of a kind", "트리플")
        } else if is_straight(cards.map(Card::rank)) {
            ("straight", "스트레이트")
        } else if cards.iter().all(|card| card.suit() == first.suit()) {
            ("flush", "플러시")
        } else {
            return None;
        };
        Some(Prize::new(Ratio::wins(9, 1), english).in_korean(korean))
    }
}

/// An ace is low or high, but not both: K-A-2 is no straight.
fn is_straight(mut ranks: [Rank; 3]) -> bool {
    ranks.sort();
    let [low, middle, high] = ranks.map(|rank| rank as u8);
    (low + 1 == middle && middle + 1 == high) || ranks == [Rank::Ace, Rank::Queen, Rank::King]
}
