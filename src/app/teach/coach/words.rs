//! The coach's words.

use super::hint::{InsuranceOdds, Mistake, Overruled};
use super::reason::{Prospects, Reason};
use super::{Hint, ShownCount};
use crate::app::reports::counting_words::system_name;
use crate::app::text::{Locale, capitalised, rounded, signed, signed_count};
use crate::language::{Explain, Language, Phrase, Text, say};
use crate::maths::OddsError;
use crate::maths::counting::CountKind;
use crate::rule::{Action, Offer};

// ---- A hint and a correction ----

/// The best move and why.
pub(super) fn advice(locale: Locale, hint: &Hint) -> String {
    let best = capitalised(&locale.say(&hint.best().action));
    let reasons = reasons(locale, hint);
    format!("{best}. {reasons}")
}

/// What a mistake cost, and why.
pub(super) fn correction(locale: Locale, mistake: &Mistake, hint: &Hint) -> String {
    let better = capitalised(&doing(locale.language, mistake.best, hint.offer));
    let made = doing(locale.language, mistake.made, hint.offer);
    let cost = cost(locale, mistake, hint);
    let reasons = reasons(locale, hint);
    say!(
        locale,
        "{better} was better: {made} cost {cost}. {reasons}",
        "{better} 편이 나았습니다 ({cost} 손해). {reasons}"
    )
}

fn cost(locale: Locale, mistake: &Mistake, hint: &Hint) -> String {
    let cost = hint.worth_of(mistake.cost);
    let rounds_to_nothing = cost < 0.005;
    match hint.stake {
        Some(_) if rounds_to_nothing => say!(locale, "under 0.01 chips", "0.01칩 미만"),
        Some(_) => say!(locale, "{cost:.2} chips", "{cost:.2}칩"),
        None if rounds_to_nothing => say!(locale, "under 0.01 bets", "베팅의 0.01배 미만"),
        None => say!(locale, "{cost:.2} bets", "베팅의 {cost:.2}배"),
    }
}

fn reasons(locale: Locale, hint: &Hint) -> String {
    let mut sentences = Vec::new();
    if let Some(reason) = Reason::for_best_in(hint) {
        sentences.push(locale.say(&reason));
    }
    if let Some(overruled) = hint.overruled {
        sentences.push(locale.say(&overruled));
    } else if let Some(rival) = hint.close_rival() {
        let rival = doing(locale.language, rival, hint.offer);
        sentences.push(say!(
            locale,
            "It is close: {rival} is nearly as good.",
            "{rival} 것과 큰 차이는 없습니다."
        ));
    }
    if hint.is_estimate {
        sentences.push(say!(
            locale,
            "These figures are estimates.",
            "수치는 추정값입니다."
        ));
    }
    sentences.join(" ")
}

impl Explain for Reason {
    fn explain(&self, language: Language) -> String {
        match *self {
            Self::Insurance(odds) => insurance(language, odds),
            Self::Surrender {
                playing_on,
                giving_up,
            } => {
                let playing_on = for_each_100(playing_on);
                let giving_up = for_each_100(giving_up);
                say!(
                    language,
                    "Playing on returns {playing_on} for each 100 bet, and giving up returns {giving_up}.",
                    "계속하면 베팅 100당 평균 {playing_on}, 포기하면 {giving_up}입니다."
                )
            }
            Self::HousePays => say!(
                language,
                "The house puts up the extra stake, so you can win more without risking more.",
                "추가 베팅을 하우스가 내주므로, 더 잃을 걱정 없이 더 딸 수 있습니다."
            ),
            Self::StandingNeedsABust { standing_wins } => say!(
                language,
                "Standing wins only when the dealer busts, {standing_wins} times in 100 here.",
                "스탠드하면 딜러가 버스트해야만 이기는데, 지금은 100번 중 {standing_wins}번뿐입니다."
            ),
            Self::HittingIsSafe {
                hitting_wins,
                standing_wins,
            } => say!(
                language,
                "The next card can't bust you, and hitting wins {hitting_wins} times in 100 where standing wins {standing_wins}.",
                "한 장 더 받아도 버스트하지 않습니다. 히트하면 100번 중 {hitting_wins}번, 스탠드하면 {standing_wins}번 이깁니다."
            ),
            Self::LetTheDealerBust {
                hitting_busts,
                dealer_busts,
            } => say!(
                language,
                "A card would bust you {hitting_busts} times in 100, and standing lets the dealer bust for you {dealer_busts} times.",
                "한 장 더 받으면 100번 중 {hitting_busts}번 버스트하고, 기다리면 딜러가 {dealer_busts}번 버스트합니다."
            ),
            Self::GoodEnough {
                hitting_busts,
                standing_wins,
            } => say!(
                language,
                "A card would bust you {hitting_busts} times in 100, and you already win {standing_wins} times.",
                "한 장 더 받으면 100번 중 {hitting_busts}번 버스트하고, 지금 그대로도 {standing_wins}번 이깁니다."
            ),
            Self::WorthDoubling(Prospects { wins, losses, .. }) => say!(
                language,
                "You win {wins} times in 100 and lose {losses}, so it pays to have twice as much on it.",
                "100번 중 {wins}번 이기고 {losses}번 지므로, 베팅을 두 배로 올릴 만합니다."
            ),
            Self::NotWorthDoubling(Prospects { wins, losses, .. }) => say!(
                language,
                "A doubled hand would win {wins} times in 100 and lose {losses}, which isn't enough for twice the stake.",
                "더블하면 100번 중 {wins}번 이기고 {losses}번 지므로, 베팅을 두 배로 올릴 정도는 아닙니다."
            ),
            Self::TwoHands { apart, together } => {
                let apart = for_each_100(apart);
                let together = for_each_100(together);
                say!(
                    language,
                    "Two hands return {apart} for each 100 bet, and the best you can do with one is {together}.",
                    "두 핸드로 나누면 베팅 100당 평균 {apart}, 나누지 않으면 잘해야 {together}입니다."
                )
            }
            Self::WinsAndLosses { best, rival } => wins_and_losses(language, best, rival),
        }
    }
}

fn insurance(language: Language, odds: InsuranceOdds) -> String {
    let chance = rounded(100.0 * odds.chance, 1);
    let needed = rounded(100.0 * odds.break_even, 1);
    say!(
        language,
        "The dealer has a blackjack {chance} times in 100 here, and insurance needs {needed} to pay its way.",
        "지금 딜러가 블랙잭일 확률은 {chance}%이고, 인슈어런스는 {needed}%를 넘어야 이득입니다."
    )
}

fn wins_and_losses(language: Language, best: Prospects, rival: Prospects) -> String {
    let Prospects { wins, losses, .. } = best;
    let rival_wins = rival.wins;
    let rival_losses = rival.losses;
    let best = capitalised(&doing(language, best.action, None));
    let rival = doing(language, rival.action, None);
    say!(
        language,
        "{best} wins {wins} times in 100 and loses {losses}; {rival} wins {rival_wins} and loses {rival_losses}.",
        "{best} 쪽은 100번 중 {wins}승 {losses}패, {rival} 쪽은 {rival_wins}승 {rival_losses}패입니다."
    )
}

impl Explain for Overruled {
    fn explain(&self, language: Language) -> String {
        let (Self::ByCards(usual) | Self::ByCount(usual)) = self;
        let usual = usual.explain(language);
        match self {
            Self::ByCards(_) => say!(
                language,
                "The chart says {usual}, but the very cards in your hand overrule it.",
                "전략표의 답은 {usual}이지만, 손에 든 카드 구성 때문에 달라집니다."
            ),
            Self::ByCount(_) => say!(
                language,
                "On a full deck you would {usual}, but the count overrules that.",
                "새 덱이라면 답은 {usual}이지만, 지금은 카운트 때문에 달라집니다."
            ),
        }
    }
}

/// A move as the subject of an English sentence, or as it stands before a Korean noun.
fn doing(language: Language, action: Action, offer: Option<Offer>) -> String {
    match action {
        Action::Hit => say!(language, "hitting", "히트하는"),
        Action::Stand => say!(language, "standing", "스탠드하는"),
        Action::Double => say!(language, "doubling", "더블하는"),
        Action::Split => say!(language, "splitting", "스플릿하는"),
        Action::Surrender => say!(language, "surrendering", "서렌더하는"),
        Action::Insure => say!(language, "insuring", "인슈어런스를 거는"),
        Action::Decline if offer == Some(Offer::Insurance) => {
            say!(language, "declining", "인슈어런스는 거절하는")
        }
        Action::Decline => say!(language, "playing on", "서렌더하지 않는"),
    }
}

fn for_each_100(value: f64) -> String {
    signed(100.0 * value, 0)
}

// ---- The titles over the bars ----

pub(super) const IN_CHIPS: Phrase = Phrase("chips", "칩");
pub(super) const IN_BETS: Phrase = Phrase("bets", "베팅 배수");
pub(super) const WIN: Phrase = Phrase("win", "승");
pub(super) const PUSH: Phrase = Phrase("push", "무");
pub(super) const LOSE: Phrase = Phrase("lose", "패");

// ---- At the table ----

pub(crate) const NOTHING_TO_COUNT: Phrase = Phrase(
    "an infinite deck has nothing to count",
    "무한 덱에서는 카운팅할 것이 없습니다",
);

impl Explain for ShownCount {
    fn explain(&self, language: Language) -> String {
        let system = system_name(&self.method.system);
        let running = signed_count(self.running);
        let true_count = signed(self.true_count, 1);
        let pivot = signed_count(self.pivot);
        match self.method.kind {
            CountKind::True => say!(
                language,
                "{system}: running count {running}, true {true_count}",
                "{system}: 러닝 카운트 {running}, 트루 {true_count}"
            ),
            CountKind::Running => say!(
                language,
                "{system}: running count {running}, pivot {pivot}",
                "{system}: 러닝 카운트 {running}, 피벗 {pivot}"
            ),
        }
    }
}

pub(super) fn coach_has_stopped(why: OddsError) -> Text {
    Text::new(|language| {
        let why = why.explain(language);
        say!(
            language,
            "the coach has stopped: {why}",
            "코치를 끕니다. {why}"
        )
    })
}
