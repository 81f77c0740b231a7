use crate::{Card, Classic, Hand, Prize, Rank, Ratio, Rule, SideBet, Suit};

/// Wins if the player's two cards come to 20, and most with two queens of hearts against a blackjack.
#[derive(Clone, Copy, Debug)]
pub struct LuckyLadies;

const LADIES: [Card; 2] = [Card::new(Rank::Queen, Suit::Heart); 2];

impl SideBet for LuckyLadies {
    fn name(&self) -> &str {
        "lucky-ladies"
    }

    fn waits_for_dealer(&self) -> bool {
        true
    }

    /// Only the queens of hearts care what the dealer has, and two cards show whether it is a blackjack.
    fn is_decided(&self, cards: [Card; 2], dealer: &Hand) -> bool {
        cards != LADIES || dealer.size() >= 2
    }

    fn late_prize(&self, cards: [Card; 2], dealer: &Hand) -> Option<Prize> {
        let [first, second] = cards;
        if points(first) + points(second) != 20 {
            return None;
        }
        let (pays, english, korean) = if cards == LADIES && dealer.is_blackjack() {
            (
                1000,
                "two queens of hearts against a blackjack",
                "하트 Q 두 장과 딜러 블랙잭",
            )
        } else if cards == LADIES {
            (125, "two queens of hearts", "하트 Q 두 장")
        } else if first == second {
            (19, "matched 20", "같은 카드 두 장으로 20")
        } else if first.suit() == second.suit() {
            (9, "suited 20", "같은 무늬 20")
        } else {
            (4, "any other 20", "그 밖의 20")
        };
        Some(Prize::new(Ratio::wins(pays, 1), english).in_korean(korean))
    }
}

/// An ace counts high, so that an ace and a nine are a 20.
fn points(card: Card) -> u8 {
    Classic.convert_score(card.rank()).high()
}
