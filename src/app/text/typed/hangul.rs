//! The keys behind Hangul typed on the standard two-set layout.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::settings::typed::fold;

/// Unicode takes a Hangul syllable apart into a first consonant, a vowel and perhaps a last
/// consonant. Each of the three sorts has a block of letters.
struct Block {
    first_letter: char,
    /// The keys for each letter, in Unicode's order.
    keys: &'static str,
}

const BLOCKS: [Block; 3] = [
    Block {
        first_letter: '\u{1100}',
        keys: "r r s e e f a q q t t d w w c z x v g",
    },
    Block {
        first_letter: '\u{1161}',
        keys: "k o i o j p u p h hk ho hl y n nj np nl b m ml l",
    },
    Block {
        first_letter: '\u{11a8}',
        keys: "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g",
    },
];

/// `typed` as it would have come out with the English layout on.
pub(super) fn latin_keys(typed: &str) -> String {
    let mut latin = String::new();
    for letter in typed.nfkd() {
        match keys_for(letter) {
            Some(keys) => latin.push_str(keys),
            None => latin.push(letter),
        }
    }
    latin
}

/// The key that was pressed to type `letter`, in lower case, whatever the layout. `None` for a
/// letter that took several keys.
pub(crate) fn key_behind(letter: char) -> Option<char> {
    let keys = latin_keys(&fold(&letter.to_string()));
    keys.chars().exactly_one().ok()
}

/// Whether `letter` is a Hangul letter such as `ㅗ`, or a syllable such as `노`.
pub(crate) fn is_hangul(letter: char) -> bool {
    letter.nfkd().all(|part| keys_for(part).is_some())
}

fn keys_for(letter: char) -> Option<&'static str> {
    for block in BLOCKS {
        for (known, keys) in (block.first_letter..).zip(block.keys.split(' ')) {
            if known == letter {
                return Some(keys);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_syllables_become_their_keys() {
        assert_eq!(latin_keys("ㅛㅜㅗㄴㅇㅔㄱㅑㅂ"), "ynhsdpriq");
        assert_eq!(latin_keys("ㄴㅅ뭉"), "stand");
        assert_eq!(latin_keys("애ㅕㅠㅣㄷ"), "double");
    }
}
