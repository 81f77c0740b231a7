//! Seeded settings and seeded junk.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

const ANY_GAME: &[(&str, &[&str])] = &[
    ("decks", &["1", "1", "2", "6", "'infinite'"]),
    ("removed_ranks", &["['10']", "['5', 'Q']", "['2', '3']"]),
    ("points.A", &["1", "11", "10", "[2, 12]"]),
    ("points.K", &["13", "[5, 10]"]),
];

const CASINO: &[(&str, &[&str])] = &[
    ("dealer_stands_on", &["12", "16", "18"]),
    ("dealer_hits_soft_17", &["true"]),
    ("hole_card", &["'none'", "'obo'", "'exposed'"]),
    ("blackjack_pays", &["'6:5'", "'7:3'", "2"]),
    ("double_on", &["'9-11'", "'10-11'", "'never'"]),
    ("double_after_split", &["false"]),
    ("max_hands", &["1", "2", "3"]),
    ("resplit_aces", &["true"]),
    ("hit_split_aces", &["true"]),
    ("surrender", &["'late'", "'early'", "'early-10'"]),
    ("blackjack_ties", &["'dealer'", "'player'"]),
    ("double_on_cards", &["3", "'any'"]),
    ("max_doubles", &["2", "3"]),
    ("double_rescue", &["true"]),
    ("insurance", &["false"]),
    ("charlie", &["3", "5", "6"]),
    ("ties", &["'dealer'", "'player'"]),
    ("dealer_22_pushes", &["true"]),
];

const SCRAPS: &[&str] = &[
    "",
    " ",
    "\t",
    "\r",
    ",",
    ".",
    ":",
    "/",
    "-",
    "=",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "#",
    "\\",
    "%",
    "_",
    "0",
    "1",
    "10",
    "21",
    "255",
    "4294967296",
    "99999999999999999999",
    "1e99",
    "nan",
    "inf",
    "A",
    "K",
    "T",
    "s",
    "♠",
    "\u{fe0f}",
    "ｈ",
    "１",
    "ㅗ",
    "민수",
    "ß",
    "İ",
    "😀",
    "\u{202e}",
    "\u{feff}",
    "\0",
    "\x1b[2J",
    "true",
    "null",
    "decks",
    "points",
    "name",
    "base",
    "infinite",
    "answer",
];

/// How many times over to run the generated tests: `BLACKJACK_TEST_SCALE`, or once.
pub fn scale() -> u64 {
    std::env::var("BLACKJACK_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// The `quick` size of a slow test, or its `full` one at any scale above 1.
pub fn quick_or_full<T>(quick: T, full: T) -> T {
    if scale() > 1 { full } else { quick }
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A valid rule file, without a penetration.
    pub fn settings(&mut self) -> String {
        let base = self.pick(&[
            "classic", "classic", "classic", "classic", "classic", "simple", "race", "showdown",
        ]);
        let keys = ANY_GAME.iter().map(|key| (key, 4)).chain(
            CASINO
                .iter()
                .filter(|_| base == "classic")
                .map(|key| (key, 3)),
        );
        let mut file = format!("base = '{base}'\n");
        for ((key, values), one_in) in keys {
            if self.below(one_in) == 0 {
                file += &format!("{key} = {}\n", self.pick(values));
            }
        }
        if !file.contains("soft_17") && !file.contains("22_pushes") && self.below(4) == 0 {
            file += &format!("target = {}\n", self.pick(&[18, 20, 22]));
        }
        file
    }

    /// A short line of scraps that parsers trip on.
    pub fn junk(&mut self) -> String {
        (0..=self.below(5)).map(|_| self.pick(SCRAPS)).collect()
    }

    /// `text` with a little of it replaced by junk.
    pub fn mangled(&mut self, text: &str) -> String {
        let letters: Vec<char> = text.chars().collect();
        let start = self.below(letters.len());
        let end = (start + self.below(4)).min(letters.len());
        letters[..start]
            .iter()
            .copied()
            .chain(self.junk().chars())
            .chain(letters[end..].iter().copied())
            .collect()
    }
}
