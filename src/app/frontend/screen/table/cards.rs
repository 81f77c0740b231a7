//! Cards, as pictures in three sizes and as text.

use crate::app::text::{Line, Locale, Tone, beside};
use crate::model::{Card, Rank};

/// The columns that show of a card under another: its edge, and a name as long as `10♥`.
const USUAL_STRIP: usize = 4;
/// This many still show its rank.
const NARROWEST_STRIP: usize = 3;

/// For the ace and each number, the pips in each of the five middle rows of a large card.
const PIPS: [[u8; 5]; 10] = [
    [0, 0, 1, 0, 0],
    [1, 0, 0, 0, 1],
    [1, 0, 1, 0, 1],
    [2, 0, 0, 0, 2],
    [2, 0, 1, 0, 2],
    [2, 0, 2, 0, 2],
    [2, 1, 2, 0, 2],
    [2, 1, 2, 1, 2],
    [2, 2, 1, 2, 2],
    [2, 2, 2, 2, 2],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CardSize {
    Small,
    Medium,
    Large,
}

/// A card as it lies.
#[derive(Clone, Copy)]
pub(super) enum Face {
    Up(Card),
    Down,
}

impl CardSize {
    pub const LARGEST_FIRST: [Self; 3] = [Self::Large, Self::Medium, Self::Small];

    /// With its border, as is the width.
    pub fn height(self) -> usize {
        match self {
            Self::Small => 4,
            Self::Medium => 5,
            Self::Large => 9,
        }
    }

    /// The columns for so many `cards` side by side.
    pub fn spread_width(self, cards: usize) -> usize {
        (cards * (self.width() + 1)).saturating_sub(1)
    }

    /// The columns for so many `cards`, each on top of the last.
    pub fn overlapped_width(self, cards: usize) -> usize {
        cards.saturating_sub(1) * USUAL_STRIP + self.width()
    }

    fn width(self) -> usize {
        match self {
            Self::Small => 6,
            Self::Medium => 9,
            Self::Large => 13,
        }
    }
}

impl Face {
    fn tone(self) -> Tone {
        match self {
            Self::Up(card) if card.suit().is_red() => Tone::RedCard,
            Self::Up(_) => Tone::BlackCard,
            Self::Down => Tone::CardBack,
        }
    }
}

/// The cards in as many rows as one is high. They overlap if they must to fit the `width`, and
/// are written out if even that won't do.
pub(super) fn fan(faces: &[Face], size: CardSize, width: usize, locale: Locale) -> Vec<Line> {
    let mut pictures: Vec<Vec<Line>> = faces
        .iter()
        .map(|&face| picture(face, size, locale))
        .collect();
    let covered_cards = faces.len().saturating_sub(1);

    let mut lines = if size.spread_width(faces.len()) <= width {
        beside(&pictures, 1)
    } else if faces.len() * NARROWEST_STRIP <= width {
        let has_room = size.overlapped_width(faces.len()) <= width;
        let strip = if has_room {
            USUAL_STRIP
        } else {
            NARROWEST_STRIP
        };
        for line in pictures[..covered_cards].iter_mut().flatten() {
            *line = line.cut(strip);
        }
        // Even the top card may have to lose its far edge.
        beside(&pictures, 0)
            .iter()
            .map(|line| line.cut(width))
            .collect()
    } else {
        written(faces, locale).wrapped(width)
    };
    lines.resize(size.height(), Line::default());
    lines
}

/// The names of the cards, on one line.
pub(super) fn written(faces: &[Face], locale: Locale) -> Line {
    let name = |face: &Face| match *face {
        Face::Up(card) => Line::new(locale.card(card).to_string(), face.tone()),
        Face::Down => Line::new("??", face.tone()),
    };
    Line::joined(faces.iter().map(name), " ")
}

fn picture(face: Face, size: CardSize, locale: Locale) -> Vec<Line> {
    let width = size.width() - 2;
    let inside = match face {
        Face::Up(card) => front(card, size, locale),
        Face::Down => vec![locale.symbol("▒", "#").repeat(width); size.height() - 2],
    };
    let edge = locale.symbol("─", "-").repeat(width);
    let side = locale.symbol("│", "|");

    let mut rows = vec![locale.symbol(format!("╭{edge}╮"), format!("+{edge}+"))];
    for row in inside {
        rows.push(format!("{side}{row}{side}"));
    }
    rows.push(locale.symbol(format!("╰{edge}╯"), format!("+{edge}+")));
    rows.iter().map(|row| Line::new(row, face.tone())).collect()
}

/// The rows inside the border.
fn front(card: Card, size: CardSize, locale: Locale) -> Vec<String> {
    let width = size.width() - 2;
    let name = locale.card(card).to_string();
    let suit = name.chars().last().unwrap_or(' ');
    let middle = match size {
        CardSize::Small => return vec![format!("{name:<width$}"), format!("{suit:>width$}")],
        CardSize::Medium => vec![suit.to_string()],
        CardSize::Large => pips(card.rank(), suit),
    };
    let mut rows = vec![format!("{name:<width$}")];
    for row in middle {
        rows.push(format!("{row:^width$}"));
    }
    rows.push(format!("{name:>width$}"));
    rows
}

/// The five middle rows of a large card.
fn pips(rank: Rank, suit: char) -> Vec<String> {
    let row = |pips: u8| match pips {
        0 => String::new(),
        1 => suit.to_string(),
        _ => format!("{suit}   {suit}"),
    };
    match PIPS.get(rank as usize) {
        Some(rows) => rows.iter().map(|&pips| row(pips)).collect(),
        // A jack, a queen or a king has its letter among four pips.
        None => vec![
            row(0),
            row(1),
            format!("{suit} {rank} {suit}"),
            row(1),
            row(0),
        ],
    }
}
