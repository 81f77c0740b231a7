//! The screen as the front end of a drill.

use super::commands::{Moment, Occasion};
use super::layers::{CountPrompt, Layer, MovePrompt, ReadyPrompt, YesNoPrompt};
use super::table::Weight;
use super::{Screen, pages, words};
use crate::app::frontend::answers;
use crate::app::frontend::words::questions;
use crate::app::session::{Decision, Leave, Scene};
use crate::app::teach::{Attempt, Classroom, DrillNews, Pace};
use crate::maths::counting::CountKind;
use crate::model::Card;
use crate::rule::Action;

/// Lines in the log are made once, so bars that go there must fit the narrowest window.
const WIDTH_OF_BARS: usize = 40;

impl Classroom for Screen<'_> {
    fn show_drill(&mut self, scene: &Scene, news: &DrillNews<'_>) {
        self.table.look_at(scene);
        match *news {
            DrillNews::Flash(cards, time) => {
                self.table.flash(cards);
                // A key skips only the one card.
                self.pacing.resume_pauses();
                self.pause(time);
            }
            DrillNews::Hint(hint) => self.table.hint = Some(hint.clone()),
            DrillNews::Mistake(correction) => {
                self.table
                    .log
                    .add([correction.line(self.locale)], Weight::Fresh);
                self.table
                    .log
                    .add(correction.bars(self.locale, WIDTH_OF_BARS), Weight::Detail);
            }
            DrillNews::FinerPoint(point) => {
                self.table.log.add([point.line(self.locale)], Weight::Fresh)
            }
            DrillNews::Right(lines) => self.table.log.add(lines.to_vec(), Weight::Fresh),
            DrillNews::Mastery(map) => self.next_page = Some(pages::mastery(map.clone())),
            DrillNews::ReportCard(card) => self.next_page = Some(pages::report_card(card.clone())),
            DrillNews::NextQuestion | DrillNews::Wrong(_) => {}
        }
    }

    fn ask_drill_move(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
    ) -> Result<Attempt<Action>, Leave> {
        self.ask_for_attempt(scene, MovePrompt::new(scene, decision))
    }

    fn ask_count(&mut self, scene: &Scene, kind: CountKind) -> Result<Attempt<f64>, Leave> {
        let mut prompt = CountPrompt::new(kind);
        if let Some(first_key) = self.pacing.typed_ahead() {
            prompt.press(first_key);
        }
        self.ask_for_attempt(scene, prompt)
    }

    fn ask_ready(&mut self, scene: &Scene, pace: Pace) -> Result<Pace, Leave> {
        self.ask_and_clear(scene, ReadyPrompt::new(pace))
    }

    fn go_through(&mut self, scene: &Scene, cards: &[Card]) -> Result<(), Leave> {
        self.table.look_at(scene);
        for pair in cards.chunks(2) {
            self.table.flash(pair);
            self.hold(words::ANY_KEY_TURNS)?;
        }
        Ok(())
    }

    fn ask_another_set(&mut self, scene: &Scene) -> Result<(), Leave> {
        let prompt = YesNoPrompt::new(self.locale.say(&questions::another_set(scene)));
        answers::stay_if(self.ask_and_clear(scene, prompt)?)
    }
}

impl Screen<'_> {
    fn ask_and_clear<A>(&mut self, scene: &Scene, prompt: impl Layer<A>) -> Result<A, Leave> {
        let answer = self.ask(&Occasion::for_all(scene, Moment::Otherwise), prompt)?;
        self.table.log.clear();
        Ok(answer)
    }

    /// A pupil who asks to be shown the answer still sees the question.
    fn ask_for_attempt<T>(
        &mut self,
        scene: &Scene,
        prompt: impl Layer<Attempt<T>>,
    ) -> Result<Attempt<T>, Leave> {
        let attempt = self.ask(&Occasion::for_all(scene, Moment::Otherwise), prompt)?;
        if matches!(attempt, Attempt::Answer(_)) {
            self.table.log.clear();
        }
        Ok(attempt)
    }
}
