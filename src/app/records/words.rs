//! The words for saved players: their records, and what can go wrong with their files.

use itertools::Itertools;

use super::record::OTHER_RULES;
use super::record_key::{Change, NameParts};
use super::situation::{Detail, Shape, Situation, Stage};
use super::{ExamScore, Marks, StoreError, WeakSpot};
use crate::app::rulebook::game_name;
use crate::app::text::{Locale, plural};
use crate::language::{Explain, Language, Phrase, Text, say, text};
use crate::model::{Chips, with_commas};
use crate::settings::change_in_words;

pub(super) const DEFAULT_PLAYER: Phrase = Phrase("Player", "플레이어");

// ---- The record ----

/// The game of the record that is saved as `name`: "vegas (2 decks)" for `vegas (decks=2)`.
pub(crate) fn record_title(locale: Locale, name: &str) -> String {
    if name == OTHER_RULES {
        return say!(locale, "(others)", "(기타)");
    }
    let Some(parts) = NameParts::of(name) else {
        return game_name(locale.language, name);
    };
    let game = game_name(locale.language, parts.game);
    let changes = parts
        .changes
        .iter()
        .map(|change| change_in_title(locale, change))
        .join(", ");
    let ending = parts.ending;
    say!(
        locale,
        "{game} ({changes}){ending}",
        "{game}({changes}){ending}"
    )
}

fn change_in_title(locale: Locale, change: &Change<'_>) -> String {
    let in_words = |setting: &str| match change_in_words(setting) {
        Some(words) => locale.say(&words),
        None => setting.to_owned(),
    };
    match change {
        Change::Made(setting) => in_words(setting),
        Change::Undone(setting) => {
            let setting = in_words(setting);
            say!(locale, "no longer {setting}", "{setting} 해제")
        }
    }
}

pub(super) const RULE: Phrase = Phrase("Rule", "규칙");
pub(super) const ROUNDS: Phrase = Phrase("Rounds", "판");
pub(super) const WON: Phrase = Phrase("Won", "승");
pub(super) const LOST: Phrase = Phrase("Lost", "패");
pub(super) const PUSHED: Phrase = Phrase("Pushed", "무");
pub(super) const CHIPS: Phrase = Phrase("Chips", "손익");
pub(super) const ACCURACY: Phrase = Phrase("Accuracy", "정확도");
pub(super) const DRILL_STREAK: Phrase = Phrase("Drill streak", "연속 정답");

pub(super) const COSTLIEST_MISTAKES: Phrase = Phrase(
    "Costliest mistakes (blackjack train drills them)",
    "손해가 컸던 실수(blackjack train으로 연습할 수 있습니다)",
);
pub(super) const CHIPS_OVER_TIME: Phrase = Phrase("Chips over time", "칩의 변화");

pub(super) fn chips_after_rounds(locale: Locale, name: &str, chips: Chips, rounds: u64) -> String {
    let s = plural(rounds);
    let rounds = with_commas(rounds);
    say!(
        locale,
        "{name}: {chips} chips after {rounds} round{s}",
        "{name}: {rounds}판, {chips}칩 보유"
    )
}

pub(super) fn no_saved_games(locale: Locale, name: &str) -> String {
    say!(
        locale,
        "{name} has no saved games yet.",
        "{name}: 아직 저장된 게임이 없습니다."
    )
}

pub(super) fn other_players(locale: Locale, names: &[String]) -> String {
    let names = names.join(", ");
    say!(
        locale,
        "Other players (--player NAME): {names}",
        "다른 플레이어(--player 이름): {names}"
    )
}

pub(super) fn weak_spot(locale: Locale, spot: &WeakSpot, game: &str) -> String {
    let situation = locale.say(&spot.situation);
    let times = spot.mistakes;
    let s = plural(times);
    let cost = spot.cost;
    say!(
        locale,
        "{situation} ({game}): {times} time{s}, {cost:.2} bets",
        "{situation}({game}): {times}번, 베팅의 {cost:.2}배 손해"
    )
}

impl Explain for Situation {
    fn explain(&self, language: Language) -> String {
        let hand = &self.hand;
        let hand = match self.shape {
            Shape::Hard => say!(language, "hard {hand}", "하드 {hand}"),
            Shape::Soft => say!(language, "soft {hand}", "소프트 {hand}"),
            Shape::Pair => say!(language, "{hand},{hand}", "{hand} 페어"),
        };
        let hand = match self.stage {
            Some(Stage::Doubled) if self.redoubles > 0 => {
                say!(language, "redoubled {hand}", "다시 더블한 {hand}")
            }
            Some(Stage::Doubled) => say!(language, "doubled {hand}", "더블한 {hand}"),
            Some(Stage::Free) => say!(language, "free {hand}", "무료 베팅 {hand}"),
            None => hand,
        };
        let place = match self.dealer.as_str() {
            "0" => hand,
            dealer => say!(
                language,
                "{hand} against {dealer}",
                "{hand} 대 딜러 {dealer}"
            ),
        };
        match self.detail {
            None => place,
            Some(Detail::SecondChoice) => say!(
                language,
                "{place}, first choice not allowed",
                "{place}, 더블이나 서렌더 불가"
            ),
            Some(Detail::Cards(cards)) => say!(
                language,
                "{place}, with {cards} or more cards",
                "{place}, {cards}장 이상"
            ),
            Some(Detail::Holding(_)) => say!(
                language,
                "{place}, with certain cards",
                "{place}, 특정 조합"
            ),
        }
    }
}

// ---- Exams ----

pub(super) const COUNTING: Phrase = Phrase(
    "Counting (blackjack train --drill shoe is the exam)",
    "카운팅(실전 시험은 blackjack train --drill shoe)",
);

pub(super) fn exam(locale: Locale, score: &ExamScore, game: &str) -> String {
    let marks = locale.say(score);
    let cost = score.cost;
    say!(
        locale,
        "{game}: {marks}; {cost:.2} units lost per 100 rounds",
        "{game}: {marks}, 100판당 {cost:.2}유닛 손해"
    )
}

pub(super) fn best_countdown(locale: Locale, seconds: f64, game: &str) -> String {
    say!(
        locale,
        "{game}: a deck counted down in {seconds:.1} s",
        "{game}: 한 덱 세기 최고 기록 {seconds:.1}초"
    )
}

impl Explain for ExamScore {
    fn explain(&self, language: Language) -> String {
        let fraction = |marks: Marks| format!("{}/{}", marks.right, marks.of);
        let bets = fraction(self.bets);
        let moves = fraction(self.moves);
        let counts = fraction(self.counts);
        say!(
            language,
            "bets {bets}, moves {moves}, counts {counts}",
            "베팅 {bets}, 선택 {moves}, 카운트 {counts}"
        )
    }
}

// ---- The last rounds ----

/// It stands between the player's cards and the dealer's.
pub(super) const AGAINST: Phrase = Phrase(" against ", " 대 딜러 ");

pub(super) fn no_saved_rounds(locale: Locale, name: &str) -> String {
    say!(
        locale,
        "{name} has no saved rounds yet.",
        "{name}: 아직 저장된 판이 없습니다."
    )
}

// ---- Saving ----

pub(super) const ANOTHER_NAME: Phrase = Phrase(
    "it has another player's name",
    "다른 플레이어의 이름이 들어 있음",
);
pub(super) const TOO_LARGE: Phrase = Phrase("it is too large", "너무 큼");
pub(super) const NOT_TEXT: Phrase = Phrase("it isn't text", "텍스트가 아님");

pub(super) fn not_being_saved(error: &StoreError) -> Text {
    Text::new(|language| {
        let error = error.explain(language);
        say!(
            language,
            "warning: the game goes on, but isn't being saved: {error}",
            "경고: 게임은 계속되지만 저장되지 않습니다. {error}"
        )
    })
}

pub(super) fn at_the_ceiling(most: Chips) -> Text {
    text!(
        "chips stop at their ceiling of {most}, so winnings past it aren't added",
        "보유 한도인 {most}칩에 이르러, 더 따도 칩이 늘지 않습니다"
    )
}

impl Explain for StoreError {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Busy(name) => say!(
                language,
                "{name} is at another table. Finish that game, or play with another --player or with --no-save",
                "{name}: 다른 테이블에서 게임 중입니다. 그 게임을 끝내거나, --player로 다른 이름을 쓰거나, --no-save를 붙이세요",
            ),
            Self::Damaged { path, cause } => {
                let cause = cause.explain(language);
                let path = path.display();
                say!(
                    language,
                    "{path} is damaged ({cause}) and has been left as it is. Mend it, move it away to start afresh, or play with another --player or with --no-save",
                    "{path} 파일이 손상되어({cause}) 그대로 두었습니다. 파일을 고치거나, 다른 곳으로 옮기고 새로 시작하세요. --player로 다른 이름을 쓰거나 --no-save를 붙여도 됩니다",
                )
            }
            Self::Copy { path, name } => {
                let path = path.display();
                say!(
                    language,
                    "{path} is a copy of {name} under another file name, and isn't used",
                    "{path} 파일은 {name}의 기록을 파일 이름만 바꿔 복사한 것이라 쓰지 않습니다"
                )
            }
            Self::Newer { path, version } => {
                let path = path.display();
                say!(
                    language,
                    "{path} was saved by a newer blackjack (format version {version}) and has been left as it is. Upgrade, or play with another --player or with --no-save",
                    "{path} 파일은 새 버전의 blackjack에서 저장한 것이라(형식 버전 {version}) 그대로 두었습니다. 업그레이드하거나, --player로 다른 이름을 쓰거나, --no-save를 붙이세요",
                )
            }
            Self::Unavailable { path, cause } => {
                let path = path.display();
                say!(
                    language,
                    "can't use {path}: {cause}",
                    "{path}에 접근할 수 없습니다: {cause}"
                )
            }
            Self::NoFolder => say!(
                language,
                "there is no data folder; set BLACKJACK_HOME",
                "데이터 폴더가 없습니다. BLACKJACK_HOME을 설정하세요"
            ),
        }
    }
}
