//! The names of the games.

use crate::language::Language;

/// What to call the game that is typed as `name`.
pub(crate) fn game_name(language: Language, name: &str) -> String {
    language.pick([name, in_korean(name)]).to_owned()
}

/// Only the built-in games have Korean names.
fn in_korean(name: &str) -> &str {
    match name {
        "classic" => "클래식",
        "vegas" => "베이거스",
        "showdown" => "쇼다운",
        "european" => "유러피언",
        "simple" => "심플",
        "atlantic-city" => "애틀랜틱시티",
        "race" => "레이스",
        "double-exposure" => "더블 익스포저",
        "spanish-21" => "스패니시 21",
        "free-bet" => "프리 벳",
        "pontoon" => "폰툰",
        other => other,
    }
}
