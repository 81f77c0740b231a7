//! A person at the table, who outlasts any one game.

use crate::coach::{Mistake, Situation};
use crate::language::{Explain, Text, say};
use crate::profile::{Profile, ProfileError, Tally};
use crate::table::Chips;

pub(crate) struct Guest {
    /// The name to show, which for the default player depends on the language.
    pub name: String,
    pub profile: Profile,
    pub(super) last_bet: Option<Chips>,
    pub(super) tally: Tally,
    /// Accounts for the rounds played for chips, and for those played for a tally.
    ledgers: [Option<Ledger>; 2],
    /// The decisions of the round in play, which count once it is finished.
    decisions: Vec<Decision>,
    /// Whether the player has been told that saving fails.
    is_warned: bool,
}

/// A decision that the coach has reviewed.
pub(super) struct Decision {
    pub situation: Option<Situation>,
    pub mistake: Option<Mistake>,
    pub stake: Chips,
    /// What the best move adds to the game's odds, per unit of stake: insurance, when it is good.
    pub bonus: f64,
}

/// Where a result came from. These are expectations, so they are floats. No balance depends on them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ledger {
    pub net: Chips,
    pub expected: f64,
    pub mistakes_cost: f64,
    pub decisions: u32,
    pub mistakes: u32,
}

/// How a visit went.
pub(crate) struct Summary {
    pub name: String,
    pub tally: Tally,
    /// The chips now and the change in them, if any round was played for chips.
    pub chips: Option<(Chips, Chips)>,
    /// The coach's account of the chips, or else of the tally.
    pub ledger: Option<Ledger>,
}

/// One player's part in a finished round.
pub(super) struct Played<'a> {
    pub rule: &'a str,
    pub net: Chips,
    /// The player's chips now, if the round was played for them.
    pub chips: Option<Chips>,
    /// What best play expected of the opening bet.
    pub expected: f64,
}

pub(in crate::ui) fn as_number(chips: Chips) -> f64 {
    chips.hundredths() as f64 / 100.0
}

impl Ledger {
    pub fn luck(&self) -> f64 {
        as_number(self.net) - self.expected + self.mistakes_cost
    }
}

impl Guest {
    pub fn new(name: String, profile: Profile) -> Self {
        Self {
            name,
            profile,
            last_bet: None,
            tally: Tally::default(),
            ledgers: [None; 2],
            decisions: Vec::new(),
            is_warned: false,
        }
    }

    /// The words for a failure to save.
    pub fn save_warning(error: &ProfileError) -> Text {
        Text::new(|language| {
            let error = error.explain(language);
            say!(
                language,
                "warning: the game goes on, but isn't being saved: {error}",
                "경고: 게임은 계속되지만 저장되지 않습니다. {error}"
            )
        })
    }

    /// Saves, and has a warning the first time in a row that it fails.
    pub fn save(&mut self) -> Option<Text> {
        let failure = self.profile.save().err();
        let was_warned = std::mem::replace(&mut self.is_warned, failure.is_some());
        failure.filter(|_| !was_warned).as_ref().map(Self::save_warning)
    }

    pub(super) fn decide(&mut self, decision: Decision) {
        self.decisions.push(decision);
    }

    /// Forgets a round that was void.
    pub(super) fn forget_round(&mut self) {
        self.decisions.clear();
    }

    pub(super) fn finish_round(&mut self, played: &Played<'_>) {
        let ledger = self.ledgers[usize::from(played.chips.is_none())].get_or_insert_default();
        let rule = self.profile.record.rule(played.rule);
        for Decision { situation, mistake, stake, bonus } in self.decisions.drain(..) {
            ledger.decisions += 1;
            ledger.mistakes += u32::from(mistake.is_some());
            ledger.mistakes_cost += mistake.map_or(0.0, |mistake| mistake.cost * as_number(stake));
            ledger.expected += bonus * as_number(stake);
            rule.note_decision(situation, mistake);
        }
        ledger.net += played.net;
        ledger.expected += played.expected;
        self.tally.add(played.net);
        rule.tally.add(played.net);
        if let Some(chips) = played.chips {
            rule.net += played.net;
            self.profile.record.note_chips(chips);
        }
    }

    pub(super) fn summary(&self, is_coached: bool) -> Summary {
        let [for_chips, for_tally] = self.ledgers;
        Summary {
            name: self.name.clone(),
            tally: self.tally,
            chips: for_chips.map(|ledger| (self.profile.record.chips, ledger.net)),
            ledger: for_chips.or(for_tally).filter(|_| is_coached),
        }
    }
}
