//! One player's record while the program has it open.

use super::store::LockedFile;
use super::{Preferences, Record, RecordKey, RuleRecord, SavedRound, Store, StoreError, words};
use crate::app::rulebook::RuleInPlay;
use crate::app::session::{PlayedRound, Tally};
use crate::app::text::Locale;
use crate::language::Text;
use crate::model::Chips;

/// The player who is seated when none is named. It is one player in every language.
pub(crate) const DEFAULT_PLAYER: &str = "Player";

/// A record that can be added to and saved, and how the rounds have gone since it was opened.
pub(crate) struct Account {
    record: Record,
    /// `None` if the record isn't being saved.
    file: Option<LockedFile>,
    tally: Tally,
    /// `None` until a round has been played for chips.
    winnings: Option<Chips>,
    /// What the player has yet to be told.
    warnings: Vec<Text>,
    did_last_save_fail: bool,
}

/// What to call the player who is saved as `name`.
pub(crate) fn shown_name(name: &str, locale: Locale) -> String {
    if name == DEFAULT_PLAYER {
        locale.say(&words::DEFAULT_PLAYER)
    } else {
        name.to_owned()
    }
}

impl Account {
    /// A new player who is forgotten at the end.
    pub fn unsaved(name: &str) -> Self {
        Self {
            record: Record::new(name),
            file: None,
            tally: Tally::default(),
            winnings: None,
            warnings: Vec::new(),
            did_last_save_fail: false,
        }
    }

    /// The saved player called `name`, or a new one. If the folder won't allow saving, that is only
    /// a warning. A file that is damaged, or in use, is an error.
    pub fn open(name: &str) -> Result<Self, StoreError> {
        let mut account = Self::unsaved(name);
        match account.load_and_lock(name) {
            Ok(()) => Ok(account),
            Err(error @ (StoreError::NoFolder | StoreError::Unavailable { .. })) => {
                account.warnings.push(words::not_being_saved(&error));
                Ok(account)
            }
            Err(error) => Err(error),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The results under one rule, to be added to. They are started if there are none.
    pub fn record_for(&mut self, key: &RecordKey) -> &mut RuleRecord {
        self.record.open_results(key)
    }

    pub fn preferences(&mut self) -> &mut Preferences {
        &mut self.record.preferences
    }

    /// The rounds since the account was opened.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The chips that those rounds won or lost, if any was played for chips.
    pub fn winnings(&self) -> Option<Chips> {
        self.winnings
    }

    /// Gives a new player other chips to start with.
    pub fn start_with(&mut self, chips: Chips) {
        self.record.start_with(chips);
    }

    /// Notes a change of chips that no finished round has made.
    pub fn set_chips(&mut self, chips: Chips) {
        self.record.chips = chips;
    }

    pub fn enter(&mut self, round: &PlayedRound, rule: &RuleInPlay) {
        let net = round.net();
        self.tally.add(net);
        let results = self.record.open_results(&RecordKey::of(&rule.chosen));
        results.tally.add(net);
        let saved_round = SavedRound::new(round, rule, results.name.clone());
        if rule.rule_card.has_chips {
            results.net += net;
            self.winnings = Some(self.winnings.unwrap_or_default() + net);
            self.note_chips(round.chips_after);
        }
        self.record.note_round(saved_round);
    }

    /// Saves, with a warning the first time in a row that it fails.
    pub fn save(&mut self) {
        let Some(file) = &self.file else {
            return;
        };
        let outcome = file.write(&self.record);
        if let Err(error) = &outcome
            && !self.did_last_save_fail
        {
            self.warnings.push(words::not_being_saved(error));
        }
        self.did_last_save_fail = outcome.is_err();
    }

    pub fn take_warnings(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.warnings)
    }

    /// The lock is taken first, so that no other game can save between the two. A record that can
    /// be read is kept, even if it can't be saved.
    fn load_and_lock(&mut self, name: &str) -> Result<(), StoreError> {
        let store = Store::locate()?;
        let file = store.lock(name);
        if let Err(busy @ StoreError::Busy(_)) = file {
            return Err(busy);
        }
        if let Some(record) = store.read(name)? {
            self.record = record;
        }
        self.file = Some(file?);
        Ok(())
    }

    fn note_chips(&mut self, chips: Chips) {
        self.record.note_chips(chips);
        if chips.hundredths() == i64::MAX {
            self.warnings.push(words::at_the_ceiling(chips));
        }
    }
}
