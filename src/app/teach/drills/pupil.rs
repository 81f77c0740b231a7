//! The player who is drilled, and their record in the game that they are drilled in.

use crate::app::records::{Accounts, ExamScore, Grade, RecordKey, RuleRecord, Situation};
use crate::app::rulebook::RuleInPlay;
use crate::app::session::Occupant;
use crate::language::Text;

pub(crate) struct Pupil {
    accounts: Accounts,
    occupant: Occupant,
    game: RecordKey,
}

impl Pupil {
    pub fn new(accounts: &Accounts, occupant: Occupant, rule: &RuleInPlay) -> Self {
        Self {
            accounts: accounts.clone(),
            occupant,
            game: RecordKey::of(&rule.chosen),
        }
    }

    /// A copy of the record as it is now, which is blank if they have yet to play this game.
    pub fn record(&self) -> RuleRecord {
        let Some(account) = self.accounts.of(self.occupant) else {
            return RuleRecord::default();
        };
        account
            .record()
            .find(&self.game)
            .cloned()
            .unwrap_or_default()
    }

    pub(super) fn learn(&self, situation: &Situation, grade: Grade) {
        if let Some(mut account) = self.accounts.of(self.occupant) {
            account
                .record_for(&self.game)
                .learn(situation.clone(), grade);
        }
    }

    /// Notes the right answers in a row so far, and saves.
    pub(super) fn save_streak(&self, streak: u32) {
        if let Some(mut account) = self.accounts.of(self.occupant) {
            let record = account.record_for(&self.game);
            record.best_streak = record.best_streak.max(streak);
            account.save();
        }
    }

    pub(super) fn save_exam(&self, score: ExamScore) {
        if let Some(mut account) = self.accounts.of(self.occupant) {
            account.record_for(&self.game).note_exam(score);
            account.save();
        }
    }

    /// It is saved with the streak.
    pub(super) fn note_countdown(&self, seconds: f64) {
        if let Some(mut account) = self.accounts.of(self.occupant) {
            account.record_for(&self.game).note_countdown(seconds);
        }
    }

    pub(super) fn take_warnings(&self) -> Vec<Text> {
        self.accounts.take_warnings()
    }
}
