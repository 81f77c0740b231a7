//! The names of the side bets.

use crate::language::Language;

/// What to call the side bet that is typed, and saved, as `name`.
pub(crate) fn side_bet_title(language: Language, name: &str) -> &str {
    language.pick([name, in_korean(name)])
}

/// Only the built-in bets have Korean names, and 21+3 needs none.
fn in_korean(name: &str) -> &str {
    match name {
        "perfect-pairs" => "퍼펙트 페어",
        "lucky-lucky" => "럭키 럭키",
        "lucky-ladies" => "럭키 레이디스",
        "buster" => "버스터",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::side_bets::SIDE_BETS;

    #[test]
    fn only_the_built_in_bets_are_renamed_and_only_in_korean() {
        for bet in SIDE_BETS {
            let name = bet.name();
            let korean = side_bet_title(Language::Korean, name);
            assert!(!korean.contains(|letter: char| letter.is_ascii_alphabetic()));
            assert_eq!(side_bet_title(Language::English, name), name);
        }
        assert_eq!(side_bet_title(Language::Korean, "two-reds"), "two-reds");
    }
}
