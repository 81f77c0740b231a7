//! The score in a set of questions.

use super::Attempt;

/// How one question went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Right,
    Wrong,
    /// The pupil asked to be shown the answer.
    Shown,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scorecard {
    pub title: String,
    pub size: u32,
    pub asked: u32,
    /// A question whose answer was shown is asked, but not answered.
    pub answered: u32,
    pub right: u32,
    /// The right answers in a row, which go on from set to set.
    pub streak: u32,
    pub last_mark: Option<Mark>,
}

impl Mark {
    pub fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }

    pub fn for_attempt<T>(attempt: Attempt<T>, is_right: impl Fn(T) -> bool) -> Self {
        match attempt {
            Attempt::Answer(answer) => Self::of(is_right(answer)),
            Attempt::Hint => Self::Shown,
        }
    }
}

impl Scorecard {
    pub fn new(title: String, size: u32) -> Self {
        Self {
            title,
            size,
            ..Self::default()
        }
    }

    pub fn note(&mut self, mark: Mark) {
        self.last_mark = Some(mark);
        match mark {
            Mark::Right => {
                self.answered += 1;
                self.right += 1;
                self.streak += 1;
            }
            Mark::Wrong => {
                self.answered += 1;
                self.streak = 0;
            }
            Mark::Shown => {}
        }
    }

    pub fn start_again(&mut self) {
        self.asked = 0;
        self.answered = 0;
        self.right = 0;
    }

    /// The share of the answers that were right.
    pub fn accuracy(&self) -> f64 {
        f64::from(self.right) / f64::from(self.answered.max(1))
    }
}
