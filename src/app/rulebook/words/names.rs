//! The names of the games.

use crate::language::Language;

/// Each built-in game as it is typed, and as it is called in Korean.
const KOREAN_NAMES: [[&str; 2]; 11] = [
    ["classic", "클래식"],
    ["vegas", "베이거스"],
    ["showdown", "쇼다운"],
    ["european", "유러피언"],
    ["simple", "심플"],
    ["atlantic-city", "애틀랜틱시티"],
    ["race", "레이스"],
    ["double-exposure", "더블 익스포저"],
    ["spanish-21", "스패니시 21"],
    ["free-bet", "프리 벳"],
    ["pontoon", "폰툰"],
];

/// What to call the game that is typed as `name`. Only the built-in games have Korean names.
pub(crate) fn game_name(language: Language, name: &str) -> String {
    for [typed, korean] in KOREAN_NAMES {
        if typed == name {
            return language.pick([typed, korean]).to_owned();
        }
    }
    name.to_owned()
}
