//! The values that each key takes, for a message or a comment.

use crate::language::Phrase;
use crate::settings::key::Key;
use crate::settings::setting::Setting;

pub(crate) fn allowed_values(key: Key) -> Phrase {
    match key {
        Key::Base => Phrase("a built-in rule's name", "내장 규칙의 이름"),
        Key::Points(_) => Phrase(
            "1 to 50, or a low and a high number, such as [1, 11]",
            "1~50, 또는 [1, 11]처럼 낮은 점수와 높은 점수의 쌍",
        ),
        Key::Setting(setting) => values_of_setting(setting),
    }
}

fn values_of_setting(setting: Setting) -> Phrase {
    match setting {
        Setting::Name => Phrase(
            "1 to 32 characters, without control codes",
            "제어 문자 없이 1~32자",
        ),
        Setting::Description => Phrase(
            "up to 500 characters, without control codes",
            "제어 문자 없이 500자 이하",
        ),
        Setting::Decks => Phrase("1 to 32, or \"infinite\"", "1~32 또는 \"infinite\""),
        Setting::Penetration => Phrase("0 to 0.95", "0~0.95"),
        Setting::Burn => Phrase("0 to 10", "0~10"),
        Setting::RemovedRanks => Phrase(
            "a list of ranks (A, 2 to 10, J, Q, K), such as [\"10\"]",
            "[\"10\"]처럼 쓴 랭크(A, 2~10, J, Q, K) 목록",
        ),
        Setting::Target => Phrase("12 to 31", "12~31"),
        Setting::DealerStandsOn => Phrase("2 up to the target", "2부터 목표 점수까지"),
        Setting::DealerHitsSoft17
        | Setting::DoubleAfterSplit
        | Setting::DoubleRescue
        | Setting::ResplitAces
        | Setting::HitSplitAces
        | Setting::Insurance
        | Setting::Dealer22Pushes => Phrase("true or false", "true 또는 false"),
        Setting::HoleCard => untranslated(r#""peek", "none", "obo", "exposed""#),
        Setting::BlackjackPays => Phrase(
            "a ratio, such as \"3:2\", \"6/5\" or 1.5",
            "\"3:2\", \"6/5\", 1.5 같은 비율",
        ),
        Setting::BlackjackTies | Setting::Ties => untranslated(r#""push", "dealer", "player""#),
        Setting::DoubleOn => Phrase(
            "\"any\", \"never\", or a range of scores from 2 up to the target, such as \"9-11\"",
            "\"any\", \"never\" 또는 \"9-11\" 같은 점수 범위(2부터 목표 점수까지)",
        ),
        Setting::DoubleOnCards => Phrase("2 to 31, or \"any\"", "2~31 또는 \"any\""),
        Setting::MaxDoubles => Phrase("1 to 3", "1~3"),
        Setting::MaxHands => Phrase("1 to 4", "1~4"),
        Setting::Surrender => untranslated(r#""none", "late", "early", "early-10""#),
        Setting::Charlie => Phrase("3 to 21 cards, or 0 for off", "3~21장, 끄려면 0"),
        Setting::MinBet | Setting::MaxBet => Phrase("1 to 1,000,000 whole chips", "1~1,000,000칩"),
        Setting::SideBets => Phrase(
            "a list of \"perfect-pairs\", \"21+3\", \"lucky-lucky\", \"lucky-ladies\" and \"buster\", each at most once",
            "\"perfect-pairs\", \"21+3\", \"lucky-lucky\", \"lucky-ladies\", \"buster\" 중에서 고른 목록(중복 불가)",
        ),
    }
}

/// Words that are typed the same in both languages.
fn untranslated(words: &'static str) -> Phrase {
    Phrase(words, words)
}
