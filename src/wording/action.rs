//! The names of the moves.

use crate::language::{Explain, Language, say};
use crate::rule::{Action, Actions};

impl Explain for Action {
    fn explain(&self, language: Language) -> String {
        match self {
            Self::Hit => say!(language, "hit", "히트"),
            Self::Stand => say!(language, "stand", "스탠드"),
            Self::Double => say!(language, "double", "더블"),
            Self::Split => say!(language, "split", "스플릿"),
            Self::Surrender => say!(language, "surrender", "서렌더"),
            Self::Insure => say!(language, "insure", "인슈어런스"),
            Self::Decline => say!(language, "decline", "거절"),
        }
    }
}

impl Explain for Actions {
    fn explain(&self, language: Language) -> String {
        itertools::join(self.iter().map(|action| action.explain(language)), ", ")
    }
}
