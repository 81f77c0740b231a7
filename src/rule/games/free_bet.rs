use crate::{Action, Actions, DeckPlan, Hand, Language, Rank, Reason, Rule, Verdict};

/// The house pays for the best doubles and splits. In return, a dealer's 22 pushes.
#[derive(Clone, Copy, Debug)]
pub struct FreeBet;

impl Rule for FreeBet {
    fn is_free(&self, action: Action, hand: &Hand, _dealer: &Hand) -> bool {
        let score = hand.score();
        match action {
            Action::Double => !score.is_soft() && (9..=11).contains(&score.total()),
            _ => score.total() != 20,
        }
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        let verdict = self.base().judge(hand, dealer);
        let beats_22 = verdict == Verdict::win(Reason::Bust) && dealer.score().total() == 22;
        if beats_22 {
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

    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let is_soft_17 = dealer.score().is_soft() && dealer.score().total() == 17;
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
            Language::Korean => "더블과 스플릿 비용을 하우스가 내주는 게임".into(),
            _ => "The house pays for your doubles and splits".into(),
        }
    }

    fn facts(&self, language: Language) -> Vec<String> {
        match language {
            Language::Korean => {
                vec![
                    "하드 9~11 더블은 무료".into(),
                    "합이 20인 페어 외에는 스플릿 무료".into(),
                ]
            }
            _ => vec![
                "free double on hard 9-11".into(),
                "free split of any pair but a 20".into(),
            ],
        }
    }
}
