//! The drill: one decision after another, with the coach's answer to each.

use super::frontend::read_move;
use super::scene::HandView;
use super::words::RuleCard;
use super::{Guest, Line, Plain, Reply, Tone, Words};
use crate::analysis::{OddsError, Position};
use crate::coach::{Coach, Drill, Drills, Hint};
use crate::language::say;
use crate::rule::{Action, Rule};
use crate::table::Chips;

pub(crate) struct Trainer<'a> {
    pub plain: Plain<'a>,
    pub words: Words,
    pub guest: Guest,
}

/// How the drill is going.
#[derive(Default)]
struct Progress {
    answered: u32,
    right: u32,
    streak: u32,
    best_streak: u32,
}

impl Trainer<'_> {
    pub fn run(mut self, rule: &dyn Rule, seed: u64) -> Result<(), OddsError> {
        let (coach, mut drills, language) =
            (Coach::new(rule)?, Drills::new(rule, seed)?, self.words.language);
        let RuleCard { name, line, .. } = self.words.rule_card(rule);
        self.plain.say([
            Line::new(say!(language, "Training: {name}", "훈련: {name}"), Tone::Strong),
            Line::plain(format!("{line}.")),
            Line::plain(say!(
                language,
                "Find the best move. Type ? to see it, or q to stop.",
                "최선의 선택을 맞혀 보세요. ?는 정답 보기, q는 종료입니다."
            )),
        ]);
        let mut progress = Progress {
            best_streak: self.guest.profile.record.rule(&name).best_streak,
            ..Progress::default()
        };
        loop {
            let weak_spots = &self.guest.profile.record.rule(&name).weak_spots;
            let Some(drill) = drills.next(weak_spots.iter().map(|spot| (&spot.situation, spot.unlearned)))
            else {
                self.plain.say([Line::plain(say!(
                    language,
                    "This game has no decisions to practise.",
                    "이 게임에는 연습할 선택이 없습니다."
                ))]);
                return Ok(());
            };
            let hint = coach
                .hint_at(Position { hand: &drill.hand, dealer: &drill.dealer, hands: 1 }, drill.actions)?;
            match self.ask(&drill) {
                Reply::Move(action) => self.mark(&name, drill, &hint, action, &mut progress),
                Reply::Hint => self.plain.say([self.words.hint(&hint)]),
                _ => break,
            }
        }
        self.plain.say([Line::default(), self.standing(&progress)]);
        Ok(())
    }

    fn ask(&mut self, drill: &Drill) -> Reply {
        let words = self.words;
        let row = |owner: String, hand| {
            Line::plain(format!("  {owner}  ")).padded(12).join(words.hand(&HandView::of(hand), 0))
        };
        self.plain.say([
            Line::default(),
            row(words.dealer(), &drill.dealer),
            row(say!(words.language, "You", "나"), &drill.hand),
        ]);
        let prompt = Line::plain(say!(words.language, "Your move?", "어떻게 할까요?"))
            .join(words.move_menu(drill.actions));
        self.plain.ask_until(&prompt.then(" >", Tone::Plain), |typed| read_move(typed, drill.actions))
    }

    fn mark(&mut self, rule: &str, drill: Drill, hint: &Hint, action: Action, progress: &mut Progress) {
        let mistake = hint.review(action);
        progress.answered += 1;
        progress.right += u32::from(mistake.is_none());
        progress.streak = if mistake.is_none() { progress.streak + 1 } else { 0 };
        progress.best_streak = progress.best_streak.max(progress.streak);
        let record = self.guest.profile.record.rule(rule);
        record.best_streak = progress.best_streak;
        record.learn(drill.situation, mistake);
        if let Some(warning) = self.guest.save() {
            self.plain.warn(&warning);
        }
        self.plain.say(match mistake {
            None => vec![Line::new(say!(self.words.language, "Right.", "정답입니다."), Tone::Good)],
            Some(mistake) => vec![self.words.mistake(&mistake, Chips::whole(1)), self.words.hint(hint)],
        });
        self.plain.say([self.standing(progress)]);
    }

    fn standing(&self, &Progress { answered, right, streak, best_streak }: &Progress) -> Line {
        let percent = 100.0 * f64::from(right) / f64::from(answered.max(1));
        Line::plain(say!(
            self.words.language,
            "Accuracy {percent:.0}% ({right} of {answered}), streak {streak}, best streak {best_streak}.",
            "정확도 {percent:.0}% ({answered}문제 중 {right}문제), 연속 정답 {streak}, 최고 기록 {best_streak}.",
        ))
    }
}
