//! The decisions on one hand, in the order that they come.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::reports::{Printable, heading_from, method_note, with_method};
use crate::app::rulebook::RuleCard;
use crate::app::text::json::move_values;
use crate::app::text::{Line, Locale, Tone, signed, table};
use crate::language::say;
use crate::maths::odds::{Advice, Method};
use crate::model::Card;
use crate::rule::{Action, Rule};

pub(crate) struct AdviceReport<'a> {
    pub rule: &'a dyn Rule,
    /// The cards or the total.
    pub hand: Line,
    pub dealer: &'a [Card],
    pub advice: Advice,
    /// Whether suits were left out, and so taken as mixed.
    pub lacks_suits: bool,
}

impl Printable for AdviceReport<'_> {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let language = words.language;
        let card = RuleCard::new(self.rule, language);
        let against =
            Line::plain(say!(language, " against ", " 대 딜러 ")).join(words.cards(self.dealer));
        let spot = self.hand.clone().join(if self.dealer.is_empty() {
            Line::default()
        } else {
            against
        });
        let ranked = |title: String, moves: &[(Action, f64)]| {
            [vec![Line::plain(title)], ranking(words, moves)].concat()
        };
        let early = self.early_surrender().map(|moves| {
            ranked(
                say!(
                    language,
                    "First comes early surrender. Expected return per unit bet:",
                    "먼저 얼리 서렌더를 정합니다. 베팅 1당 기댓값:"
                ),
                &moves,
            )
        });
        let insurance = self.insurance().map(|moves| {
            ranked(
                say!(
                    language,
                    "What insurance adds, per unit bet:",
                    "인슈어런스로 달라지는 베팅 1당 기댓값:"
                ),
                &moves,
            )
        });
        let mixed = (self.lacks_suits && card.found.reads_suits).then(|| {
            Line::plain(say!(
                language,
                "Suits matter in this game. Those left out are taken as mixed.",
                "무늬가 중요한 게임입니다. 적지 않은 무늬는 서로 다르다고 봅니다."
            ))
        });
        [
            vec![
                heading_from(&card),
                spot.then(": ", Tone::Plain)
                    .then(self.verdict(words), Tone::Strong),
            ],
            early.unwrap_or_default(),
            insurance.unwrap_or_default(),
            ranked(self.moves_title(words, card.peeks), self.advice.moves()),
            mixed
                .into_iter()
                .chain(method_note(words, self.advice.method()))
                .collect(),
        ]
        .concat()
    }

    fn json(&self) -> Value {
        let ranked = |moves: &[(Action, f64)]| json!({ "best": moves[0].0.to_string(), "ev": move_values(moves) });
        let mut object = ranked(self.advice.moves());
        for (name, moves) in [
            ("early_surrender", self.early_surrender()),
            ("insurance", self.insurance()),
        ] {
            moves
                .into_iter()
                .for_each(|moves| object[name] = ranked(&moves));
        }
        with_method(object, self.advice.method())
    }
}

impl AdviceReport<'_> {
    fn verdict(&self, words: Locale) -> String {
        let (language, best) = (words.language, words.say(&self.advice.best()));
        if self
            .early_surrender()
            .is_some_and(|moves| moves[0].0 == Action::Surrender)
        {
            return say!(
                language,
                "surrender at once, when it is offered.",
                "제안받을 때 바로 서렌더하는 것이 최선입니다."
            );
        }
        match self.insurance().map(|moves| moves[0].0) {
            Some(Action::Insure) => say!(
                language,
                "take insurance; then {best} is best.",
                "인슈어런스를 건 다음, 최선은 {best}입니다."
            ),
            Some(_) => say!(
                language,
                "decline insurance; then {best} is best.",
                "인슈어런스는 거절하고, 최선은 {best}입니다."
            ),
            None => say!(language, "{best} is best.", "최선은 {best}입니다."),
        }
    }

    fn moves_title(&self, words: Locale, peeks: bool) -> String {
        let error = match self.advice.method() {
            Method::Simulated {
                standard_error: error,
                ..
            } => {
                say!(
                    words.language,
                    ", at least (standard error up to {error:.4})",
                    "의 하한(표준오차 최대 {error:.4})"
                )
            }
            Method::Exact => String::new(),
        };
        match peeks && (self.early_surrender().is_some() || self.insurance().is_some()) {
            true => say!(
                words.language,
                "Expected return per unit bet if the peek finds no blackjack{error}:",
                "딜러가 블랙잭이 아닐 때 베팅 1당 기댓값{error}:"
            ),
            false => say!(
                words.language,
                "Expected return per unit bet{error}:",
                "베팅 1당 기댓값{error}:"
            ),
        }
    }

    fn early_surrender(&self) -> Option<Vec<(Action, f64)>> {
        self.advice
            .early_surrender()
            .map(|(decline, surrender)| best_first(decline, (Action::Surrender, surrender)))
    }

    fn insurance(&self) -> Option<Vec<(Action, f64)>> {
        self.advice
            .insurance()
            .map(|value| best_first(0.0, (Action::Insure, value)))
    }
}

fn best_first(declined: f64, taken: (Action, f64)) -> Vec<(Action, f64)> {
    [(Action::Decline, declined), taken]
        .into_iter()
        .sorted_by(|a, b| b.1.total_cmp(&a.1))
        .collect()
}

fn ranking(words: Locale, moves: &[(Action, f64)]) -> Vec<Line> {
    let row = |(action, value): &(Action, f64)| {
        vec![
            Line::plain(format!("  {}", words.say(action))),
            Line::plain(signed(*value, 4)),
        ]
    };
    table(&moves.iter().map(row).collect_vec(), 2)
}
