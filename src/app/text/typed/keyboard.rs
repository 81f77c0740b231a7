//! The keys behind Hangul typed on the standard two-set layout.

use unicode_normalization::UnicodeNormalization;

/// The keys for each block of conjoining jamo, in Unicode's order, with the block's first letter.
const BLOCKS: [(char, &str); 3] = [
    ('\u{1100}', "r r s e e f a q q t t d w w c z x v g"),
    (
        '\u{1161}',
        "k o i o j p u p h hk ho hl y n nj np nl b m ml l",
    ),
    (
        '\u{11a8}',
        "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g",
    ),
];

/// `typed` as it would have come out with the English layout on.
pub(super) fn latin_keys(typed: &str) -> String {
    typed
        .nfkd()
        .map(|letter| keys_for(letter).map_or_else(|| letter.to_string(), str::to_owned))
        .collect()
}

/// Whether `letter` is a Hangul letter such as `ㅗ`, or a syllable such as `노`.
pub(crate) fn is_hangul(letter: char) -> bool {
    letter.nfkd().all(|part| keys_for(part).is_some())
}

fn keys_for(letter: char) -> Option<&'static str> {
    BLOCKS.iter().find_map(|&(first, keys)| {
        keys.split(' ')
            .nth((letter as usize).checked_sub(first as usize)?)
    })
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
