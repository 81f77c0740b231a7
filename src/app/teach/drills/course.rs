//! What can be drilled, and the way in to each drill.

use std::rc::Rc;

use strum::{EnumIter, IntoEnumIterator};

use super::trainer::Trainer;
use super::{
    Classroom, Pace, Pupil, countdown, exam, hands, indices, running_count, tips, true_count, words,
};
use crate::app::records::{RuleRecord, Shape, Situation};
use crate::app::rulebook::RuleInPlay;
use crate::app::system::Stop;
use crate::app::text::Locale;
use crate::language::Text;
use crate::maths::counting::{CountMethod, check_countable};
use crate::maths::simulation::Spread;
use crate::model::DeckPlan;
use crate::rule::Rule;

/// A smaller deck isn't worth counting.
const FEWEST_CARDS_TO_COUNT: usize = 17;

/// What to drill.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Course {
    /// The tips for hands of these sorts. With none named, for any sort.
    Tips(Vec<Filter>),
    /// The same hands, in no order of worth. This is what a pipe has always been asked.
    Hands(Vec<Filter>),
    RunningCount(Runs),
    Countdown,
    TrueCount(DecksLeft),
    Indices,
    Exam(RampChoice),
}

/// Which decisions to drill. These are the values of `--only`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, clap::ValueEnum)]
pub(crate) enum Filter {
    Hard,
    Soft,
    #[value(alias = "pair")]
    Pairs,
    Mistakes,
}

/// How the cards of a running count come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Runs {
    OneByOne,
    InPairs,
    /// Each of those in turn, and a countdown to end the set.
    Mixed,
}

/// How a pupil learns what to divide by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecksLeft {
    Told,
    FromTheTray,
}

/// The bets that an exam expects. None of them is 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RampChoice {
    Given(Spread),
    BestBetween { low: u32, high: u32 },
    Usual,
}

/// What to drill, and how.
pub(crate) struct Syllabus {
    pub course: Course,
    pub seed: u64,
    pub method: CountMethod,
    pub pace: Pace,
    /// Whether it goes on until it is stopped, rather than in sets.
    pub is_endless: bool,
    /// Whether the hands must come in the order that every release deals to a pipe for this seed.
    pub keeps_order: bool,
    /// Whether even a hand that is new to the pupil comes without its total.
    pub hides_totals: bool,
    /// Warnings to give before the first question.
    pub notices: Vec<Text>,
}

impl Course {
    /// All of the tips, and then each sort by itself.
    pub fn on_tips() -> Vec<Self> {
        let mut courses = vec![Self::Tips(Vec::new())];
        courses.extend(Filter::iter().map(|filter| Self::Tips(vec![filter])));
        courses
    }

    /// The counting drills in the order to take them, if the game has anything to count.
    pub fn on_counting(rule: &dyn Rule) -> Vec<Self> {
        if !rule.deck().has_memory() {
            return Vec::new();
        }
        let mut courses = vec![
            Self::RunningCount(Runs::Mixed),
            Self::TrueCount(DecksLeft::FromTheTray),
            Self::Indices,
            Self::Exam(RampChoice::Usual),
        ];
        courses.retain(|course| course.check_fits(rule).is_ok());
        courses
    }

    /// Says why not, if this can't be drilled in the game of `rule`.
    pub fn check_fits(&self, rule: &dyn Rule) -> Result<(), Text> {
        let deck = rule.deck();
        let limits = rule.limits();
        match self {
            Self::Tips(_) | Self::Hands(_) => Ok(()),
            Self::Indices => check_countable(limits, deck).map_err(|why| Text::of(&why)),
            Self::Exam(_) if !limits.has_chips() || !deck.has_memory() => {
                Err(Text::of(&words::EXAM_NEEDS_A_SHOE))
            }
            Self::RunningCount(_) | Self::Countdown | Self::TrueCount(_) | Self::Exam(_) => {
                check_has_cards_to_count(deck)
            }
        }
    }
}

fn check_has_cards_to_count(deck: DeckPlan) -> Result<(), Text> {
    if deck.is_infinite() {
        return Err(Text::of(&words::AN_INFINITE_DECK_HAS_NO_COUNT));
    }
    if deck.size() < FEWEST_CARDS_TO_COUNT {
        return Err(words::too_few_to_count(deck.size(), FEWEST_CARDS_TO_COUNT));
    }
    Ok(())
}

impl Filter {
    /// Whether a `situation` is of a sort that any of the `filters` names, or they name none.
    pub(super) fn any_passes(filters: &[Self], situation: &Situation, record: &RuleRecord) -> bool {
        let passes = |filter: &Self| match filter {
            Self::Hard => situation.shape == Shape::Hard,
            Self::Soft => situation.shape == Shape::Soft,
            Self::Pairs => situation.shape == Shape::Pair,
            Self::Mistakes => record.still_missed().contains(&situation),
        };
        filters.is_empty() || filters.iter().any(passes)
    }
}

impl Syllabus {
    /// The `course` in sets, at the usual pace.
    pub fn new(course: Course, seed: u64, method: CountMethod) -> Self {
        Self {
            course,
            seed,
            method,
            pace: Pace::USUAL,
            is_endless: false,
            keeps_order: false,
            hides_totals: false,
            notices: Vec::new(),
        }
    }
}

/// Drills the `pupil` in the game of `rule`, until they leave or there is nothing to ask.
/// The course must be one that [fits](Course::check_fits) that game.
pub(crate) fn train(
    classroom: &mut dyn Classroom,
    rule: &Rc<RuleInPlay>,
    pupil: Pupil,
    syllabus: Syllabus,
    locale: Locale,
) -> Result<(), Stop> {
    let course = syllabus.course.clone();
    let mut trainer = Trainer::new(classroom, rule, pupil, syllabus, locale);
    match course {
        Course::Tips(filters) => tips::drill(&mut trainer, &filters),
        Course::Hands(filters) => hands::drill(&mut trainer, &filters),
        Course::RunningCount(runs) => running_count::drill(&mut trainer, runs),
        Course::Countdown => countdown::drill(&mut trainer),
        Course::TrueCount(decks_left) => true_count::drill(&mut trainer, decks_left),
        Course::Indices => indices::drill(&mut trainer),
        Course::Exam(ramp) => exam::give(&mut trainer, &ramp),
    }
}
