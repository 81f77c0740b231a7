use crate::{Actions, Hand, Language, Points, Rank, Reason, Rule, Simple, Step, Verdict};

/// Two cards each, all face up, and the higher total wins. An ace is 1.
#[derive(Clone, Copy, Debug)]
pub struct Showdown;

impl Rule for Showdown {
    fn base(&self) -> &dyn Rule {
        &Simple
    }

    fn name(&self) -> &str {
        "showdown"
    }

    fn description(&self, language: Language) -> String {
        match language {
            Language::Korean => "두 장씩 받아 합이 큰 쪽이 이기는 게임".into(),
            _ => "Two cards each, and the higher total wins".into(),
        }
    }

    fn opening(&self) -> Vec<Step> {
        vec![
            Step::PlayerCard,
            Step::UpCard,
            Step::PlayerCard,
            Step::UpCard,
        ]
    }

    fn convert_score(&self, rank: Rank) -> Points {
        match rank {
            Rank::Ace => Points::fixed(1),
            other => self.base().convert_score(other),
        }
    }

    fn actions(&self, _hand: &Hand, _dealer: &Hand) -> Actions {
        Actions::STAND
    }

    fn dealer_hits(&self, _dealer: &Hand) -> bool {
        false
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        if hand.is_surrendered() {
            return Verdict::lose(Reason::Surrender);
        }
        match (hand.is_bust(), dealer.is_bust()) {
            (true, true) => Verdict::push(Reason::Bust),
            (true, false) => Verdict::lose(Reason::Bust),
            (false, true) => Verdict::win(Reason::Bust),
            (false, false) => Verdict::by_totals(hand.score().total(), dealer.score().total()),
        }
    }
}
