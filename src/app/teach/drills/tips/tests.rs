//! The curriculum and the timetable, tried by pupils who never tire.

use itertools::Itertools;

use super::curriculum::{Curriculum, Mastery};
use super::timetable::Timetable;
use crate::app::records::{Grade, RuleRecord, Situation};
use crate::app::reports::tip_words;
use crate::app::rulebook::RuleInPlay;
use crate::app::system::Patient;
use crate::app::teach::drills::Filter;
use crate::app::text::Locale;
use crate::model::Shuffler;

const MISS: Grade = Grade::Wrong { cost: 0.1 };

fn curriculum(settings: &str) -> Curriculum {
    Curriculum::of(&RuleInPlay::from_toml(settings), &mut Patient).unwrap()
}

fn masteries(curriculum: &Curriculum, record: &RuleRecord) -> Vec<Mastery> {
    curriculum
        .to_learn
        .iter()
        .map(|item| item.mastery(record))
        .collect()
}

fn learn_by_heart(situation: &Situation, record: &mut RuleRecord) {
    for _ in 0..3 {
        record.learn(situation.clone(), Grade::Right);
    }
}

#[test]
fn a_tip_is_asked_at_its_corners_and_just_beyond_them() {
    let curriculum = curriculum("base = 'vegas'\ndecks = 'infinite'");
    let item = &curriculum.to_learn[1];
    let tip = tip_words::tip(
        Locale::ENGLISH,
        curriculum.tip(item),
        curriculum.ranked.tips(),
    );
    assert_eq!(tip, "Stand on 13 to 16 against 2 to 6.");
    let edges = [
        (13, "2"),
        (13, "6"),
        (16, "2"),
        (16, "6"),
        (16, "7"),
        (12, "3"),
    ];
    assert_eq!(
        item.edges,
        edges.map(|(total, dealer)| Situation::hard(total, dealer))
    );
}

#[test]
fn a_pupil_who_errs_now_and_then_is_told_each_tip_once_in_order_and_learns_them_all() {
    for settings in ["decks = 'infinite'", "base = 'pontoon'", "base = 'race'"] {
        let curriculum = curriculum(settings);
        let worths = curriculum.ranked.best_first.iter();
        let worth_learning = worths.filter(|worth| worth.loss > 0.0).count();
        assert!(curriculum.to_learn.len() >= worth_learning, "{settings}");
        let mut record = RuleRecord::default();
        let mut timetable = Timetable::new(&curriculum, &[], &record, Shuffler::new(1));
        let mut worths_told = Vec::new();
        let mut asked = Vec::new();
        while masteries(&curriculum, &record)
            .iter()
            .any(|&mastery| mastery != Mastery::Learned)
        {
            let question = timetable.next(&record).unwrap();
            worths_told.extend(question.tip.map(|item| item.worth.loss));
            let grade = if asked.len() % 11 == 5 {
                MISS
            } else {
                Grade::Right
            };
            record.learn(question.situation.clone(), grade);
            asked.push(question.situation.clone());
            timetable.follow_up(question.situation, &record);
            assert!(asked.len() < 400, "{settings}");
        }
        assert_eq!(worths_told.len(), curriculum.to_learn.len(), "{settings}");
        assert!(
            worths_told.is_sorted_by(|one, next| one >= next),
            "{settings}"
        );
        assert!(
            asked.iter().tuple_windows().all(|(one, next)| one != next),
            "{settings}"
        );
    }
}

#[test]
fn cells_that_were_learned_before_count_and_a_miss_inside_a_tip_undoes_it() {
    let curriculum = curriculum("decks = 'infinite'");
    let mut record = RuleRecord::default();
    assert!(
        masteries(&curriculum, &record)
            .iter()
            .all(|&mastery| mastery == Mastery::NotMet)
    );
    for case in curriculum
        .cases
        .iter()
        .filter(|case| case.situation.detail.is_none())
    {
        learn_by_heart(&case.situation, &mut record);
    }
    assert_eq!(
        curriculum.known(&record).len(),
        curriculum.ranked.best_first.len()
    );

    let missed = Situation::hard(14, "4");
    record.learn(missed.clone(), MISS);
    assert_eq!(
        masteries(&curriculum, &record)[..3],
        [Mastery::Learned, Mastery::OnItsWay, Mastery::Learned]
    );

    let mut timetable = Timetable::new(&curriculum, &[Filter::Mistakes], &record, Shuffler::new(1));
    assert_eq!(timetable.next(&record).unwrap().situation, missed);
    learn_by_heart(&missed, &mut record);
    timetable.follow_up(missed, &record);
    assert!(timetable.next(&record).is_none());
}
