use crate::{Card, Classic, Prize, Rank, Ratio, Rule, Score, SideBet};

/// Wins if the player's two cards and the up card come to 19, 20 or 21.
#[derive(Clone, Copy, Debug)]
pub struct LuckyLucky;

impl SideBet for LuckyLucky {
    fn name(&self) -> &str {
        "lucky-lucky"
    }

    fn prize(&self, [first, second]: [Card; 2], up: Option<Card>) -> Option<Prize> {
        let cards = [first, second, up?];
        let is_suited = cards.iter().all(|card| card.suit() == first.suit());
        let mut ranks = cards.map(Card::rank);
        ranks.sort();
        let score = ranks.iter().fold(Score::ZERO, |score, &rank| {
            score.plus(Classic.convert_score(rank))
        });
        let (pays, english, korean) = match (ranks, score.total(), is_suited) {
            ([Rank::Seven, Rank::Seven, Rank::Seven], _, true) => {
                (200, "suited 7-7-7", "같은 무늬 7-7-7")
            }
            ([Rank::Seven, Rank::Seven, Rank::Seven], _, false) => (50, "7-7-7", "7-7-7"),
            ([Rank::Six, Rank::Seven, Rank::Eight], _, true) => {
                (100, "suited 6-7-8", "같은 무늬 6-7-8")
            }
            ([Rank::Six, Rank::Seven, Rank::Eight], _, false) => (30, "6-7-8", "6-7-8"),
            (_, 21, true) => (15, "suited 21", "같은 무늬 21"),
            (_, 21, false) => (3, "21", "21"),
            (_, 19 | 20, _) => (2, "19 or 20", "19 또는 20"),
            _ => return None,
        };
        Some(Prize::new(Ratio::wins(pays, 1), english).in_korean(korean))
    }
}
