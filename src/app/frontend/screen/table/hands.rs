//! The hands on the felt, each with its label and its note: in pictures, or written out.
//!
//! ```text
//! > Ann  soft 18      the label
//!  ╭───╭────╮
//!  │A♠ │7♦  │ ▆▆▆
//!  ╰───╰────╯ ▆▆▆
//!     bet 10          the note
//! ```

use super::cards::{CardSize, Face, fan, written};
use super::layout::{GAP, Layout, MARGINS};
use super::{chips, words};
use crate::app::frontend::narration::outcome_tone;
use crate::app::frontend::words::hands;
use crate::app::session::{HandView, Scene};
use crate::app::text::{Line, Locale, Tone, beside, width_of};
use crate::game::Place;
use crate::model::Chips;

/// Written hands take at least this many columns, so that they don't slide sideways with each card.
const WRITTEN_WIDTH: usize = 48;

pub(super) struct HandPainter<'a> {
    scene: &'a Scene,
    locale: Locale,
    width: usize,
}

impl<'a> HandPainter<'a> {
    pub fn new(scene: &'a Scene, locale: Locale, width: usize) -> Self {
        Self {
            scene,
            locale,
            width,
        }
    }

    /// In pictures, if there is a `layout` for them.
    pub fn dealer(&self, layout: Option<Layout>) -> Vec<Line> {
        let mut faces = faces_of(&self.scene.dealer);
        faces.extend(vec![Face::Down; self.scene.hidden_cards]);
        let mut label = Line::default();
        // A counting drill has no dealer.
        if self.scene.is_play() || !faces.is_empty() {
            label = self.with_score(
                Line::new(self.locale.say(&hands::DEALER), Tone::Strong),
                &self.scene.dealer,
            );
        }
        match layout {
            Some(layout) => [
                vec![label],
                fan(&faces, layout.card_size, self.width - MARGINS, self.locale),
            ]
            .concat(),
            None => self.with_cards(label, &faces),
        }
    }

    /// The players' hands in the slots of the `layout`. An empty table keeps the rows that they will take.
    pub fn in_pictures(&self, layout: Layout) -> Vec<Line> {
        let mut lines = Vec::new();
        for row in self.scene.places().chunks(layout.slots_in_a_row) {
            let slots: Vec<Vec<Line>> = row
                .iter()
                .map(|&place| self.in_a_slot(place, layout))
                .collect();
            lines.extend(beside(&slots, GAP));
        }
        lines.resize(layout.height_of_hands(), Line::default());
        lines
    }

    /// A line for each hand. If those are more than the `rows`, the ones up to the hand in play are shown.
    pub fn in_text(&self, rows: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut end_of_active = 0;
        for place in self.scene.places() {
            let label = self.with_note(self.label(place), place);
            lines.extend(self.with_cards(label, &faces_of(self.scene.hand(place))));
            if self.scene.active == Some(place) {
                end_of_active = lines.len();
            }
        }
        lines.resize(lines.len().max(self.scene.seats.len()), Line::default());

        let width = width_of(&lines).max(WRITTEN_WIDTH).min(self.width);
        let in_view = lines
            .into_iter()
            .skip(end_of_active.saturating_sub(rows))
            .take(rows);
        in_view.map(|line| line.padded(width)).collect()
    }

    fn in_a_slot(&self, place: Place, layout: Layout) -> Vec<Line> {
        let width = layout.slot_width;
        let mut lines = self.cards_and_chips(self.scene.hand(place), layout.card_size, width);
        if layout.is_for_one_hand() {
            lines.insert(0, self.with_note(self.label(place), place));
        } else {
            lines.insert(0, self.label_within(place, width));
            lines.push(self.note(place).unwrap_or_default());
        }
        lines
            .iter()
            .map(|line| line.cut(width).centred(width).padded(width))
            .collect()
    }

    /// The chips make way for the cards of a long hand.
    fn cards_and_chips(&self, hand: &HandView, size: CardSize, width: usize) -> Vec<Line> {
        let faces = faces_of(hand);
        let beside_chips = width.saturating_sub(chips::WIDTH + 1);
        if !self.shows_stakes() || size.overlapped_width(faces.len()) > beside_chips {
            return fan(&faces, size, width, self.locale);
        }
        let stack = chips::stack(hand.stake.whole(), size.height(), self.locale);
        beside(&[fan(&faces, size, beside_chips, self.locale), stack], 1)
    }

    /// Whose hand it is, and its score.
    fn label(&self, place: Place) -> Line {
        let owner = hands::owner(self.locale, self.scene, place);
        self.with_score(
            self.pointer(place).then(owner, Tone::Strong),
            self.scene.hand(place),
        )
    }

    /// The label, or if that is too wide, the bare total after as much of the owner as fits.
    fn label_within(&self, place: Place, width: usize) -> Line {
        let label = self.label(place);
        if label.width() <= width {
            return label;
        }
        let total = match self.scene.hand(place).score {
            Some(score) => Line::plain(format!(" {}", score.total())),
            None => Line::default(),
        };
        let owner = self.pointer(place).then(
            words::short_owner(self.locale, self.scene, place),
            Tone::Strong,
        );
        owner.cut(width - total.width()).join(total)
    }

    /// What marks the hand in play, where there are others.
    fn pointer(&self, place: Place) -> Line {
        if self.scene.active == Some(place) && self.scene.places().len() > 1 {
            Line::new(">", Tone::Lit).then(" ", Tone::Plain)
        } else {
            Line::default()
        }
    }

    /// A hand's result once it has one, and until then its stake.
    fn note(&self, place: Place) -> Option<Line> {
        let hand = self.scene.hand(place);
        if let Some(result) = hand.result {
            let outcome = result.verdict.outcome();
            let mut note = self.locale.say(&words::outcome(outcome));
            if self.shows_stakes() && result.net != Chips::ZERO {
                note = format!("{note} {:+}", result.net);
            }
            return Some(Line::new(note, outcome_tone(outcome)));
        }
        if self.shows_stakes() {
            return Some(Line::plain(hands::stake(self.locale, hand)));
        }
        Some(Line::plain(self.locale.say(&hands::stage(hand)?)))
    }

    fn with_score(&self, label: Line, hand: &HandView) -> Line {
        match hands::score(self.locale, hand) {
            Some(score) => label.then(format!("  {score}"), Tone::Plain),
            None => label,
        }
    }

    fn with_note(&self, label: Line, place: Place) -> Line {
        match self.note(place) {
            Some(note) => label.then(", ", Tone::Plain).join(note),
            None => label,
        }
    }

    fn with_cards(&self, label: Line, faces: &[Face]) -> Vec<Line> {
        let line = label
            .then("  ", Tone::Plain)
            .join(written(faces, self.locale));
        line.wrapped(self.width)
    }

    fn shows_stakes(&self) -> bool {
        self.scene.has_chips() && !self.scene.is_drill()
    }
}

fn faces_of(hand: &HandView) -> Vec<Face> {
    hand.cards.iter().map(|&card| Face::Up(card)).collect()
}
