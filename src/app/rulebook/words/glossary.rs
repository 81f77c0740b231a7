//! What the words of the table mean, for a newcomer.

use crate::app::rulebook::{Fact, RuleCard};
use crate::app::text::Locale;
use crate::language::say;
use crate::rule::Action;

impl Locale {
    /// What a move does under the rule on `card`.
    pub fn meaning(self, action: Action, card: &RuleCard) -> String {
        let language = self.language;
        match action {
            Action::Hit => say!(language, "take a card", "카드를 한 장 더 받습니다"),
            Action::Stand => say!(language, "take no more", "카드를 더 받지 않습니다"),
            Action::Double if card.found.facts.contains(&Fact::HitAfterDouble) => {
                say!(
                    language,
                    "double your bet, take a card and play on",
                    "베팅을 두 배로 올리고 한 장을 받은 뒤 계속합니다"
                )
            }
            Action::Double => {
                say!(
                    language,
                    "double your bet and take one card",
                    "베팅을 두 배로 올리고 한 장만 받습니다"
                )
            }
            Action::Split => say!(
                language,
                "play a pair as two hands, for a second bet",
                "베팅을 하나 더 걸고 페어를 두 핸드로 나눕니다"
            ),
            Action::Surrender => say!(
                language,
                "give up the hand and half of your bet",
                "베팅의 절반을 잃고 핸드를 포기합니다"
            ),
            Action::Insure => say!(
                language,
                "bet half as much again on a dealer's blackjack",
                "딜러가 블랙잭이라는 데 베팅의 절반을 겁니다"
            ),
            Action::Decline => say!(language, "turn an offer down", "제안을 받지 않습니다"),
        }
    }

    /// Each word that can come up under the rule on `card`, with its meaning.
    pub fn glossary(self, card: &RuleCard) -> Vec<(String, String)> {
        let (language, target) = (self.language, card.target);
        let moves = card
            .found
            .moves
            .iter()
            .map(|&action| (self.say(&action), self.meaning(action, card)));
        let terms = [
            (
                true,
                say!(
                    language,
                    "bust|over {target}, which loses at once",
                    "버스트|{target}점을 넘는 것. 바로 집니다"
                ),
            ),
            (
                true,
                say!(
                    language,
                    "blackjack|{target} in the first two cards",
                    "블랙잭|처음 두 장으로 만든 {target}점"
                ),
            ),
            (
                true,
                say!(
                    language,
                    "soft|a total with a card that counts high and can still drop",
                    "소프트|높은 점수로 센 카드를 아직 낮출 수 있는 핸드"
                ),
            ),
            (
                true,
                say!(
                    language,
                    "hard|a total that can't drop",
                    "하드|점수를 더 낮출 수 없는 핸드"
                ),
            ),
            (
                true,
                say!(
                    language,
                    "push|a tie: nobody wins or loses",
                    "무승부|비기는 것. 베팅을 돌려받습니다"
                ),
            ),
            (
                true,
                say!(
                    language,
                    "hole card|the dealer's face-down card",
                    "홀 카드|딜러가 엎어 놓은 카드"
                ),
            ),
            (
                card.peeks,
                say!(
                    language,
                    "peek|the dealer checks for a blackjack before you play",
                    "피크|플레이 전에 딜러가 블랙잭인지 확인하는 것"
                ),
            ),
            (
                card.found.moves.contains(&Action::Insure),
                say!(
                    language,
                    "even money|insurance on your own blackjack, for a sure win of your bet",
                    "이븐 머니|내 블랙잭에 인슈어런스를 걸어 베팅만큼 확정으로 받는 것"
                ),
            ),
            (
                card.has_chips,
                say!(
                    language,
                    "3:2|a payout: 3 chips for every 2 that you bet",
                    "3:2|배당. 2칩을 걸면 3칩을 땁니다"
                ),
            ),
            (
                !card.side_bet_names.is_empty(),
                say!(
                    language,
                    "side bet|a bet of its own on the cards, beside your hand",
                    "사이드 베팅|핸드와 별도로, 나온 카드에 거는 베팅"
                ),
            ),
            (
                true,
                say!(
                    language,
                    "the chart|the best move for each total against each dealer's card",
                    "전략표|내 점수와 딜러 카드별 최선의 선택을 모은 표"
                ),
            ),
            (
                true,
                say!(
                    language,
                    "house edge|the share of each bet that best play loses on average",
                    "하우스 엣지|최선으로 플레이해도 평균적으로 잃는 베팅의 비율"
                ),
            ),
            (
                card.has_memory,
                say!(
                    language,
                    "running count|the sum of the tags of the cards seen since the shuffle",
                    "러닝 카운트|셔플 후 나온 카드의 태그를 모두 더한 값"
                ),
            ),
            (
                card.has_memory,
                say!(
                    language,
                    "true count|the running count for each deck that is left",
                    "트루 카운트|러닝 카운트를 남은 덱 수로 나눈 값"
                ),
            ),
            (
                card.has_memory,
                say!(
                    language,
                    "index|the true count from which a play changes",
                    "인덱스|선택이 바뀌기 시작하는 트루 카운트"
                ),
            ),
        ];
        let terms = terms
            .iter()
            .filter(|(applies, _)| *applies)
            .filter_map(|(_, entry)| entry.split_once('|'));
        moves
            .chain(terms.map(|(word, meaning)| (word.to_owned(), meaning.to_owned())))
            .collect()
    }
}
