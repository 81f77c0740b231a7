//! The watch, which finds out how finely a rule tells hands apart.
//!
//! The rule is asked about one sample of each hand, and that is sound only if it reads nothing in
//! which the sample differs from the hands that it stands for. So a sample notes each close look
//! that the rule takes at it. After a new kind of look, the builder starts again and keeps that much
//! more apart. It ends when the rule has looked at nothing that was merged away, so it misses no rare
//! case, as trying random hands would.
//!
//! Take a rule that pays a bonus on three sevens:
//!
//! | Attempt | The hard 21s of three cards | What the rule does |
//! |---|---|---|
//! | 1 | One hand, whose sample is 2-9-10 | It calls `count(Seven)`, which is new. |
//! | 2 | Three hands: with no seven, with one, and with three | It calls `count(Seven)` again, and that is allowed for. |
//!
//! Some looks can't be allowed for, such as one at the real cards. The sample's answer is then
//! kept as a guess.

use super::{RuleReads, Side};
use crate::model::Watch;

/// What the rule was being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Score,
    /// What a hand may do, and who pays for it.
    Moves,
    Offer,
    DealerReplies,
    DealerHits,
    /// When a hand or a side bet is judged, and how it is paid.
    Showdown,
}

/// The rule has read something that this attempt had merged away.
pub(super) struct LookedCloser;

/// Watches the samples of one attempt.
pub(super) struct Watcher {
    player: Watch,
    dealer: Watch,
    /// What the attempt keeps apart.
    allowed_for: RuleReads,
    /// That, and whatever the rule has read since.
    learned: RuleReads,
    /// The questions to which some answer was a guess.
    guessed: Vec<Question>,
}

impl Watcher {
    pub fn new(allowed_for: RuleReads) -> Self {
        Self {
            player: Watch::start(),
            dealer: Watch::start(),
            learned: allowed_for.clone(),
            allowed_for,
            guessed: Vec::new(),
        }
    }

    /// Goes through the looks that the rule took to answer `question`, and says whether that answer
    /// is only a guess.
    pub fn review(&mut self, question: Question) -> Result<bool, LookedCloser> {
        let mut is_guess = false;
        let mut has_looked = false;
        for side in [Side::Player, Side::Dealer] {
            for look in self.watch(side).take() {
                has_looked = true;
                if RuleReads::can_follow(look, side) {
                    self.learned.learn(look, side);
                } else {
                    is_guess = true;
                }
            }
        }
        if is_guess && !self.guessed.contains(&question) {
            self.guessed.push(question);
        }
        if has_looked && self.learned != self.allowed_for {
            return Err(LookedCloser);
        }
        Ok(is_guess)
    }

    /// What the next attempt must keep apart.
    pub fn learned(&self) -> RuleReads {
        self.learned.clone()
    }

    pub fn guessed(&self) -> Vec<Question> {
        self.guessed.clone()
    }

    /// Where the samples of `side` are to note their looks.
    pub fn watch(&self, side: Side) -> &Watch {
        match side {
            Side::Player => &self.player,
            Side::Dealer => &self.dealer,
        }
    }
}
