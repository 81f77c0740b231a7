//! Settings that leave a playable game, but ask for something that never comes up in it. They get a
//! warning, where those in [`conflict`](super::conflict) are refused.

mod reach;

use itertools::Itertools;

use self::reach::Reach;
use super::entry::Entry;
use super::error::SettingError;
use super::house_rule::HouseRule;
use super::key::Key;
use super::values::{DoubleOn, HoleCard};
use crate::language::{Explain, Language, Text, say};
use crate::model::{Hand, Rank, Score};
use crate::rule::{Action, Rule};

/// What a setting needs, if it is to do anything.
#[derive(Clone, Copy)]
enum Need {
    Blackjack,
    AceForBlackjack,
    Soft17,
    /// That the dealer wouldn't draw to any 17 anyway.
    StandingOn17,
    Dealer22,
    Double,
    DoubleOnMoreCards,
    DoubleAfterSplit,
    MoveAfterDouble,
    SecondStake,
    Split,
    ResplitAces,
    HitSplitAces,
    Charlie(usize),
    /// That a hand can reach this total.
    Total(u8),
}

impl HouseRule {
    /// This rule is `base` with `entries` applied. Gives a warning for each of them that does nothing,
    /// unless it is a line of a file that only repeats the value that the file began with.
    pub(crate) fn idle_settings(&self, base: &Self, entries: &[Entry]) -> Vec<SettingError> {
        let origin = [self.likeliest_origin(base, entries)];
        let mut warnings = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let is_replaced = entries[index + 1..]
                .iter()
                .any(|later| later.key == entry.key);
            let asks = entry.is_from_set() || entry.key.differs(self, &origin);
            if asks
                && !is_replaced
                && let Some(need) = self.unmet_need(entry.key)
            {
                warnings.push(entry.error(warning(entry.key, need, &self.causes(entry.key, need))));
            }
        }
        warnings
    }

    /// The rule whose values the file of `entries` began with. That is `base`, unless `rules NAME`
    /// wrote the file: it is then the built-in rule that is most like this one.
    fn likeliest_origin(&self, base: &Self, entries: &[Entry]) -> Self {
        let differences = |other: &Self| {
            let other = std::slice::from_ref(other);
            Key::all().filter(|key| key.differs(self, other)).count()
        };
        let candidates = base.clone().untouched_by(entries);
        let nearest = candidates.into_iter().min_by_key(differences);
        nearest.unwrap_or_else(|| base.clone())
    }

    fn unmet_need(&self, key: Key) -> Option<Need> {
        self.needs(key).into_iter().find(|&need| !self.meets(need))
    }

    /// What the value of `key` needs. One that only forbids something needs nothing.
    fn needs(&self, key: Key) -> Vec<Need> {
        let values = &self.values;
        match key.to_string().as_str() {
            "blackjack_pays" | "blackjack_ties" => vec![Need::Blackjack],
            "hole_card" if values.hole_card == HoleCard::OriginalBetsOnly => {
                vec![Need::Blackjack, Need::SecondStake]
            }
            "insurance" if values.insurance => vec![Need::AceForBlackjack],
            "dealer_hits_soft_17" if values.dealer_hits_soft_17 => {
                vec![Need::Soft17, Need::StandingOn17]
            }
            "dealer_hits_soft_17" if values.target == Score::BEST => vec![Need::StandingOn17],
            "dealer_22_pushes" if values.dealer_22_pushes => vec![Need::Dealer22],
            "double_on" if values.double_on != DoubleOn::Never => vec![Need::Double],
            "double_on_cards" if values.double_on_cards != Some(2) => vec![Need::DoubleOnMoreCards],
            "double_after_split" if values.double_after_split => vec![Need::DoubleAfterSplit],
            "max_doubles" if values.max_doubles > 1 => vec![Need::MoveAfterDouble],
            "double_rescue" if values.double_rescue => vec![Need::MoveAfterDouble],
            "max_hands" if values.max_hands > 1 => vec![Need::Split],
            "resplit_aces" if values.resplit_aces => vec![Need::ResplitAces],
            "hit_split_aces" if values.hit_split_aces => vec![Need::HitSplitAces],
            "charlie" => Vec::from_iter(values.charlie.map(Need::Charlie)),
            "target" if values.target != self.usual.target => {
                vec![Need::Total(values.target.min(self.usual.target))]
            }
            _ => Vec::new(),
        }
    }

    fn meets(&self, need: Need) -> bool {
        let Some(reach) = Reach::of(self) else {
            return false;
        };
        let is_split_ace = |hand: &Hand| hand.is_split_from(Rank::Ace);
        match need {
            Need::Blackjack => reach.player_can_hold(Hand::is_blackjack),
            Need::AceForBlackjack => {
                reach.dealer_can_hold(|hand| hand.is_blackjack() && hand.count(Rank::Ace) > 0)
            }
            Need::Soft17 => {
                reach.dealer_can_hold(|hand| hand.score().is_soft() && hand.score().total() == 17)
            }
            Need::StandingOn17 => self.values.dealer_stands_on.is_none_or(|total| total <= 17),
            Need::Dealer22 => reach.dealer_can_hold(|hand| hand.score().total() == 22),
            Need::Double => reach.allows(Action::Double, |_| true),
            Need::DoubleOnMoreCards => {
                reach.allows(Action::Double, |hand| hand.size() > 2 && !hand.is_doubled())
            }
            Need::DoubleAfterSplit => reach.allows(Action::Double, Hand::is_split),
            Need::MoveAfterDouble => {
                reach.allows(Action::Double, Hand::is_doubled)
                    || reach.allows(Action::Surrender, Hand::is_doubled)
            }
            Need::SecondStake => reach.player_can_hold(|hand| hand.is_doubled() || hand.is_split()),
            Need::Split => reach.allows(Action::Split, |_| true),
            Need::ResplitAces => reach.allows(Action::Split, is_split_ace),
            Need::HitSplitAces => reach.allows(Action::Hit, is_split_ace),
            Need::Charlie(cards) => {
                self.has_low_cards(cards)
                    && reach.player_can_hold(|hand| hand.size() >= cards && !hand.is_bust())
            }
            Need::Total(total) => {
                let reaches = |hand: &Hand| hand.score().total() >= total;
                reach.player_can_hold(reaches) || reach.dealer_can_hold(reaches)
            }
        }
    }

    /// Whether the deck's lowest `cards` stay within the target.
    fn has_low_cards(&self, cards: usize) -> bool {
        let deck = self.deck();
        if deck.is_infinite() {
            return true;
        }
        let points = deck
            .cards()
            .map(|card| usize::from(self.convert_score(card.rank()).low()));
        deck.size() >= cards && points.sorted().take(cards).sum::<usize>() <= self.target().into()
    }

    /// The settings that are to blame for the `need` of `idle`, as `key = value`. Each is found by
    /// putting it back to the game's usual value, and seeing that the need is then met.
    fn causes(&self, idle: Key, need: Need) -> Vec<String> {
        let bare = self.bare();
        let mut causes = Vec::new();
        for key in Key::all().filter(|&key| key != idle && key.applies_to(self)) {
            let value = key.value_in(self, Language::English);
            let usual = key.value_in(&bare, Language::English);
            if value != usual && !key.takes_words() {
                let mut put_back = self.clone();
                // Values are written as TOML, but read without its quotes and spaces.
                let is_put_back = key
                    .set(&mut put_back, &usual.replace(['"', ' '], ""))
                    .is_some();
                if is_put_back && put_back.meets(need) {
                    causes.push(format!("{key} = {value}"));
                }
            }
        }
        causes
    }
}

fn warning(key: Key, need: Need, causes: &[String]) -> Text {
    Text::new(|language| {
        let effect = effect(key, language);
        let unmet = need.explain(language);
        if causes.is_empty() {
            return say!(language, "{effect}, since {unmet}", "{effect}. {unmet}");
        }
        let causes = causes.join(", ");
        say!(
            language,
            "{effect} with {causes}, since {unmet}",
            "{causes}일 때 {effect}. {unmet}"
        )
    })
}

/// What an idle value of `key` comes to. Two keys still take something out of the game.
fn effect(key: Key, language: Language) -> String {
    let same_as = if key.is("double_on") {
        "never"
    } else if key.is("hole_card") {
        "none"
    } else {
        return say!(language, "this does nothing", "이 설정은 효과가 없습니다");
    };
    say!(
        language,
        "this is the same as \"{same_as}\"",
        "이 설정은 \"{same_as}\" 값과 같습니다"
    )
}

/// How it is when the need isn't met.
impl Explain for Need {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Blackjack => say!(
                language,
                "no two cards make a blackjack",
                "어떤 두 장으로도 블랙잭이 되지 않습니다"
            ),
            Self::AceForBlackjack => say!(
                language,
                "no ace can make a blackjack",
                "에이스로 블랙잭을 만들 수 없습니다"
            ),
            Self::Soft17 => say!(
                language,
                "the dealer never has a soft 17",
                "딜러에게 소프트 17이 나오지 않습니다"
            ),
            Self::StandingOn17 => say!(
                language,
                "the dealer draws to every 17",
                "딜러는 어떤 17에서도 카드를 받습니다"
            ),
            Self::Dealer22 => say!(
                language,
                "the dealer never has 22",
                "딜러에게 22가 나오지 않습니다"
            ),
            Self::Double => say!(
                language,
                "no hand can double",
                "더블할 수 있는 핸드가 없습니다"
            ),
            Self::DoubleOnMoreCards => say!(
                language,
                "no hand of three cards or more can double",
                "세 장 이상으로 더블할 수 있는 핸드가 없습니다"
            ),
            Self::DoubleAfterSplit => say!(
                language,
                "no hand can split and then double",
                "스플릿한 뒤 더블할 수 있는 핸드가 없습니다"
            ),
            Self::MoveAfterDouble => say!(
                language,
                "no hand can double and then move again",
                "더블한 뒤 다시 선택할 수 있는 핸드가 없습니다"
            ),
            Self::SecondStake => say!(
                language,
                "no hand can double or split",
                "더블이나 스플릿을 할 수 있는 핸드가 없습니다"
            ),
            Self::Split => say!(
                language,
                "no hand can split",
                "스플릿할 수 있는 핸드가 없습니다"
            ),
            Self::ResplitAces => say!(
                language,
                "aces can't be split into three hands",
                "에이스를 세 핸드로 스플릿할 수 없습니다"
            ),
            Self::HitSplitAces => say!(
                language,
                "aces can't be split",
                "에이스를 스플릿할 수 없습니다"
            ),
            Self::Charlie(cards) => say!(
                language,
                "no hand reaches {cards} cards without a bust",
                "버스트하지 않고 {cards}장을 받을 수 있는 핸드가 없습니다"
            ),
            Self::Total(_) => say!(
                language,
                "no hand reaches this target or the game's usual one",
                "이 목표 점수에도, 원래의 목표 점수에도 이르는 핸드가 없습니다"
            ),
        }
    }
}

#[cfg(test)]
mod tests;
