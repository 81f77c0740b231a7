use std::fmt;

use crate::{
    Action, Actions, DeckPlan, Hand, HandResult, Language, Rank, Ratio, Reason, Rule, Suit, Verdict,
};

/// No 10s in the deck, and generous rules to make up for it: 21 always wins, often with a bonus.
#[derive(Clone, Copy, Debug)]
pub struct Spanish21;

/// What a 21 earns in place of 1:1, with its name in English and in Korean.
fn bonus(hand: &Hand) -> Option<(Ratio, &'static str, &'static str)> {
    let is_run = || {
        hand.count(Rank::Seven) == 3
            || [Rank::Six, Rank::Seven, Rank::Eight]
                .iter()
                .all(|&rank| hand.count(rank) == 1)
    };
    match hand.size() {
        _ if !hand.score().is_21() || hand.is_doubled() => None,
        3 if is_run() => Some(match hand.suit() {
            Some(Suit::Spade) => (Ratio::wins(3, 1), "three spades", "스페이드 세 장"),
            Some(_) => (Ratio::wins(2, 1), "three of one suit", "같은 무늬 세 장"),
            None => (Ratio::wins(3, 2), "6-7-8 or 7-7-7", "6-7-8 또는 7-7-7"),
        }),
        5 => Some((Ratio::wins(3, 2), "five cards", "카드 다섯 장")),
        6 => Some((Ratio::wins(2, 1), "six cards", "카드 여섯 장")),
        7.. => Some((
            Ratio::wins(3, 1),
            "seven or more cards",
            "카드 일곱 장 이상",
        )),
        _ => None,
    }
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
        hand.score().is_21() || self.base().is_decided(hand, dealer)
    }

    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let is_soft_17 = dealer.score().is_soft() && dealer.score().total() == 17;
        is_soft_17 || self.base().dealer_hits(dealer)
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.is_blackjack() {
            Verdict::win(Reason::Blackjack)
        } else if hand.score().is_21() {
            Verdict::win(Reason::TwentyOne)
        } else {
            self.base().judge(hand, dealer)
        }
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        bonus(hand).map_or_else(
            || self.base().payout(verdict, hand, dealer),
            |(ratio, ..)| ratio,
        )
    }

    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        let Some((ratio, english, korean)) = bonus(result.hand) else {
            return self.base().print_result(result, out);
        };
        match result.language {
            Language::Korean => writeln!(
                out,
                "{}: {korean} 21 보너스, 배당 {ratio}.",
                result.headline()
            ),
            _ => writeln!(
                out,
                "{}: a {ratio} bonus for a 21 of {english}.",
                result.headline()
            ),
        }
    }

    fn name(&self) -> &str {
        "spanish-21"
    }

    fn description(&self, language: Language) -> String {
        match language {
            Language::Korean => "10을 빼는 대신 보너스가 많은 게임".into(),
            _ => "No 10s, but bonuses and every liberty".into(),
        }
    }

    fn facts(&self, language: Language) -> Vec<String> {
        let facts = match language {
            Language::Korean => [
                "21은 무조건 승리",
                "더블하지 않은 5장/6장/7장 이상 21은 3:2/2:1/3:1",
                "6-7-8과 7-7-7은 3:2(같은 무늬 2:1, 스페이드 3:1)",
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
