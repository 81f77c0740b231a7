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
//! | 2 | Three hands: with no seven, with one, and with three | It calls `count(Seven)` again, which is allowed for. But it does so to pay a 21, and all 21s still share one showdown. |
//! | 3 | The same three, each with a showdown of its own | Nothing new, so this table is the one. |
//!
//! Some looks can't be allowed for, such as one at the real cards. The sample's answer is then
//! kept as a guess.

use super::{RuleReads, Side};
use crate::model::{Look, Score, Watch};

/// What the rule was being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleQuestion {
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

/// What the watch has seen of one answer.
#[derive(Default)]
pub(super) struct Review {
    /// Whether it turned on something that can't be allowed for.
    pub is_guess: bool,
    has_read_player: bool,
}

/// Watches the samples of one attempt.
pub(super) struct Watcher {
    player: Watch,
    dealer: Watch,
    /// What the attempt keeps apart.
    allowed_for: RuleReads,
    /// That, and whatever the rule has read since.
    learned: RuleReads,
    /// The questions to which some answer was a guess.
    guessed: Vec<RuleQuestion>,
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

    /// Goes through the looks that the rule took to answer `question`.
    pub fn review(&mut self, question: RuleQuestion) -> Result<Review, LookedCloser> {
        let mut review = Review::default();
        let mut may_have_learned = false;
        for (side, watch) in [(Side::Player, &self.player), (Side::Dealer, &self.dealer)] {
            watch.go_through(|look| {
                review.has_read_player |= side == Side::Player;
                if !RuleReads::can_follow(look, side) {
                    review.is_guess = true;
                } else if look != Look::Size {
                    // A key always has the size.
                    self.learned.learn(look, side);
                    may_have_learned = true;
                }
            });
        }
        if review.is_guess && !self.guessed.contains(&question) {
            self.guessed.push(question);
        }
        if may_have_learned && self.learned != self.allowed_for {
            return Err(LookedCloser);
        }
        Ok(review)
    }

    /// Reviews the judging of a player's hand with this `score`. Any look at that hand also means
    /// that it can't share its showdown with the other hands of its outline.
    pub fn review_judging(&mut self, score: Score) -> Result<Review, LookedCloser> {
        let review = self.review(RuleQuestion::Showdown)?;
        if review.has_read_player && !self.allowed_for.judges_closely(score) {
            self.learned.learn_of_judging(score);
            return Err(LookedCloser);
        }
        Ok(review)
    }

    /// What the next attempt must keep apart.
    pub fn learned(&self) -> RuleReads {
        self.learned.clone()
    }

    pub fn guessed(&self) -> Vec<RuleQuestion> {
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
