//! What a cell says: `H`, `Ds`, `Ph`, `Y` or `double down, else hit`.

use itertools::Itertools;

use super::index_mark::IndexMark;
use crate::app::text::typed::answer::Answer;
use crate::rule::Action::{self, Double, Hit, Split, Stand, Surrender};
use crate::settings::typed::fold;

/// Words that stand between or after moves, and add nothing to them.
const FILLERS: &[&str] = &[
    "down",
    "else",
    "or",
    "otherwise",
    "if",
    "allowed",
    "possible",
    "다운",
    "안",
    "되면",
    "아니면",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mark {
    /// A move, and any to make where it isn't allowed.
    Moves(Vec<Action>),
    /// Split if the table lets a split hand double, and otherwise make this move.
    SplitWithDas(Action),
    Yes,
    No,
    /// `Y/N`: yes if the table lets a split hand double.
    YesWithDas,
    /// Any of the above at one count, and another at the next.
    Index(IndexMark),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SurrenderAnswer {
    No,
    Yes,
    /// Yes, with the move to make where it isn't allowed.
    YesOrElse(Action),
}

impl Mark {
    pub fn read(text: &str) -> Option<Self> {
        Self::read_plain(text).or_else(|| IndexMark::read(text).map(Self::Index))
    }

    /// A mark that has no count in it.
    pub fn read_plain(text: &str) -> Option<Self> {
        let text = fold(text);
        match Answer::read(&text) {
            Answer::Yes => return Some(Self::Yes),
            Answer::No => return Some(Self::No),
            _ => {}
        }

        let words = text.split([' ', '/', ',', '-', '.']);
        let words = words.filter(|word| !word.is_empty() && !FILLERS.contains(word));
        match words.collect_vec()[..] {
            ["y", "n"] | ["yn"] | ["yes", "no"] | ["yes" | "y", "das"] => Some(Self::YesWithDas),
            // Books write `P/H` for `Ph`. Our own files' `split/hit` is an ordinary second choice.
            ["ph"] | ["p", "h"] | ["split", "das", "hit"] => Some(Self::SplitWithDas(Hit)),
            ["ps"] | ["p", "s"] | ["split", "das", "stand"] => Some(Self::SplitWithDas(Stand)),
            ["pd"] | ["p", "d"] | ["split", "das", "double"] => Some(Self::SplitWithDas(Double)),
            // Like `H/R`, this names the usual move first.
            ["pr"] | ["p", "r"] => Some(Self::Moves(vec![Surrender, Split])),
            ref words => Self::of_moves(read_moves(words)?),
        }
    }

    /// A hit or a stand needs no second choice. Where a chart writes one, it means the second to
    /// come first at tables that allow it: `H/R` is surrender, else hit.
    fn of_moves(moves: Vec<Action>) -> Option<Self> {
        match moves[..] {
            [] => None,
            [usual @ (Hit | Stand), Surrender] => Some(Self::Moves(vec![Surrender, usual])),
            [usual @ (Hit | Stand), Split] => Some(Self::SplitWithDas(usual)),
            [Hit | Stand, _, ..] => None,
            _ => Some(Self::Moves(moves)),
        }
    }

    /// Whether it is `action` and nothing more.
    pub fn is_just(&self, action: Action) -> bool {
        *self == Self::Moves(vec![action])
    }

    /// What it says in a row for surrender, unless it is some other move.
    pub fn about_surrender(&self) -> Option<SurrenderAnswer> {
        match self {
            Self::No => Some(SurrenderAnswer::No),
            Self::Yes => Some(SurrenderAnswer::Yes),
            Self::Moves(moves) => match moves[..] {
                [Surrender] => Some(SurrenderAnswer::Yes),
                [Surrender, otherwise] => Some(SurrenderAnswer::YesOrElse(otherwise)),
                _ => None,
            },
            Self::SplitWithDas(_) | Self::YesWithDas | Self::Index(_) => None,
        }
    }

    /// Whether it can only be about a pair.
    pub fn is_about_splitting(&self) -> bool {
        match self {
            Self::Moves(moves) => moves.contains(&Split),
            Self::SplitWithDas(_) | Self::Yes | Self::No | Self::YesWithDas => true,
            Self::Index(IndexMark { lowest, changes }) => {
                let mut higher = changes.iter().map(|change| &change.mark);
                lowest.is_about_splitting() || higher.any(Self::is_about_splitting)
            }
        }
    }
}

/// The moves that `words` name. A word is one move, or a code for two, such as `dh`.
fn read_moves(words: &[&str]) -> Option<Vec<Action>> {
    let mut moves = Vec::new();
    for word in words {
        match read_move(word) {
            Some(action) => moves.push(action),
            None => moves.extend(read_code(word)?),
        }
    }
    Some(moves.into_iter().unique().collect())
}

/// A letter for one move, and then a second move: `dh`, `rs` or `usp`.
fn read_code(code: &str) -> Option<[Action; 2]> {
    let (first, second) = code.split_at_checked(1)?;
    let is_one_letter_or_sp = second.len() == 1 || second == "sp";
    if !is_one_letter_or_sp {
        return None;
    }
    Some([read_move(first)?, read_move(second)?])
}

fn read_move(word: &str) -> Option<Action> {
    match word {
        "twist" | "힛" => Some(Hit),
        "st" | "stay" | "stick" | "스테이" => Some(Stand),
        "db" | "dbl" | "doubledown" | "buy" | "더블다운" => Some(Double),
        "sp" | "spl" => Some(Split),
        "u" | "sr" | "su" | "sur" | "surr" => Some(Surrender),
        _ => match Answer::read(word) {
            Answer::Action(action @ (Hit | Stand | Double | Split | Surrender)) => Some(action),
            _ => None,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_has_its_meaning() {
        let moves = |moves: &[Action]| Some(Mark::Moves(moves.to_vec()));
        for (spellings, meaning) in [
            ("S|st|Stay|stick|스탠드", moves(&[Stand])),
            ("D|Dbl|DD|Double Down|더블 다운", moves(&[Double])),
            ("P|SP|split", moves(&[Split])),
            ("R|Sr|SU|Sur.|U|서렌더", moves(&[Surrender])),
            (
                "Dh|D/H|double down/hit|Double, else hit",
                moves(&[Double, Hit]),
            ),
            (
                "Ds|Double if allowed, otherwise stand",
                moves(&[Double, Stand]),
            ),
            (
                "Rh|Uh|H/R|Hr|H/Sur|Sr/H|hit/surrender",
                moves(&[Surrender, Hit]),
            ),
            ("Rs|S/R|Us", moves(&[Surrender, Stand])),
            ("Rp|P/R|Usp", moves(&[Surrender, Split])),
            ("split/hit", moves(&[Split, Hit])),
            (
                "Ph|P/H|H/P|Split if DAS, else hit",
                Some(Mark::SplitWithDas(Hit)),
            ),
            ("Ps|S/P", Some(Mark::SplitWithDas(Stand))),
            ("Pd", Some(Mark::SplitWithDas(Double))),
            ("Y|yes|예", Some(Mark::Yes)),
            ("N|No", Some(Mark::No)),
            ("Y/N", Some(Mark::YesWithDas)),
            ("X|B|i|H*|S4|Hs|Sh|H/D|Sd|stand/hit|dhit|down|/", None),
        ] {
            for spelling in spellings.split('|') {
                assert_eq!(Mark::read(spelling), meaning, "{spelling}");
            }
        }
    }
}
