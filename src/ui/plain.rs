//! The game line by line, for any terminal or pipe.

use std::io::{self, IsTerminal};

use super::scene::SeatView;
use super::{Console, Frontend, Input, Line, News, Question, Reply, Scene, Tone, Words};
use crate::language::{Text, say};
use crate::play::Place;

/// Erases the screen and goes to its top.
const CLEAR: &str = "\x1b[2J\x1b[H";

pub(crate) struct Plain<'a> {
    console: &'a mut Console,
    input: Input,
    words: Words,
    clears_screen: bool,
    /// Whether the answer will be typed after the prompt, and end its line.
    is_interactive: bool,
}

impl<'a> Plain<'a> {
    pub fn new(console: &'a mut Console, input: Input, words: Words, clears_screen: bool) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { console, input, words, clears_screen, is_interactive }
    }

    pub(super) fn say(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.console.lines(lines);
    }

    /// Tells of something on standard error.
    pub fn warn(&self, notice: &Text) {
        Console::complain(&Line::plain(self.words.sentence(notice)));
    }

    /// Shows `prompt` until `read` accepts the answer.
    pub(super) fn ask_until(&mut self, prompt: &Line, read: impl Fn(&str) -> Result<Reply, Text>) -> Reply {
        loop {
            match self.answer_to(prompt).map(|typed| read(&typed?)) {
                None => return Reply::Quit,
                Some(Ok(reply)) => return reply,
                Some(Err(why)) => self.say([Line::new(self.words.sentence(&why), Tone::Bad)]),
            }
        }
    }

    fn answer_to(&mut self, prompt: &Line) -> Option<Result<String, Text>> {
        if self.is_interactive {
            self.console.prompt(prompt);
        } else {
            self.say([prompt.clone()]);
        }
        let typed = if self.console.is_closed() { None } else { self.input.line() };
        if typed.is_none() && self.is_interactive {
            self.say([Line::default()]);
        }
        typed
    }

    fn heading(&mut self, scene: &Scene) {
        let (words, rule) = (self.words, &scene.rule);
        if self.clears_screen {
            self.console.write(CLEAR);
        }
        self.say([
            Line::new(format!("{}: {}", words.title(), rule.name), Tone::Strong)
                .then(rule.about(), Tone::Plain),
            Line::plain(format!("{}.", rule.line)),
            Line::plain(say!(
                words.language,
                "Type ? on your turn for a hint, or q to quit.",
                "자기 차례에 ?를 입력하면 힌트를 보고, q를 입력하면 끝냅니다."
            )),
        ]);
    }
}

impl Frontend for Plain<'_> {
    fn tell(&mut self, scene: &Scene, news: &News) {
        match news {
            News::Welcome if !self.clears_screen => self.heading(scene),
            News::NewRound => {
                if self.clears_screen {
                    self.heading(scene);
                }
                self.say([
                    Line::default(),
                    Line::new(format!("--- {} ---", self.words.round(scene.round)), Tone::Strong),
                ]);
            }
            News::Notice(notice) => self.warn(notice),
            _ => self.say(transcript(self.words, scene, news)),
        }
    }

    fn ask(&mut self, scene: &Scene, question: &Question) -> Reply {
        let words = self.words;
        let shows_count = !matches!(question, Question::Again { .. } | Question::Refill { .. });
        if let Some(count) = scene.count.filter(|_| shows_count) {
            self.say([Line::new(format!("Hi-Lo: {}", words.count(count)), Tone::Cool)]);
        }
        let choices = match (question, question.actions()) {
            (_, Some(actions)) => words.move_menu(actions),
            (Question::Bet { usual, .. }, _) => Line::new(format!(" [{usual}]"), Tone::Strong),
            _ => Line::new(" [Y/n]", Tone::Strong),
        };
        let prompt = Line::plain(words.question(scene, question)).join(choices).then(" >", Tone::Plain);
        self.ask_until(&prompt, |typed| question.read(typed))
    }
}

/// The lines that tell `news` to someone who can't see the table.
pub(crate) fn transcript(words: Words, scene: &Scene, news: &News) -> Vec<Line> {
    let blank = || vec![Line::default()];
    match news {
        News::Dealt => [blank(), hands(words, scene), blank()].concat(),
        News::Finished => [
            blank(),
            vec![Line::new(say!(words.language, "Final hands", "최종 핸드"), Tone::Strong)],
            hands(words, scene),
        ]
        .concat(),
        News::Standings => scene.seats.iter().map(|seat| standing(words, scene, seat)).collect(),
        News::Goodbye(_) => [blank(), words.narrate(scene, news)].concat(),
        _ => words.narrate(scene, news),
    }
}

/// The dealer's hand and every player's, one to a line.
fn hands(words: Words, scene: &Scene) -> Vec<Line> {
    let mut rows = vec![(words.dealer(), words.hand(&scene.dealer, scene.hidden_cards))];
    for (seat, view) in scene.seats.iter().enumerate() {
        for (index, hand) in view.hands.iter().enumerate() {
            let stake = hand.stake;
            let bet = if scene.rule.has_chips {
                say!(words.language, ", bet {stake}", ", 베팅 {stake}")
            } else {
                String::new()
            };
            rows.push((
                words.owner(scene, Place { seat, hand: index }),
                words.hand(hand, 0).then(bet, Tone::Plain),
            ));
        }
    }
    let width = rows.iter().map(|(owner, _)| Line::plain(owner).width()).max().unwrap_or(0);
    rows.into_iter()
        .map(|(owner, hand)| Line::plain(format!("  {owner}")).padded(width + 4).join(hand))
        .collect()
}

fn standing(words: Words, scene: &Scene, SeatView { name, chips, tally, .. }: &SeatView) -> Line {
    Line::plain(match scene.rule.has_chips {
        true => say!(words.language, "{name} has {chips} chips.", "{name} 님의 칩: {chips}"),
        false => format!("{name}: {}.", words.tally(*tally)),
    })
}
