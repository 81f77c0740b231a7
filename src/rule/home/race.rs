use super::Simple;
use crate::language::{Language, say};
use crate::rule::{Draw, Limits, Rule, Step};
use crate::table::{Hand, Points, Rank, Reason, Score, Verdict};

/// One player races the dealer to 21, card for card. The round's first ace is 11 and the rest are 1.
#[derive(Clone, Copy, Debug)]
pub struct Race;

impl Rule for Race {
    fn base(&self) -> &dyn Rule {
        &Simple
    }

    fn name(&self) -> &str {
        "race"
    }

    fn description(&self, language: Language) -> String {
        say!(
            language,
            "One player races the dealer to 21; only the first ace counts high",
            "딜러와 1대1로 21을 먼저 만드는 경주. 첫 에이스만 높은 점수",
        )
    }

    fn limits(&self) -> Limits {
        self.base().limits().with_players(1)
    }

    fn opening(&self) -> Vec<Step> {
        vec![Step::PlayerCard, Step::PlayerCard, Step::UpCard]
    }

    fn score(&self, hand: &Hand, draw: &Draw<'_>) -> Score {
        if !draw.is(Rank::Ace) {
            return self.base().score(hand, draw);
        }
        let for_good = if draw.is_out(Rank::Ace) { draw.points().low() } else { draw.points().high() };
        hand.score().plus(Points::fixed(for_good))
    }

    fn dealer_replies(&self, hand: &Hand, _dealer: &Hand) -> bool {
        hand.score().total() < Score::BEST
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        hand.score().total() >= Score::BEST || dealer.score().total() >= Score::BEST
    }

    fn dealer_hits(&self, dealer: &Hand) -> bool {
        dealer.score().total() < 18
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        match (hand.score().total(), dealer.score().total()) {
            (21, _) => Verdict::win(Reason::TwentyOne),
            (22.., _) => Verdict::lose(Reason::Bust),
            (_, 21) => Verdict::lose(Reason::TwentyOne),
            (_, 22..) => Verdict::win(Reason::Bust),
            (own, dealer) => Verdict::by_totals(own, dealer),
        }
    }
}
