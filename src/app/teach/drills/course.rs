//! What can be drilled, and the way in to each drill.

use std::rc::Rc;

use strum::{EnumIter, IntoEnumIterator};

use super::trainer::Trainer;
use super::{Classroom, Pace, Pupil, decisions, indices, running_count, true_count};
use crate::app::rulebook::{RuleCard, RuleInPlay};
use crate::app::system::Stop;
use crate::app::text::Locale;
use crate::language::Text;
use crate::maths::counting::CountMethod;

/// What to drill.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Course {
    /// Decisions of these sorts. With none named, of any sort.
    Decisions(Vec<Filter>),
    Counting(CountingDrill),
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

/// A skill of a counter's. These are the values of `--drill`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, clap::ValueEnum)]
pub(crate) enum CountingDrill {
    RunningCount,
    TrueCount,
    Indices,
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
    /// Warnings to give before the first question.
    pub notices: Vec<Text>,
}

impl Course {
    /// All decisions, and then each sort by itself.
    pub fn on_decisions() -> Vec<Self> {
        let mut courses = vec![Self::Decisions(Vec::new())];
        courses.extend(Filter::iter().map(|filter| Self::Decisions(vec![filter])));
        courses
    }

    /// Each counting drill, if the game has anything to count.
    pub fn on_counting(card: &RuleCard) -> Vec<Self> {
        if !card.has_memory {
            return Vec::new();
        }
        CountingDrill::iter().map(Self::Counting).collect()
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
            notices: Vec::new(),
        }
    }
}

/// Drills the `pupil` in the game of `rule`, until they leave or there is nothing to ask.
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
        Course::Decisions(filters) => decisions::drill(&mut trainer, &filters),
        Course::Counting(CountingDrill::RunningCount) => running_count::drill(&mut trainer),
        Course::Counting(CountingDrill::TrueCount) => true_count::drill(&mut trainer),
        Course::Counting(CountingDrill::Indices) => indices::drill(&mut trainer),
    }
}
