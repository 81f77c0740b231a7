use crate::{
    Draw, Hand, Language, Limits, Points, Rank, Reason, Rule, Score, Simple, Step, Verdict,
};

/// One player races the dealer to 21, card for card. The round's first ace is 11 and the rest are 1.
#[derive(Clone, Copy, Debug)]
pub struct Race;

fn has_finished(hand: &Hand) -> bool {
    hand.score().is_on_target() || hand.is_bust()
}

impl Rule for Race {
    fn base(&self) -> &dyn Rule {
        &Simple
    }

    fn name(&self) -> &str {
        "race"
    }

    fn description(&self, language: Language) -> String {
        match language {
            Language::Korean => {
                "딜러보다 먼저 목표 점수를 만드는 일대일 게임. 첫 에이스만 높게 계산".into()
            }
            _ => "One player races the dealer to the target; only the first ace counts high".into(),
        }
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
        let for_good = if draw.is_out(Rank::Ace) {
            draw.points().low()
        } else {
            draw.points().high()
        };
        hand.score().plus(Points::fixed(for_good))
    }

    fn dealer_replies(&self, hand: &Hand, _dealer: &Hand) -> bool {
        !has_finished(hand)
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        hand.is_surrendered() || has_finished(hand) || has_finished(dealer)
    }

    /// The dealer draws to 18, which is three below the target.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        dealer.score().total() < dealer.score().target() - 3
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.is_surrendered() {
            Verdict::lose(Reason::Surrender)
        } else if hand.score().is_on_target() {
            Verdict::win(Reason::TwentyOne)
        } else if hand.is_bust() {
            Verdict::lose(Reason::Bust)
        } else if dealer.score().is_on_target() {
            Verdict::lose(Reason::TwentyOne)
        } else if dealer.is_bust() {
            Verdict::win(Reason::Bust)
        } else {
            Verdict::by_totals(hand.score().total(), dealer.score().total())
        }
    }

    fn facts(&self, language: Language) -> Vec<String> {
        let facts = match language {
            Language::Korean => [
                "먼저 21을 만든 쪽이 즉시 승리",
                "그 판의 첫 에이스만 11점이고 나머지는 1점",
            ],
            _ => [
                "whoever reaches 21 first wins at once",
                "the round's first ace counts 11 and any other 1",
            ],
        };
        facts.map(String::from).into()
    }
}
