//! The kinds of work that have a progress bar.

use super::words;
use crate::app::system::{Bar, Forecast};
use crate::app::text::Locale;

/// Work that can take long enough to need a progress bar.
#[derive(Clone, Copy)]
pub(crate) enum Task {
    Advice,
    BestPlay,
    /// The counting system that suits a rule best.
    BestSystem,
    Chart,
    /// Reading a user's chart. It needs the rule's facts, which are as slow to find as for a rule card.
    ChartFile,
    /// The cost of each cell in which a user's chart differs from ours.
    Comparison,
    Indices,
    Odds,
    /// Making a rule card, which is slow only for a rule with very many hands.
    RuleCard,
    /// The trial run that a spread is chosen from.
    Spread,
    Simulation,
    /// Building the simulator's transitions.
    Simulator,
    /// Checking that a counting system suits a rule.
    SystemFit,
    /// Finding the worth of each tip.
    Tips,
}

impl Task {
    pub fn progress_bar(self, locale: Locale) -> Bar {
        let forecast = match self {
            Self::Simulation | Self::Spread => Forecast::Shown,
            _ => Forecast::Hidden,
        };
        Bar::new(locale.say(&words::label(self)), forecast, locale)
    }
}
