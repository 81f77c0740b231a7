//! What all drills share: putting a question, keeping score, and ending a set.

use std::rc::Rc;

use super::examples::{Example, Examples};
use super::scorecard::{Mark, Scorecard};
use super::{Attempt, Classroom, DrillNews, Pupil, Syllabus, words};
use crate::app::records::Situation;
use crate::app::rulebook::RuleInPlay;
use crate::app::session::{
    Address, Decision, HandView, News, Occupant, Pause, Purpose, Scene, Seat,
};
use crate::app::system::{Stop, wait_for};
use crate::app::text::{Line, Locale, Tone};
use crate::language::{Phrase, Text};
use crate::maths::counting::{CountKind, System};
use crate::model::{Chips, Payer, Shuffler, Stake};
use crate::rule::Action;

/// Nothing is at stake in a drill, but the offer of insurance has to name a price.
const STAKE: Chips = Chips::whole(10);

/// A drill is a loop that calls these methods. Each that asks something fails with [`Stop::Left`]
/// if the pupil leaves, which ends the loop.
pub(super) struct Trainer<'a> {
    pub classroom: &'a mut dyn Classroom,
    pub rule: Rc<RuleInPlay>,
    pub pupil: Pupil,
    pub syllabus: Syllabus,
    pub locale: Locale,
    pub dice: Shuffler,
    pub scene: Scene,
    set: Scorecard,
}

impl<'a> Trainer<'a> {
    pub fn new(
        classroom: &'a mut dyn Classroom,
        rule: &Rc<RuleInPlay>,
        pupil: Pupil,
        syllabus: Syllabus,
        locale: Locale,
    ) -> Self {
        let seat = Seat::new(String::new(), Occupant::Person(0), Chips::ZERO);
        let mut scene = Scene::new(Rc::clone(rule), vec![seat], Address::AsYou);
        scene.purpose = Purpose::Drill(String::new());
        Self {
            classroom,
            rule: Rc::clone(rule),
            pupil,
            // The seed itself shuffles the cards, and the dice mustn't follow them.
            dice: Shuffler::new(syllabus.seed.rotate_left(32)),
            syllabus,
            locale,
            scene,
            set: Scorecard::default(),
        }
    }

    /// Opens a drill that comes in sets of this `size`, and says `how` it goes.
    pub fn begin(&mut self, title: Phrase, size: u32, how: String) {
        self.set = Scorecard::new(self.locale.say(&title), size);
        self.scene.purpose = Purpose::Drill(self.set.title.clone());
        let mut notices = self.pupil.take_warnings();
        notices.append(&mut self.syllabus.notices);
        self.warn(&notices);
        self.classroom.show(&self.scene, &News::Welcome);
        self.say(how, Tone::Plain);
    }

    /// Examples of every situation in the game, which are found by playing it.
    pub fn collect_examples(&mut self) -> Result<Examples, Stop> {
        let rule = self.rule.house_rule().clone();
        let seed = self.syllabus.seed;
        let examples = wait_for(self.classroom, move |_| {
            Examples::collect(&rule, seed, &|choice, referee| {
                Some(Situation::by_cards_alone(choice, referee))
            })
        })?;
        Ok(examples?)
    }

    pub fn system(&self) -> System {
        self.syllabus.method.system
    }

    pub fn show(&mut self, news: &DrillNews<'_>) {
        self.classroom.show_drill(&self.scene, news);
    }

    pub fn say(&mut self, sentence: String, tone: Tone) {
        self.teach(&[Line::new(sentence, tone)]);
    }

    /// Says why there is nothing to drill.
    pub fn give_up(&mut self, why: Phrase) -> Result<(), Stop> {
        self.say(self.locale.say(&why), Tone::Strong);
        self.let_them_read()
    }

    /// Starts a question that is about no hand.
    pub fn next_question(&mut self) {
        self.set.asked += 1;
        self.scene.purpose = Purpose::Drill(words::question_number(self.locale, &self.set));
        self.show(&DrillNews::NextQuestion);
    }

    /// Starts a question about the hand of an `example`.
    pub fn lay_out(&mut self, example: &Example) {
        self.put_on_table(example);
        if self.syllabus.hides_totals {
            self.scene.seats[0].hands[0].score = None;
        }
        self.next_question();
    }

    /// The same, for a pupil who is to add up the cards.
    pub fn lay_out_without_total(&mut self, example: &Example) {
        self.put_on_table(example);
        self.scene.seats[0].hands[0].score = None;
        self.next_question();
    }

    fn put_on_table(&mut self, example: &Example) {
        let payer = if example.free.is_whole() {
            Payer::House
        } else {
            Payer::Player
        };
        self.scene.dealer = HandView::of(&example.dealer);
        self.scene.hidden_cards = self.rule.rule_card.hole_cards;
        self.scene.seats[0].hands = vec![HandView {
            stake: Stake::new(STAKE, payer),
            ..HandView::of(&example.hand)
        }];
    }

    pub fn ask_move(&mut self, decision: &Decision<'_>) -> Result<Attempt<Action>, Stop> {
        Ok(self.classroom.ask_drill_move(&self.scene, decision)?)
    }

    /// Asks for a count and marks the answer. Unless it is right, the `working` is shown.
    pub fn ask_count(
        &mut self,
        kind: CountKind,
        is_right: impl Fn(f64) -> bool,
        working: String,
    ) -> Result<(), Stop> {
        let attempt = self.classroom.ask_count(&self.scene, kind)?;
        let mark = Mark::for_attempt(attempt, is_right);
        self.explain_unless_right(mark, working);
        self.mark(mark)
    }

    pub fn explain_unless_right(&mut self, mark: Mark, explanation: String) {
        let verdict = match mark {
            Mark::Right => return,
            Mark::Wrong => {
                Line::new(self.locale.say(&words::WRONG), Tone::Bad).then(" ", Tone::Plain)
            }
            Mark::Shown => Line::default(),
        };
        self.teach(&[verdict.then(explanation, Tone::Advice)]);
    }

    /// Scores and saves an answer. Unless it was right, the pupil gets time to read why.
    pub fn mark(&mut self, mark: Mark) -> Result<(), Stop> {
        self.set.note(mark);
        if mark == Mark::Shown {
            return self.let_them_read();
        }
        self.pupil.save_streak(self.set.streak);
        self.warn(&self.pupil.take_warnings());

        let score = self.score();
        if mark == Mark::Wrong {
            self.show(&DrillNews::Wrong(&score));
            return self.let_them_read();
        }
        let praise = Line::new(self.locale.say(&words::RIGHT), Tone::Good);
        self.show(&DrillNews::Right(&[praise, score]));
        Ok(())
    }

    /// Whether the last answer was right, and so has had no pause to be read in.
    pub fn was_right(&self) -> bool {
        self.set.last_mark == Some(Mark::Right)
    }

    /// How many questions of this set have been asked.
    pub fn asked(&self) -> u32 {
        self.set.asked
    }

    pub fn is_set_over(&self) -> bool {
        !self.syllabus.is_endless && self.set.asked >= self.set.size
    }

    /// Says how the set went, and any `progress` beyond it, and asks whether to start another.
    pub fn end_set(&mut self, progress: Option<&str>) -> Result<(), Stop> {
        self.say(
            words::set_over(self.locale, &self.set, progress),
            Tone::Strong,
        );
        self.set.start_again();
        Ok(self.classroom.ask_another_set(&self.scene)?)
    }

    /// The last words of a drill that was left in the middle of a set.
    pub fn show_last_score(&mut self) {
        self.teach(&[Line::default(), self.score()]);
    }

    fn score(&self) -> Line {
        let best_streak = self.pupil.record().best_streak;
        Line::plain(words::score(self.locale, &self.set, best_streak))
    }

    pub fn let_them_read(&mut self) -> Result<(), Stop> {
        Ok(self.classroom.ask_go_on(&self.scene, Pause::ToRead)?)
    }

    pub fn teach(&mut self, lines: &[Line]) {
        self.classroom.show(&self.scene, &News::Teaching(lines));
    }

    pub fn warn(&mut self, notices: &[Text]) {
        for notice in notices {
            self.classroom.show(&self.scene, &News::Notice(notice));
        }
    }
}
