//! A drill in plain mode.

use super::Plain;
use crate::app::frontend::answers;
use crate::app::frontend::words::{hands, questions};
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::session::{Decision, Leave, Scene};
use crate::app::system::Pasting;
use crate::app::teach::{Attempt, Classroom, DrillNews, Pace};
use crate::app::text::{Line, Tone};
use crate::language::Phrase;
use crate::maths::counting::CountKind;
use crate::model::Card;
use crate::rule::Action;

/// The columns before a hand, which say whose it is.
const OWNER_WIDTH: usize = 12;
/// How a deck to count down is laid out.
const PAIRS_IN_A_ROW: usize = 6;
const PAIR_WIDTH: usize = 10;

impl Classroom for Plain<'_> {
    fn show_drill(&mut self, scene: &Scene, news: &DrillNews<'_>) {
        match *news {
            DrillNews::NextQuestion => {
                self.show_hands(scene);
                self.show_count(scene);
            }
            DrillNews::Flash(cards, time) => {
                self.console
                    .line(Line::plain("  ").join(self.locale.cards(cards)));
                if self.is_interactive {
                    self.input.pause(time);
                }
            }
            DrillNews::Hint(hint) => self.console.lines(hint.lines(self.locale)),
            DrillNews::Mistake(correction) | DrillNews::FinerPoint(correction) => {
                self.console.line(correction.line(self.locale));
            }
            DrillNews::Right(lines) => self.console.lines(lines.to_vec()),
            DrillNews::Wrong(score) => self.console.line(score.clone()),
            DrillNews::Mastery(map) => self.show_page(&map.title, map.lines(PAGE_WIDTH)),
            DrillNews::ReportCard(card) => self.show_page(&card.title, card.lines(PAGE_WIDTH)),
        }
    }

    fn ask_drill_move(
        &mut self,
        scene: &Scene,
        decision: &Decision<'_>,
    ) -> Result<Attempt<Action>, Leave> {
        self.ask_move_or_hint(scene, decision)
    }

    fn ask_count(&mut self, _scene: &Scene, kind: CountKind) -> Result<Attempt<f64>, Leave> {
        let question = Line::plain(self.locale.say(&questions::count(kind)));
        self.ask(question, Pasting::Refused, answers::count)
    }

    /// The cards stay in view, so they can come at once.
    fn ask_ready(&mut self, _scene: &Scene, pace: Pace) -> Result<Pace, Leave> {
        Ok(pace)
    }

    /// All at once, for the pupil to read at their own speed.
    fn go_through(&mut self, _scene: &Scene, cards: &[Card]) -> Result<(), Leave> {
        for row in cards.chunks(2 * PAIRS_IN_A_ROW) {
            let pairs = row
                .chunks(2)
                .map(|pair| self.locale.cards(pair).padded(PAIR_WIDTH));
            self.console
                .line(Line::plain("  ").join(Line::joined(pairs, "")));
        }
        Ok(())
    }

    fn ask_another_set(&mut self, scene: &Scene) -> Result<(), Leave> {
        answers::stay_if(self.ask_yes_or_no(self.locale.say(&questions::another_set(scene)))?)
    }
}

impl Plain<'_> {
    fn show_hands(&mut self, scene: &Scene) {
        self.console.line(Line::default());
        let Some(hand) = scene.seats[0].hands.first() else {
            return;
        };
        // A hole card is worth drawing only where there is no other card to see.
        let hidden = if scene.dealer.cards.is_empty() {
            scene.hidden_cards
        } else {
            0
        };
        self.show_hand(
            hands::DEALER,
            hands::with_hidden_cards(self.locale, &scene.dealer, hidden),
        );

        let mut parts = vec![hands::cards_and_score(self.locale, hand)];
        if let Some(stage) = hands::stage(hand) {
            parts.push(Line::plain(self.locale.say(&stage)));
        }
        self.show_hand(hands::YOU, Line::joined(parts, ", "));
    }

    fn show_hand(&mut self, owner: Phrase, hand: Line) {
        let owner = Line::plain(format!("  {}", self.locale.say(&owner)));
        self.console.line(owner.padded(OWNER_WIDTH).join(hand));
    }

    fn show_page(&mut self, title: &str, lines: Vec<Line>) {
        self.console
            .lines([Line::default(), Line::new(title, Tone::Strong)]);
        self.console.lines(lines);
        self.console.line(Line::default());
    }
}
