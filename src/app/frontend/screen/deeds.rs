//! Carries out each [`Deed`] that a layer asks of the screen.

use std::cell::Cell;

use super::commands::{Command, Deed, Occasion};
use super::layers::{Stack, StakePrompt};
use super::{Screen, memory, pages, words};
use crate::app::frontend::stops;
use crate::app::records::Record;
use crate::app::session::{Frontend, Leave, News, Scene};
use crate::app::system::Stop;
use crate::app::teach::{
    Course, MasteryMap, NOTHING_TO_COUNT, Pupil, Syllabus, give_lesson, train,
};
use crate::app::text::{Line, Tone};
use crate::language::{Phrase, Text};

impl Screen<'_> {
    /// Whatever the deed opens goes on the `stack`.
    pub(super) fn carry_out<A>(
        &mut self,
        deed: Deed,
        occasion: &Occasion<'_>,
        stack: &mut Stack<'_, A>,
    ) -> Result<(), Leave> {
        match deed {
            Deed::Obey(command) => {
                let outcome = self.obey(command, occasion, stack);
                stops::report(self, occasion.scene, outcome)?;
            }
            Deed::ListCommands => stack.push(pages::commands(occasion, self.locale)),
            Deed::ShowMastery => {
                let outcome = self.show_mastery(occasion, stack);
                stops::report(self, occasion.scene, outcome)?;
            }
            Deed::Train(course) => {
                let outcome = self.give_drill(course, occasion);
                stops::report(self, occasion.scene, outcome)?;
            }
            Deed::AskStake(side_bet) => stack.push(StakePrompt::new(side_bet, occasion)),
            Deed::PlaceSideBet(order) => {
                memory::note_side_bet(&self.accounts, &occasion.scene.seats[order.seat], &order);
                return Err(Leave::ForSideBet(order));
            }
            Deed::Refuse(why) => stack.complain(why),
            Deed::Leave(leave) => return Err(leave),
        }
        Ok(())
    }

    fn obey<A>(
        &mut self,
        command: Command,
        occasion: &Occasion<'_>,
        stack: &mut Stack<'_, A>,
    ) -> Result<(), Stop> {
        let scene = occasion.scene;
        let locale = self.locale;
        match command {
            Command::Chart => stack.push(pages::chart(occasion, locale, self)?),
            Command::Coach => self.switch_coach(scene),
            Command::Count => self.switch_count(scene),
            Command::AskFirst => self.switch_asking_first(scene),
            Command::Drills => stack.push(pages::drills(scene, locale)),
            Command::Game => stack.push(pages::games(&self.games, scene, locale)),
            Command::SideBets => stack.push(pages::side_bets(occasion, locale, self)?),
            Command::Lesson => self.give_lesson(scene)?,
            Command::Record => stack.push(pages::record(self.record_of(occasion), locale)),
            Command::History => stack.push(pages::history(&self.record_of(occasion), locale)),
            Command::Glossary => stack.push(pages::glossary(scene, locale)),
            Command::Rules => stack.push(pages::rules(scene, locale)),
            Command::Log => stack.push(pages::log(self.table.log.everything(), locale)),
        }
        Ok(())
    }

    fn switch_coach(&mut self, scene: &Scene) {
        let is_on = flip(&self.coaching.is_coach_on);
        self.confirm_switch(
            if is_on {
                words::COACH_IS_ON
            } else {
                words::COACH_IS_OFF
            },
            scene,
        );
    }

    fn switch_count(&mut self, scene: &Scene) {
        if scene.rule.deck().is_infinite() {
            self.show(scene, &News::Notice(&Text::of(&NOTHING_TO_COUNT)));
            return;
        }
        let is_on = flip(&self.coaching.is_count_on);
        self.confirm_switch(
            if is_on {
                words::COUNT_IS_ON
            } else {
                words::COUNT_IS_OFF
            },
            scene,
        );
    }

    fn switch_asking_first(&mut self, scene: &Scene) {
        let confirmation = if flip(&self.coaching.asks_first) {
            words::WILL_ASK_FIRST
        } else {
            words::WILL_NOT_ASK_FIRST
        };
        self.confirm_switch(confirmation, scene);
    }

    fn confirm_switch(&mut self, confirmation: Phrase, scene: &Scene) {
        self.show(
            scene,
            &News::Teaching(&[Line::new(self.locale.say(&confirmation), Tone::Cool)]),
        );
        memory::save_choices(&self.accounts, scene, &self.coaching);
    }

    fn show_mastery<A>(
        &mut self,
        occasion: &Occasion<'_>,
        stack: &mut Stack<'_, A>,
    ) -> Result<(), Stop> {
        let record = self.pupil(occasion).record();
        let map = MasteryMap::new(&occasion.scene.rule, &record, self.locale, self)?;
        stack.push(pages::mastery(map));
        Ok(())
    }

    /// A lesson or a drill runs right here, on this same screen, while the table's question waits
    /// further up the call stack. So the table is just as it was when the player comes back.
    fn give_lesson(&mut self, scene: &Scene) -> Result<(), Stop> {
        let locale = self.locale;
        let outcome = give_lesson(self, &scene.rule, locale, scene.address);
        self.come_back_to(scene, outcome)
    }

    fn give_drill(&mut self, course: Course, occasion: &Occasion<'_>) -> Result<(), Stop> {
        let locale = self.locale;
        let pupil = self.pupil(occasion);
        let seed = (self.seed_for_a_drill)();
        let syllabus = Syllabus::new(course, seed, self.coaching.method);
        let outcome = train(self, &occasion.scene.rule, pupil, syllabus, locale);
        self.come_back_to(occasion.scene, outcome)
    }

    /// Returns to the table, from a lesson or a drill that had this `outcome`.
    fn come_back_to(&mut self, scene: &Scene, outcome: Result<(), Stop>) -> Result<(), Stop> {
        self.forget_leaving();
        self.table.log.clear();
        self.table.await_answer(scene);
        Ok(Stop::failure_only(outcome)?)
    }

    fn pupil(&self, occasion: &Occasion<'_>) -> Pupil {
        Pupil::new(&self.accounts, occasion.occupant(), &occasion.scene.rule)
    }

    fn record_of(&self, occasion: &Occasion<'_>) -> Record {
        match self.accounts.of(occasion.occupant()) {
            Some(account) => account.record().clone(),
            None => Record::new(&occasion.scene.seats[occasion.seat].name),
        }
    }
}

/// Turns a `switch` the other way, and says whether it is now on.
fn flip(switch: &Cell<bool>) -> bool {
    switch.set(!switch.get());
    switch.get()
}
