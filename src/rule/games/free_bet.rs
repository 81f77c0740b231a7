use crate::{Action, Actions, DeckPlan, Hand, Language, Rank, Reason, Rule, Verdict};

/// The house pays for the best doubles and splits. In return, a dealer's 22 pushes.
#[derive(Clone, Copy, Debug)]
pub struct FreeBet;

impl Rule for FreeBet {
    fn is_free(&self, action: Action, hand: &Hand, _dealer: &Hand) -> bool {
        let score = hand.score();
        match action {
            Action::Double => !score.is_soft() && (9..=11).contains(&score.total()),
            Action::Split => score.total() != 20,
            _ => false,
        }
    }

    /// A dealer's 22, which is one over the target, pushes.
    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        let verdict = self.base().judge(hand, dealer);
        let is_22 = dealer.score().total() == dealer.score().target() + 1;
        if is_22 && verdict == Verdict::win(Reason::Bust) {
            Verdict::push(Reason::Dealer22)
        } else {
            verdict
        }
    }

    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        let resplits_aces = hand.is_pair() && hand.is_split_from(Rank::Ace);
        self.base()
            .actions(hand, dealer)
            .with_if(Action::Split, resplits_aces)
    }

    /// The dealer hits soft 17, which is four below the target.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let score = dealer.score();
        let is_soft_17 = score.is_soft() && score.total() == score.target() - 4;
        is_soft_17 || self.base().dealer_hits(dealer)
    }

    fn deck(&self) -> DeckPlan {
        DeckPlan::SINGLE.with_decks(6).with_penetration(0.75)
    }

    fn name(&self) -> &str {
        "free-bet"
    }

    fn description(&self, language: Language) -> String {
        match language {
            Language::Korean => "유리한 더블과 스플릿의 베팅을 하우스가 대신 내는 게임".into(),
            _ => "The house puts up the stake for your best moves".into(),
        }
    }

    fn facts(&self, language: Language) -> Vec<String> {
        match language {
            Language::Korean => {
                vec![
                    "하드 9~11 더블은 무료".into(),
                    "스플릿은 무료(합이 20인 페어 제외)".into(),
                ]
            }
            _ => vec![
                "free double on hard 9-11".into(),
                "free split of any pair but a 20".into(),
            ],
        }
    }
}
