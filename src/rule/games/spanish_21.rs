use std::fmt;

use crate::{
    Action, Actions, DeckPlan, Hand, HandResult, Language, Outcome, Rank, Ratio, Reason, Rule,
    Suit, Verdict,
};

/// No 10s in the deck, and generous rules to make up for it: 21 always wins, often with a bonus.
#[derive(Clone, Copy, Debug)]
pub struct Spanish21;

/// What a 21 earns in place of 1:1, with its name.
struct Bonus {
    pays: Ratio,
    english: &'static str,
    /// With its particle, as it stands in the result.
    korean: &'static str,
}

impl Bonus {
    /// The bonus that `hand` has earned with `verdict`, if any.
    fn of(hand: &Hand, verdict: Verdict) -> Option<Self> {
        if verdict.outcome() != Outcome::Win || !hand.score().is_on_target() || hand.is_doubled() {
            return None;
        }
        match hand.size() {
            3 if is_678_or_777(hand) => Some(match hand.suit() {
                Some(Suit::Spade) => Self::new(3, 1, "three spades", "스페이드 세 장으로"),
                Some(_) => Self::new(2, 1, "three of one suit", "같은 무늬 세 장으로"),
                None => Self::new(3, 2, "6-7-8 or 7-7-7", "6-7-8 또는 7-7-7로"),
            }),
            5 => Some(Self::new(3, 2, "five cards", "다섯 장으로")),
            6 => Some(Self::new(2, 1, "six cards", "여섯 장으로")),
            7.. => Some(Self::new(3, 1, "seven or more cards", "일곱 장 이상으로")),
            _ => None,
        }
    }

    fn new(paid: u32, staked: u32, english: &'static str, korean: &'static str) -> Self {
        Self {
            pays: Ratio::wins(paid, staked),
            english,
            korean,
        }
    }
}

fn is_678_or_777(hand: &Hand) -> bool {
    let has_one = |rank| hand.count(rank) == 1;
    hand.count(Rank::Seven) == 3
        || (has_one(Rank::Six) && has_one(Rank::Seven) && has_one(Rank::Eight))
}

impl Rule for Spanish21 {
    fn deck(&self) -> DeckPlan {
        DeckPlan::SINGLE
            .with_decks(6)
            .without(Rank::Ten)
            .with_penetration(0.75)
    }

    fn actions(&self, hand: &Hand, _dealer: &Hand) -> Actions {
        Actions::of(&[Action::Hit, Action::Stand, Action::Double])
            .with_if(Action::Split, hand.is_pair())
            .with_if(Action::Surrender, hand.size() == 2 && !hand.is_split())
    }

    fn actions_after_double(&self, _hand: &Hand, _dealer: &Hand) -> Actions {
        Actions::STAND.with(Action::Surrender)
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        hand.score().is_on_target() || self.base().is_decided(hand, dealer)
    }

    /// The dealer hits soft 17, which is four below the target.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let score = dealer.score();
        let is_soft_17 = score.is_soft() && score.total() == score.target() - 4;
        is_soft_17 || self.base().dealer_hits(dealer)
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.is_surrendered() || !hand.score().is_on_target() {
            self.base().judge(hand, dealer)
        } else if hand.is_blackjack() {
            Verdict::win(Reason::Blackjack)
        } else {
            Verdict::win(Reason::TwentyOne)
        }
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        match Bonus::of(hand, verdict) {
            Some(bonus) => bonus.pays,
            None => self.base().payout(verdict, hand, dealer),
        }
    }

    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        // A rule over this one may have changed the payout, so the figure is the one that was paid.
        let ratio = result.ratio;
        let bonus = match Bonus::of(result.hand, result.verdict) {
            Some(bonus) if ratio > Ratio::EVEN => bonus,
            _ => return self.base().print_result(result, out),
        };
        let english = bonus.english;
        let korean = bonus.korean;
        let headline = result.headline();
        let total = result.hand.score().total();
        match result.language {
            Language::Korean => writeln!(
                out,
                "{korean} {total}점을 만들어 {ratio} 보너스를 받고 {headline}"
            ),
            _ => writeln!(
                out,
                "{headline}: a {ratio} bonus for a {total} of {english}."
            ),
        }
    }

    fn name(&self) -> &str {
        "spanish-21"
    }

    fn description(&self, language: Language) -> String {
        match language {
            Language::Korean => "10 카드가 없는 대신 보너스가 많고 제약이 적은 게임".into(),
            _ => "No 10s, but bonuses and every liberty".into(),
        }
    }

    fn facts(&self, language: Language) -> Vec<String> {
        let facts = match language {
            Language::Korean => [
                "내가 21이면 무조건 승리",
                "더블 없이 5장/6장/7장 이상으로 만든 21은 배당 3:2/2:1/3:1",
                "6-7-8과 7-7-7은 배당 3:2(같은 무늬 2:1, 스페이드 3:1)",
            ],
            _ => [
                "your 21 always wins",
                "an undoubled 21 of 5/6/7+ cards pays 3:2/2:1/3:1",
                "6-7-8 or 7-7-7 pays 3:2 (suited 2:1, spades 3:1)",
            ],
        };
        facts.map(String::from).into()
    }
}
