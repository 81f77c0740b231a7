//! The words for a wait, and for input that can't be read.

use super::WaitSoFar;
use crate::app::text::percent;
use crate::language::{Explain, Language, Phrase, say};

/// Whatever a game, a lesson or a drill has to wait for.
pub(super) const WORKING_IT_OUT: Phrase = Phrase("Working it out", "계산 중");

impl Explain for WaitSoFar {
    fn explain(&self, language: Language) -> String {
        let task = WORKING_IT_OUT.explain(language);
        let seconds = self.time.as_secs_f64();
        let Some(share) = self.share else {
            return say!(
                language,
                "{task} ({seconds:.1} s)",
                "{task} ({seconds:.1}초)"
            );
        };
        let done = percent(share, 0);
        say!(
            language,
            "{task}: {done} ({seconds:.1} s)",
            "{task}: {done} ({seconds:.1}초)"
        )
    }
}
