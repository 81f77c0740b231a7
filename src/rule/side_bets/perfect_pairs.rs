use crate::{Card, Prize, Ratio, SideBet};

/// Wins if the player's two cards are of one rank, and the more alike they are, the more.
#[derive(Clone, Copy, Debug)]
pub struct PerfectPairs;

impl SideBet for PerfectPairs {
    fn name(&self) -> &str {
        "perfect-pairs"
    }

    fn prize(&self, [first, second]: [Card; 2], _up: Option<Card>) -> Option<Prize> {
        if first.rank() != second.rank() {
            None
        } else if first.suit() == second.suit() {
            Some(Prize::new(Ratio::wins(25, 1), "perfect pair").in_korean("퍼펙트 페어"))
        } else if first.suit().is_red() == second.suit().is_red() {
            Some(Prize::new(Ratio::wins(12, 1), "coloured pair").in_korean("같은 색 페어"))
        } else {
            Some(Prize::new(Ratio::wins(6, 1), "mixed pair").in_korean("다른 색 페어"))
        }
    }
}
