//! What a drill needs of a front end, beyond what a game does.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{MasteryMap, ReportCard};
use crate::app::session::{Decision, Frontend, Leave, Scene};
use crate::app::teach::Hint;
use crate::app::teach::coach::Correction;
use crate::app::text::Line;
use crate::maths::counting::CountKind;
use crate::model::Card;
use crate::rule::Action;

/// A front end that can give drills.
pub(crate) trait Classroom: Frontend {
    fn show_drill(&mut self, scene: &Scene, news: &DrillNews<'_>);

    fn ask_drill_move(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
    ) -> Result<Attempt<Action>, Leave>;

    fn ask_count(&mut self, scene: &Scene, kind: CountKind) -> Result<Attempt<f64>, Leave>;

    /// Asks whether the cards to count may come. The answer is their pace, which the pupil may change.
    fn ask_ready(&mut self, scene: &Scene, pace: Pace) -> Result<Pace, Leave>;

    /// Shows the `cards` two at a time, as fast as the pupil wants them.
    fn go_through(&mut self, scene: &Scene, cards: &[Card]) -> Result<(), Leave>;

    /// To say no is to leave.
    fn ask_another_set(&mut self, scene: &Scene) -> Result<(), Leave>;
}

/// Something of a drill's to show.
pub(crate) enum DrillNews<'a> {
    /// The next question begins. If it is about a hand, the scene has that.
    NextQuestion,
    /// One card to count or two, which stay in view for a time.
    Flash(&'a [Card], Duration),
    /// The answer, which the pupil has asked for.
    Hint(&'a Hint),
    Mistake(&'a Correction),
    /// What there is to add to a right answer.
    FinerPoint(&'a Correction),
    /// The praise and the score after a right answer.
    Right(&'a [Line]),
    /// The score after a wrong one, which a front end that is short of room may leave out.
    Wrong(&'a Line),
    Mastery(&'a MasteryMap),
    ReportCard(&'a ReportCard),
}

/// What a player does about a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attempt<T> {
    Answer(T),
    /// Asks to be shown the answer.
    Hint,
}

/// How long each card of a running count stays in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    seconds: f64,
}

impl Pace {
    pub const SECONDS: RangeInclusive<f64> = 0.1..=10.0;
    pub const USUAL: Self = Self { seconds: 1.0 };
    const STEP: f64 = 0.1;

    /// The nearest to `seconds` that is allowed.
    pub fn new(seconds: f64) -> Self {
        let seconds = seconds.clamp(*Self::SECONDS.start(), *Self::SECONDS.end());
        Self { seconds }
    }

    pub fn faster(self) -> Self {
        Self::new(self.seconds - Self::STEP)
    }

    pub fn slower(self) -> Self {
        Self::new(self.seconds + Self::STEP)
    }

    pub fn time(self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }
}
