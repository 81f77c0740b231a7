//! A counter's three drills: the running count, the true count, and this rule's indices.

use std::time::Duration;

use itertools::Itertools;

use super::Trainer;
use super::examples::{Drill, Drills};
use crate::app::records::Situation;
use crate::app::reports::{chart_words, counting_words};
use crate::app::session::frontend::{News, Pause, Question, Reply, Request};
use crate::app::system::{WaitError, wait_for};
use crate::app::text::{Tone, rounded};
use crate::language::say;
use crate::maths::OddsError;
use crate::maths::counting::{Index, Indices};
use crate::maths::strategy::{Chart, FixedStrategy};
use crate::model::{CardDeck, DeckPlan};
use crate::rule::{Action, Offer, Referee};

/// The cards between one question on the running count and the next.
const RUN: std::ops::Range<usize> = 8..16;

pub(super) fn running_count(trainer: &mut Trainer<'_>) -> Result<(), OddsError> {
    let (language, system, plan) = (
        trainer.words.language,
        trainer.syllabus.method.system,
        countable(trainer)?,
    );
    let (name, tags) = (
        counting_words::system_name(&system),
        counting_words::tags(trainer.words, &system, plan),
    );
    let start = trainer.syllabus.method.start(plan);
    let how = say!(
        language,
        "Keep the running count, from {start}. {name}: {tags}.",
        "{start}부터 러닝 카운트를 세어 보세요. {name}: {tags}."
    );
    trainer.begin(say!(language, "Running count", "러닝 카운트"), 5, how);
    let (mut deck, mut running) = (CardDeck::new(plan, trainer.syllabus.seed), start);
    loop {
        if deck.cards_left() < Some(RUN.end) {
            (deck, running) = (
                CardDeck::new(plan, trainer.dice.below(usize::MAX) as u64),
                start,
            );
        }
        let before = running;
        trainer.say(
            say!(
                language,
                "The count stands at {before:+}.",
                "지금 카운트는 {before:+}입니다."
            ),
            Tone::Cool,
        );
        if !matches!(trainer.ask(&Question::Next(Pause::Count)), Reply::Yes) {
            return Ok(());
        }
        trainer.lay_out(None);
        let cards = std::iter::from_fn(|| deck.draw())
            .take(RUN.start + trainer.dice.below(RUN.len()))
            .collect_vec();
        cards.iter().for_each(|&card| {
            trainer.tell(&News::Flash(
                card,
                Duration::from_secs_f64(trainer.syllabus.pace),
            ))
        });
        running = rounded(
            running
                + cards
                    .iter()
                    .map(|card| system.tag(card.rank()))
                    .sum::<f64>(),
            2,
        );
        let sum = cards
            .iter()
            .map(|card| format!("{}({:+})", card.rank(), system.tag(card.rank())))
            .join(" ");
        let why = say!(
            language,
            "It is {running:+}. From {before:+}: {sum}",
            "{running:+}입니다. {before:+}에서 시작해 {sum}"
        );
        if !ask_number(trainer, false, |answer| answer == running, why) {
            return Ok(());
        }
    }
}

pub(super) fn true_count(trainer: &mut Trainer<'_>) -> Result<(), OddsError> {
    let (language, system, plan) = (
        trainer.words.language,
        trainer.syllabus.method.system,
        countable(trainer)?,
    );
    let how = say!(
        language,
        "Divide the running count by the decks that are left, and round down: -0.5 is -1.",
        "러닝 카운트를 남은 덱 수로 나눈 뒤 내림하세요. -0.5는 -1입니다."
    );
    trainer.begin(say!(language, "True count", "트루 카운트"), 10, how);
    let (cards, step) = (
        plan.size() as f64,
        if plan.size() > 104 { 0.5 } else { 0.25 },
    );
    let mean_tag = plan
        .cards()
        .map(|card| system.tag(card.rank()))
        .sum::<f64>()
        / cards;
    loop {
        let decks = step
            * (1 + trainer
                .dice
                .below((cards / 52.0 / step).ceil() as usize - 1)) as f64;
        let drift = (mean_tag * (cards - 52.0 * decks)).round() + 0.0;
        let running =
            drift + ((trainer.dice.below(130) as f64 / 10.0 - 5.0) * decks.max(1.0)).round() + 0.0;
        let (net, exact) = (running - drift, (running - drift) / decks);
        let mut question = say!(
            language,
            "Running count {running:+}. Decks left: {decks}.",
            "러닝 카운트 {running:+}, 남은 카드 {decks}덱."
        );
        if drift != 0.0 {
            question += &say!(
                language,
                " The cards seen count {drift:+} on average: take that off first.",
                " 지금까지 나온 카드는 평균 {drift:+}이므로 먼저 빼세요."
            );
        }
        trainer.lay_out(None);
        trainer.say(question, Tone::Cool);
        let whole = exact.floor() + 0.0;
        let why = say!(
            language,
            "It is {whole:+}: {net:+} / {decks} = {exact:+.2}, rounded down.",
            "{whole:+}입니다. {net:+} / {decks} = {exact:+.2}에서 내림합니다."
        );
        if !ask_number(
            trainer,
            true,
            |answer| answer == whole || (answer.fract() != 0.0 && (answer - exact).abs() < 0.1),
            why,
        ) {
            return Ok(());
        }
    }
}

pub(super) fn indices(trainer: &mut Trainer<'_>) -> Result<(), WaitError> {
    let words = trainer.words;
    let method = trainer.syllabus.method;
    let count_name = counting_words::count_name(words, method);
    let how = say!(
        words.language,
        "Find the best move at {count_name} that is given.",
        "주어진 {count_name}에서 최선의 선택을 맞혀 보세요."
    );
    trainer.begin(say!(words.language, "Indices", "인덱스"), 20, how);
    let rule = trainer.listed.rule.clone();
    let all = wait_for(trainer.front, move |progress| {
        Indices::showing_progress(&rule, method, progress)
    })?;
    let indices = all?.top(Indices::USUAL_NUMBER);
    let drills = trainer.collect_drills()?;
    let example = |index: &Index| {
        Some((
            *index,
            example(
                index,
                &indices.on_chart.chart,
                &drills,
                &trainer.coach.referee,
            )?,
        ))
    };
    let (pool, mut waiting): (_, Vec<&(Index, Drill)>) =
        (indices.iter().filter_map(example).collect_vec(), Vec::new());
    loop {
        if waiting.is_empty() {
            waiting.extend(&pool);
            trainer.dice.shuffle(&mut waiting);
        }
        let Some(next @ (index, drill)) = waiting.pop() else {
            trainer.give_up(say!(
                words.language,
                "This game has no indices to practise.",
                "이 게임에는 연습할 인덱스가 없습니다."
            ));
            return Ok(());
        };
        let count = index.count - 2 + trainer.dice.below(4) as i32;
        trainer.lay_out(Some(drill));
        let heading = counting_words::count_heading(words, method.kind);
        trainer.say(format!("{heading} {count:+}."), Tone::Cool);
        let is_right = match trainer.ask_move(drill) {
            Reply::Move(action) => Some(action == indices.on_chart.pick(&drill.choice(), count)),
            Reply::Request(Request::Hint) => None,
            _ => return Ok(()),
        };
        if is_right != Some(true) {
            let place = chart_words::index_place(words, &indices.on_chart.chart.layout, index);
            let play = chart_words::index_play(words, index);
            trainer.say(
                say!(
                    words.language,
                    "The count was {count:+}, and for {place}: {play}.",
                    "카운트는 {count:+}였습니다. {place}: {play}."
                ),
                Tone::Advice,
            );
            waiting.insert(waiting.len().saturating_sub(4), next);
        }
        if !trainer.mark(is_right) || (trainer.is_set_over() && !trainer.another_set("")) {
            return Ok(());
        }
    }
}

/// A hand that `index` decides.
fn example(index: &Index, chart: &Chart, drills: &Drills, referee: &Referee<'_>) -> Option<Drill> {
    let Some((row, column)) = index.cell else {
        let as_dealt = drills
            .examples
            .values()
            .flatten()
            .filter(|drill| drill.hand.size() == 2 && drill.situation.stage.is_none());
        let insurable = as_dealt
            .filter(|drill| referee.offers(Offer::Insurance, &drill.hand, &drill.dealer, &[]))
            .nth(20)?;
        return Some(Drill {
            actions: Offer::Insurance.answers(),
            ..insurable.clone()
        });
    };
    let examples = drills
        .examples
        .get(&Situation::at(chart.cell(row, column)?, None, referee))?;
    let fitting = examples.iter().filter(|drill| {
        [index.below, index.from]
            .iter()
            .all(|&action| drill.actions.contains(action))
    });
    let drill = fitting.min_by_key(|drill| drill.hand.size())?;
    Some(Drill {
        actions: drill
            .actions
            .only(|action| !(index.without_surrender && action == Action::Surrender)),
        ..drill.clone()
    })
}

fn countable(trainer: &Trainer<'_>) -> Result<DeckPlan, OddsError> {
    Some(trainer.coach.referee.deck())
        .filter(|deck| !deck.is_infinite() && deck.size() > RUN.end)
        .ok_or(OddsError::Uncountable)
}

/// Asks for a count, says `why` unless the answer is right, and says whether to go on.
fn ask_number(
    trainer: &mut Trainer<'_>,
    is_true_count: bool,
    is_right: impl Fn(f64) -> bool,
    why: String,
) -> bool {
    let is_right = match trainer.ask(&Question::Number { is_true_count }) {
        Reply::Number(answer) => Some(is_right(answer)),
        Reply::Request(Request::Hint) => None,
        _ => return false,
    };
    if is_right != Some(true) {
        trainer.say(why, Tone::Advice);
    }
    trainer.mark(is_right) && (!trainer.is_set_over() || trainer.another_set(""))
}
