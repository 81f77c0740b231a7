//! The game line by line, for any terminal or pipe.

use std::io::{self, IsTerminal};

use crate::app::reports::counting_words;
use crate::app::session::frontend::{Frontend, News, Pause, Question, Reply};
use crate::app::session::scene::{Counted, Purpose, Scene};
use crate::app::system::{
    Console, Input, Interrupted, Pasting, TypedLine, Waiter, WorkInProgress, terminal,
};
use crate::app::text::{Line, Locale, Tone, signed, signed_count};
use crate::language::{Text, say};
use crate::maths::counting::CountKind;

const WIDTH: usize = 79;

pub(crate) struct Plain<'a> {
    console: &'a mut Console,
    input: Input,
    words: Locale,
    /// Whether the terminal takes escape codes.
    is_rich: bool,
    /// Whether the answer will be typed after the prompt, and end its line.
    is_interactive: bool,
}

impl<'a> Plain<'a> {
    pub fn new(console: &'a mut Console, input: Input, words: Locale, is_rich: bool) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_rich && is_interactive {
            terminal::mark_pastes();
        }
        Self {
            console,
            input,
            words,
            is_rich,
            is_interactive,
        }
    }

    fn answer_to(&mut self, prompt: &Line, pasting: Pasting) -> Option<TypedLine> {
        if self.is_interactive {
            self.console.prompt(prompt);
        } else {
            self.console.line(prompt.clone());
        }
        let typed = if self.console.is_closed() {
            None
        } else {
            self.input.line(pasting)
        };
        if typed.is_none() && self.is_interactive {
            self.console.lines([Line::default()]);
        }
        typed
    }

    fn heading(&self, scene: &Scene) -> Vec<Line> {
        let (words, rule, language) = (self.words, &scene.rule, self.words.language);
        let (name, rules) = (rule.title(), Line::plain(format!("{}.", rule.summary())));
        if matches!(scene.purpose, Purpose::Drill(_)) {
            return vec![
                Line::new(
                    say!(language, "Training: {name}", "연습: {name}"),
                    Tone::Strong,
                ),
                rules,
            ];
        }
        let title = Line::new(format!("{}: {name}", words.title()), Tone::Strong)
            .then(rule.subtitle(), Tone::Plain);
        let how = say!(
            language,
            "Type ? on your turn for a hint, or q to quit.",
            "내 차례에 ?를 입력하면 힌트를 보고, q를 입력하면 끝냅니다."
        );
        let side_bets = scene.side_bet_odds.iter().map(|bet| {
            Line::plain(format!(
                "{}.",
                crate::app::rulebook::about_side_bet(words.language, bet)
            ))
        });
        [title, rules]
            .into_iter()
            .chain(side_bets)
            .chain([Line::plain(how)])
            .collect()
    }

    fn new_round(&mut self, scene: &Scene) -> Vec<Line> {
        let title = if let Purpose::Lesson(step) = &scene.purpose {
            step.clone()
        } else {
            self.words.round(scene.round)
        };
        if self.is_rich {
            terminal::clear();
        }
        let heading = if self.is_rich {
            self.heading(scene)
        } else {
            Vec::new()
        };
        [
            heading,
            vec![
                Line::default(),
                Line::new(format!("--- {title} ---"), Tone::Strong),
            ],
        ]
        .concat()
    }

    fn drill(&self, scene: &Scene) -> Vec<Line> {
        let (words, row) = (self.words, |owner: String, hand| {
            Line::plain(format!("  {owner}  ")).padded(12).join(hand)
        });
        let hands = scene
            .seats
            .iter()
            .flat_map(|seat| &seat.hands)
            .flat_map(|hand| {
                let stage = words
                    .stage(hand)
                    .map(|stage| format!(", {stage}"))
                    .unwrap_or_default();
                let hidden = if scene.dealer.cards.is_empty() {
                    scene.hidden_cards
                } else {
                    0
                };
                [
                    row(words.dealer(), words.hand(&scene.dealer, hidden)),
                    row(words.you(), words.hand(hand, 0).then(stage, Tone::Plain)),
                ]
            });
        [Line::default()].into_iter().chain(hands).collect()
    }
}

impl Drop for Plain<'_> {
    fn drop(&mut self) {
        terminal::restore();
    }
}

impl Waiter for Plain<'_> {
    fn wait(&mut self, work: &WorkInProgress) -> Result<(), Interrupted> {
        self.input.show_until_done(work, self.words)
    }
}

impl Frontend for Plain<'_> {
    fn tell(&mut self, scene: &Scene, news: &News) {
        let lines = match news {
            News::Welcome if !self.is_rich || scene.purpose != Purpose::Play => self.heading(scene),
            News::NewRound => self.new_round(scene),
            News::Drill => self.drill(scene),
            News::Notice(notice) => {
                return Console::complain(&Line::plain(self.words.sentence(notice)));
            }
            News::Flash(card, time) => {
                self.console
                    .lines([Line::plain("  ").join(self.words.card(*card))]);
                if self.is_interactive {
                    self.input.pause(*time);
                }
                return;
            }
            _ => self.words.transcript(scene, news, WIDTH),
        };
        self.console.lines(lines);
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        let words = self.words;
        let choices = match (question, question.actions()) {
            // The lines stay in view, so there is no need to wait for them to be read.
            (Question::Next(Pause::Answer | Pause::Count), _) => return Reply::Yes,
            (_, Some(actions)) => words.move_menu(actions),
            (Question::Bet { usual, .. }, _) => Line::new(format!(" [{usual}]"), Tone::Strong),
            (Question::Number { .. }, _) => Line::default(),
            _ => Line::new(" [Y/n]", Tone::Strong),
        };
        let shows_count = !matches!(question, Question::Again { .. } | Question::Refill { .. });
        self.console.lines(
            scene
                .count
                .filter(|_| shows_count)
                .map(|count| count_line(words, count)),
        );
        let prompt = Line::plain(words.question(scene, question))
            .join(choices)
            .then(" >", Tone::Plain);
        loop {
            match self
                .answer_to(
                    &prompt,
                    match question {
                        Question::Bet { .. } => Pasting::Allowed,
                        _ => Pasting::Refused,
                    },
                )
                .map(|typed| question.read(&typed.map_err(|why| Text::of(&why))?))
            {
                None => return Reply::Quit,
                Some(Ok(reply)) => return reply,
                Some(Err(why)) => self
                    .console
                    .lines([Line::new(words.sentence(&why), Tone::Bad)]),
            }
        }
    }
}

/// The count at the table.
pub(super) fn count_line(locale: Locale, counted: Counted) -> Line {
    let system = counting_words::system_name(&counted.method.system);
    let running = signed_count(counted.running);
    let true_count = signed(counted.true_count, 1);
    let pivot = signed_count(counted.pivot);
    let words = match counted.method.kind {
        CountKind::True => say!(
            locale,
            "{system}: running count {running}, true {true_count}",
            "{system}: 러닝 카운트 {running}, 트루 {true_count}"
        ),
        CountKind::Running => say!(
            locale,
            "{system}: running count {running}, pivot {pivot}",
            "{system}: 러닝 카운트 {running}, 피벗 {pivot}"
        ),
    };
    Line::new(words, Tone::Cool)
}
