//! What all drills share: putting a question, keeping score, and ending a set.

use std::rc::Rc;

use super::examples::{Drill, Drills};
use crate::app::records::RuleRecord;
use crate::app::records::account::Guest;
use crate::app::rulebook::{ChosenRule, RuleCard};
use crate::app::session::frontend::{Course, Frontend, News, Pause, Question, Reply, Request};
use crate::app::session::scene::{HandView, Purpose, Scene, SeatView};
use crate::app::system::{WaitError, wait_for};
use crate::app::teach::coach::Coach;
use crate::app::text::{Line, Locale, Tone};
use crate::game::Place;
use crate::language::say;
use crate::maths::OddsError;
use crate::maths::counting::CountMethod;
use crate::model::{Chips, Shuffler};
use crate::rule::Deal;

/// What to drill, and how.
pub(crate) struct Syllabus {
    pub course: Course,
    pub seed: u64,
    pub method: CountMethod,
    /// The seconds that each card of a running count stays.
    pub pace: f64,
    /// Whether it goes on until it is stopped, rather than in sets.
    pub is_endless: bool,
    /// Whether the drills must come in the order that every release deals to a pipe for this seed.
    pub keeps_order: bool,
    pub is_screen: bool,
}

impl Syllabus {
    pub const PACES: std::ops::RangeInclusive<f64> = 0.1..=10.0;

    pub fn new(course: Course, seed: u64) -> Self {
        Self {
            course,
            seed,
            method: CountMethod::default(),
            pace: 1.0,
            is_endless: false,
            keeps_order: false,
            is_screen: false,
        }
    }
}

pub(crate) struct Trainer<'a> {
    pub(super) front: &'a mut dyn Frontend,
    guest: &'a mut Guest,
    pub(super) words: Locale,
    pub(super) listed: &'a ChosenRule,
    pub(super) coach: Coach<'a>,
    pub(super) syllabus: Syllabus,
    pub(super) dice: Shuffler,
    scene: Scene,
    set: Set,
}

#[derive(Clone, Default)]
struct Set {
    title: String,
    size: u32,
    asked: u32,
    answered: u32,
    right: u32,
    streak: u32,
}

impl<'a> Trainer<'a> {
    pub fn new(
        front: &'a mut dyn Frontend,
        words: Locale,
        guest: &'a mut Guest,
        listed: &'a ChosenRule,
        rule_card: Rc<RuleCard>,
        syllabus: Syllabus,
    ) -> Result<Self, OddsError> {
        let seat = SeatView {
            name: guest.name.clone(),
            ..SeatView::default()
        };
        let scene = Scene {
            rule: rule_card,
            seats: vec![seat],
            you: Some(0),
            ..Scene::default()
        };
        let (coach, dice) = (
            Coach::new(&listed.rule)?,
            Shuffler::new(syllabus.seed.rotate_left(32)),
        );
        Ok(Self {
            front,
            guest,
            words,
            listed,
            coach,
            syllabus,
            dice,
            scene,
            set: Set::default(),
        })
    }

    pub(super) fn begin(&mut self, title: String, size: u32, how: String) {
        self.scene.purpose = Purpose::Drill(title.clone());
        self.set = Set {
            title,
            size,
            ..Set::default()
        };
        self.tell(&News::Welcome);
        self.say(how, Tone::Plain);
    }

    /// Examples of every situation in the game, which are found by playing it.
    pub(super) fn collect_drills(&mut self) -> Result<Drills, WaitError> {
        let rule = self.listed.rule.clone();
        let seed = self.syllabus.seed;
        let drills = wait_for(self.front, move |_| Drills::new(&rule, seed))?;
        Ok(drills?)
    }

    pub(super) fn tell(&mut self, news: &News) {
        self.front.tell(&self.scene, news);
    }

    pub(super) fn say(&mut self, words: String, tone: Tone) {
        self.tell(&News::Remarks(vec![Line::new(words, tone)]));
    }

    pub(super) fn record(&mut self) -> &mut RuleRecord {
        self.guest.profile.record.rule(&self.listed.identity)
    }

    /// Says why there is nothing to drill.
    pub(super) fn give_up(&mut self, why: String) {
        self.say(why, Tone::Strong);
        self.ask(&Question::Next(Pause::Answer));
    }

    /// Starts the next drill, with a hand on the table or with none.
    pub(super) fn lay_out(&mut self, drill: Option<&Drill>) {
        self.set.asked += 1;
        let Set {
            title, asked, size, ..
        } = &self.set;
        self.scene.purpose = Purpose::Drill(say!(
            self.words.language,
            "{title}, {asked} of {size}",
            "{title} {asked}/{size}"
        ));
        self.scene.dealer = drill
            .map(|drill| HandView::of(&drill.dealer))
            .unwrap_or_default();
        self.scene.hidden_cards =
            drill.map_or(0, |_| self.coach.referee.opening().count(Deal::Hole));
        let hand = |drill: &Drill| {
            let stake = Chips::whole(10);
            HandView {
                stake,
                free: if drill.free.is_whole() {
                    stake
                } else {
                    Chips::ZERO
                },
                ..HandView::of(&drill.hand)
            }
        };
        self.scene.seats[0].hands = drill.map(hand).into_iter().collect();
        self.tell(&News::Drill);
    }

    pub(super) fn ask_move(&mut self, drill: &Drill) -> Reply {
        let place = Place::first_of(0);
        self.ask(&match drill.choice().offer {
            Some(offer) => Question::Offer {
                place,
                offer,
                is_even_money: false,
            },
            None => Question::Move {
                place,
                actions: drill.actions,
            },
        })
    }

    pub(super) fn ask(&mut self, question: &Question) -> Reply {
        loop {
            let reply = self.front.ask(&self.scene, question);
            let Reply::Request(Request::Pace(more)) = reply else {
                return reply;
            };
            let pace =
                (self.syllabus.pace + more).clamp(*Syllabus::PACES.start(), *Syllabus::PACES.end());
            self.syllabus.pace = pace;
            self.say(
                say!(
                    self.words.language,
                    "Each card stays for {pace:.1} s.",
                    "카드 한 장에 {pace:.1}초입니다."
                ),
                Tone::Plain,
            );
        }
    }

    /// Scores an answer, or `None` for one that was asked for, and says whether to go on.
    pub(super) fn mark(&mut self, is_right: Option<bool>) -> bool {
        if let Some(is_right) = is_right {
            self.set.answered += 1;
            self.set.right += u32::from(is_right);
            self.set.streak = if is_right { self.set.streak + 1 } else { 0 };
            let streak = self.set.streak;
            self.record().best_streak = self.record().best_streak.max(streak);
            self.guest
                .save()
                .into_iter()
                .for_each(|warning| self.front.tell(&self.scene, &News::Notice(warning)));
            let right = is_right.then(|| {
                Line::new(
                    say!(self.words.language, "Right.", "정답입니다."),
                    Tone::Good,
                )
            });
            let standing = Some(self.standing()).filter(|_| is_right || !self.syllabus.is_screen);
            self.tell(&News::Remarks(right.into_iter().chain(standing).collect()));
        }
        is_right == Some(true) || matches!(self.ask(&Question::Next(Pause::Answer)), Reply::Yes)
    }

    pub(super) fn is_set_over(&self) -> bool {
        !self.syllabus.is_endless && self.set.asked >= self.set.size
    }

    /// Says how the set went and anything `more`, and whether the player wants another.
    pub(super) fn another_set(&mut self, more: &str) -> bool {
        let Set { right, asked, .. } = self.set;
        self.say(
            say!(
                self.words.language,
                "Set over: {right} of {asked} right.{more}",
                "세트 종료: {asked}문제 중 {right}문제 정답.{more}"
            ),
            Tone::Strong,
        );
        self.set = Set {
            asked: 0,
            answered: 0,
            right: 0,
            ..self.set.clone()
        };
        matches!(self.ask(&Question::Next(Pause::Set)), Reply::Yes)
    }

    /// The last words of a drill that was stopped in the middle.
    pub(super) fn stop(&mut self) {
        let standing = self.standing();
        self.tell(&News::Remarks(vec![Line::default(), standing]));
    }

    fn standing(&mut self) -> Line {
        let (
            best,
            Set {
                answered,
                right,
                streak,
                ..
            },
        ) = (self.record().best_streak, self.set.clone());
        let percent = 100.0 * f64::from(right) / f64::from(answered.max(1));
        Line::plain(say!(
            self.words.language,
            "Accuracy {percent:.0}% ({right} of {answered}), streak {streak}, best streak {best}.",
            "정답률 {percent:.0}% ({answered}문제 중 {right}문제), {streak}연속 정답, 최고 {best}연속.",
        ))
    }
}
