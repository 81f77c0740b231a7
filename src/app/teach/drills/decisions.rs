//! The drill of decisions: a hand, a move, and the coach's answer.

use super::examples::{Drill, interest};
use super::schedule::{Schedule, missed};
use super::{Trainer, mastery_map};
use crate::app::records::{RuleRecord, Shape, Situation};
use crate::app::session::frontend::{News, Reply, Request, Sort};
use crate::app::system::WaitError;
use crate::app::teach::coach::Spotted;
use crate::game::Place;
use crate::language::say;

const SET: u32 = 20;

pub(super) fn drill(trainer: &mut Trainer<'_>, sorts: &[Sort]) -> Result<(), WaitError> {
    let language = trainer.words.language;
    let how = say!(
        language,
        "Find the best move. Type ? to see it, or q to stop.",
        "최선의 선택을 맞혀 보세요. 정답을 보려면 ?, 그만하려면 q입니다."
    );
    trainer.begin(say!(language, "Drill", "연습"), SET, how);
    trainer.coach.start_chart();
    let mut drills = trainer.collect_drills()?;
    let target = trainer.coach.referee.target();
    let record = trainer.record().clone();
    let pool = drills.examples.keys().filter(|situation| {
        sorts.is_empty() || sorts.iter().any(|&sort| is_of(sort, situation, &record))
    });
    let mut schedule = Schedule::new(
        pool.map(|situation| (situation.clone(), interest(situation, target)))
            .collect(),
        &record,
    );
    loop {
        let record = trainer.record().clone();
        let drill = match trainer.syllabus.keeps_order {
            true => drills.next_in_order(
                record
                    .weak_spots
                    .iter()
                    .map(|spot| (&spot.situation, spot.unlearned)),
            ),
            false => schedule
                .next(&record, &mut trainer.dice)
                .and_then(|situation| drills.example(&situation)),
        };
        let Some(drill) = drill else {
            trainer.give_up(match sorts {
                [Sort::Mistakes] => say!(
                    language,
                    "There are no mistakes left to practise.",
                    "연습할 실수가 남아 있지 않습니다."
                ),
                [] => say!(
                    language,
                    "This game has no decisions to practise.",
                    "이 게임에는 연습할 선택이 없습니다."
                ),
                _ => say!(
                    language,
                    "This game has no decisions of that sort to practise.",
                    "이 게임에는 그런 종류의 선택이 없습니다."
                ),
            });
            return Ok(());
        };
        match pose(trainer, &drill) {
            Ok(true) => {}
            Ok(false) | Err(WaitError::Interrupted) => {
                trainer.stop();
                return Ok(());
            }
            Err(failed) => return Err(failed),
        }
        schedule.follow_up(drill.situation, trainer.record());
        if trainer.is_set_over() && !another_set(trainer)? {
            return Ok(());
        }
    }
}

fn is_of(sort: Sort, situation: &Situation, record: &RuleRecord) -> bool {
    match sort {
        Sort::Hard => situation.shape == Shape::Hard,
        Sort::Soft => situation.shape == Shape::Soft,
        Sort::Pairs => situation.shape == Shape::Pair,
        Sort::Mistakes => missed(record).any(|missed| missed == situation),
    }
}

/// Asks one drill, and says whether to go on.
fn pose(trainer: &mut Trainer<'_>, drill: &Drill) -> Result<bool, WaitError> {
    let spotted = Spotted {
        choice: drill.choice(),
        stake: None,
    };
    trainer.lay_out(Some(drill));
    let is_right = match trainer.ask_move(drill) {
        Reply::Move(action) => {
            let review = trainer.coach.review(spotted, action, None, trainer.front)?;
            let mistake = review.mistake;
            trainer.record().learn(drill.situation.clone(), mistake);
            if let Some(mistake) = mistake {
                let why = trainer.coach.explain(spotted, None, trainer.front)?;
                trainer.tell(&News::Mistake(Place::first_of(0), mistake, why));
            }
            Some(mistake.is_none())
        }
        Reply::Request(Request::Hint) => {
            let hint = trainer.coach.explain(spotted, None, trainer.front)?;
            trainer.tell(&News::Hint(hint));
            None
        }
        _ => return Ok(false),
    };
    Ok(trainer.mark(is_right))
}

fn another_set(trainer: &mut Trainer<'_>) -> Result<bool, WaitError> {
    let record = trainer.record().clone();
    let chart = trainer.coach.chart(trainer.front)?;
    let map = mastery_map(trainer.words, chart, &trainer.coach.referee, &record);
    let progress = format!(" {}.", map.title);
    trainer.tell(&News::Page(map));
    Ok(trainer.another_set(&progress))
}
