//! What the table shows, and how the window's rows are shared among its parts.

use std::rc::Rc;

use super::felt::{Felt, Flash};
use super::header::header;
use super::log::{Log, Weight};
use super::words;
use crate::app::frontend::narration::narrate;
use crate::app::session::{News, Scene, seat_of};
use crate::app::system::terminal::Size;
use crate::app::teach::{Coaching, Hint};
use crate::app::text::{Line, Locale, Tone};
use crate::game::Event;
use crate::model::Card;

/// The rows that the felt keeps, however much there is to say.
const LEAST_FELT: usize = 3;
/// The log usually has a quarter of the rows, up to this many.
const MOST_USUAL_LOG: usize = 9;

pub(in crate::app::frontend::screen) struct TableView {
    locale: Locale,
    coaching: Rc<Coaching>,
    /// As it was at the latest news. `None` until someone has sat down.
    scene: Option<Scene>,
    pub log: Log,
    /// It stands in place of the log until the player answers.
    pub hint: Option<Hint>,
    flash: Option<Flash>,
}

impl TableView {
    pub fn new(locale: Locale, coaching: Rc<Coaching>) -> Self {
        Self {
            locale,
            coaching,
            scene: None,
            log: Log::default(),
            hint: None,
            flash: None,
        }
    }

    pub fn look_at(&mut self, scene: &Scene) {
        self.scene = Some(scene.clone());
    }

    pub fn note(&mut self, scene: &Scene, news: &News<'_>) {
        self.look_at(scene);
        if clears_the_log(scene, news) {
            self.log.clear();
        }
        // A hint stands in the log's place, and would hide these.
        if matches!(news, News::Notice(_) | News::Teaching(_)) {
            self.hint = None;
        }
        self.log
            .add(narrate(scene, news, self.locale), weight_of(scene, news));
    }

    /// Shows nothing on the felt but these `cards`, until the next ones or the next question.
    pub fn flash(&mut self, cards: &[Card]) {
        let number = self.flash.as_ref().map_or(0, |last| last.number + 1);
        let cards = cards.to_vec();
        self.flash = Some(Flash { cards, number });
    }

    pub fn await_answer(&mut self, scene: &Scene) {
        self.look_at(scene);
        self.flash = None;
    }

    pub fn note_answer(&mut self) {
        self.hint = None;
        self.log.note_answer();
    }

    /// The whole window, with the `footer` at the bottom.
    pub fn draw(&self, footer: &[Line], size: Size) -> Vec<Line> {
        let Some(scene) = &self.scene else {
            return footer.to_vec();
        };
        let width = size.width;
        let header = header(scene, &self.coaching, self.locale, width);
        let rows = size.height.saturating_sub(header.len() + footer.len());
        let said = self.what_is_said(rows, width);
        let felt = Felt {
            scene,
            locale: self.locale,
            size: Size {
                width,
                height: rows - said.len(),
            },
        };
        let felt = match &self.flash {
            Some(flash) => felt.with_only(flash),
            None => felt.lines(),
        };
        [header, felt, said, footer.to_vec()].concat()
    }

    /// The hint or the log, in its part of the `rows` that it shares with the felt.
    fn what_is_said(&self, rows: usize, width: usize) -> Vec<Line> {
        let usual = (rows / 4).min(MOST_USUAL_LOG);
        let most = rows.saturating_sub(LEAST_FELT);
        let mut lines = Vec::new();
        if let Some(hint) = &self.hint {
            for line in hint.lines_within(self.locale, width) {
                lines.extend(line.wrapped(width));
            }
            lines.truncate(most);
        } else {
            let if_cut = Line::new(
                self.locale.say(&words::THE_REST_IS_IN_THE_LOG),
                Tone::Strong,
            );
            lines = self.log.in_view(width, usual, most, &if_cut);
            lines.truncate(most);
        }
        lines.resize(lines.len().max(usual), Line::default());
        lines
    }
}

/// A round's result stays in view while the next is bet on. A lesson's words stay for its whole round.
fn clears_the_log(scene: &Scene, news: &News<'_>) -> bool {
    match news {
        News::Welcome => true,
        News::NewRound => scene.is_lesson(),
        // The first seat's bet is the first event of a round.
        News::Event(Event::Bet { seat: 0, .. }) => !scene.is_lesson(),
        _ => false,
    }
}

fn weight_of(scene: &Scene, news: &News<'_>) -> Weight {
    let seat = match *news {
        News::Result(place, _) => Some(place.seat),
        News::Event(event) => seat_of(&event),
        _ => None,
    };
    if seat.is_some_and(|seat| scene.seats[seat].is_bot()) {
        return Weight::Aside;
    }
    match *news {
        News::Notice(_) => Weight::Warning,
        News::Teaching(_) if scene.is_lesson() => Weight::Pinned,
        News::Teaching(_) | News::Comment(_) | News::Praise(_) => Weight::Fresh,
        News::Result(place, _) if scene.is_you(place.seat) => Weight::Fresh,
        News::Event(Event::SideBetSettled { prize: Some(_), .. }) => Weight::Fresh,
        _ => Weight::Passing,
    }
}
