use std::fmt;

use crate::{
    Action, Actions, DeckPlan, Hand, HandResult, Language, Limits, Outcome, Ratio, Reason, Rule,
    Step, Verdict,
};

/// The dealer shows nothing and wins ties, but a pontoon or a five-card trick pays 2:1.
#[derive(Clone, Copy, Debug)]
pub struct Pontoon;

/// The target in two cards, also after a split.
fn is_pontoon(hand: &Hand) -> bool {
    hand.size() == 2 && hand.score().is_on_target()
}

fn is_trick(hand: &Hand) -> bool {
    hand.size() >= 5 && !hand.is_bust()
}

/// Hitting and standing. A hand must draw to 15, which is six below the target.
fn draws(hand: &Hand) -> Actions {
    let score = hand.score();
    if is_trick(hand) || (score.is_on_target() && !score.is_soft()) {
        return Actions::STAND;
    }
    Actions::of(&[Action::Hit]).with_if(Action::Stand, score.total() >= score.target() - 6)
}

impl Rule for Pontoon {
    fn opening(&self) -> Vec<Step> {
        vec![
            Step::PlayerCard,
            Step::HoleCard,
            Step::PlayerCard,
            Step::HoleCard,
            Step::Peek,
        ]
    }

    fn actions(&self, hand: &Hand, _dealer: &Hand) -> Actions {
        let draws = draws(hand);
        draws
            .with_if(Action::Double, draws.contains(Action::Hit))
            .with_if(Action::Split, hand.is_pair())
    }

    fn actions_after_double(&self, hand: &Hand, _dealer: &Hand) -> Actions {
        draws(hand)
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        is_pontoon(hand) || self.base().is_decided(hand, dealer)
    }

    /// The dealer hits soft 17, which is four below the target.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let score = dealer.score();
        let is_soft_17 = score.is_soft() && score.total() == score.target() - 4;
        dealer.size() < 5 && (is_soft_17 || self.base().dealer_hits(dealer))
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        let usual = self.base().judge(hand, dealer);
        if hand.is_surrendered() {
            usual
        } else if is_pontoon(dealer) {
            Verdict::lose(Reason::Blackjack)
        } else if is_pontoon(hand) {
            Verdict::win(Reason::Blackjack)
        } else if hand.is_bust() {
            usual
        } else if is_trick(dealer) {
            Verdict::lose(Reason::Charlie)
        } else if is_trick(hand) {
            Verdict::win(Reason::Charlie)
        } else if usual.outcome() == Outcome::Push {
            Verdict::lose(Reason::Tie)
        } else {
            usual
        }
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        match (verdict.outcome(), verdict.reason()) {
            (Outcome::Win, Reason::Blackjack | Reason::Charlie) => Ratio::wins(2, 1),
            _ => self.base().payout(verdict, hand, dealer),
        }
    }

    fn print_result(&self, result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result {
        match own_words(result) {
            Some(line) => writeln!(out, "{line}"),
            None => self.base().print_result(result, out),
        }
    }

    fn deck(&self) -> DeckPlan {
        DeckPlan::SINGLE.with_decks(8).with_penetration(0.75)
    }

    fn limits(&self) -> Limits {
        self.base().limits().with_hands(3)
    }

    fn name(&self) -> &str {
        "pontoon"
    }

    fn description(&self, language: Language) -> String {
        match language {
            Language::Korean => "딜러 카드를 한 장도 볼 수 없는 영국식 게임".into(),
            _ => "The British game: the dealer shows nothing".into(),
        }
    }

    fn facts(&self, language: Language) -> Vec<String> {
        let fact = match language {
            Language::Korean => "다섯 장을 모은 파이브 카드는 배당 2:1(딜러도 다섯 장이면 패배)",
            _ => "five cards pay 2:1 but lose to the dealer's five",
        };
        vec![fact.to_owned()]
    }
}

/// The game's own line for a result, where it has one.
fn own_words(result: &HandResult<'_>) -> Option<String> {
    let headline = result.headline();
    let ratio = result.ratio;
    let pays_in_korean = payout_in_korean(ratio);
    let [english, korean] = match (result.verdict.outcome(), result.verdict.reason()) {
        (Outcome::Win, Reason::Blackjack) if is_pontoon(result.hand) => [
            format!("{headline}: a pontoon pays {ratio}."),
            format!("폰툰이라 {pays_in_korean}. {headline}"),
        ],
        (Outcome::Win, Reason::Charlie) if is_trick(result.hand) => [
            format!("{headline}: a five-card trick pays {ratio}."),
            format!("파이브 카드라 {pays_in_korean}. {headline}"),
        ],
        (Outcome::Lose, Reason::Blackjack) if is_pontoon(result.dealer) => [
            format!("{headline}: the dealer has a pontoon."),
            format!("딜러가 폰툰이라 {headline}"),
        ],
        (Outcome::Lose, Reason::Charlie) if is_trick(result.dealer) => [
            format!("{headline}: the dealer has a five-card trick."),
            format!("딜러가 파이브 카드라 {headline}"),
        ],
        _ => return None,
    };
    match result.language {
        Language::Korean => Some(korean),
        _ => Some(english),
    }
}

/// A rule over this one may have changed the payout from 2:1.
fn payout_in_korean(ratio: Ratio) -> String {
    if ratio == Ratio::wins(2, 1) {
        "베팅의 2배를 땁니다".into()
    } else {
        format!("배당은 {ratio}입니다")
    }
}
