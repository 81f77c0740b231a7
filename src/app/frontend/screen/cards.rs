//! Cards, drawn in three sizes.

use crate::app::text::{Line, Locale, Tone, beside};
use crate::model::{Card, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CardSize {
    /// Rank and suit alone, on one line.
    Small,
    Medium,
    Large,
    Huge,
}

impl CardSize {
    pub const LARGEST_FIRST: [Self; 4] = [Self::Huge, Self::Large, Self::Medium, Self::Small];

    /// The columns and rows inside the border.
    fn face(self) -> (usize, usize) {
        match self {
            Self::Small => (3, 1),
            Self::Medium => (4, 2),
            Self::Large => (7, 3),
            Self::Huge => (11, 7),
        }
    }
}

/// The cards side by side, overlapping if they must to fit `width`. `None` is a card face down.
pub(super) fn fan(
    cards: &[Option<Card>],
    size: CardSize,
    width: usize,
    words: Locale,
) -> Vec<Line> {
    if size == CardSize::Small {
        let chip = |card: &Option<Card>| {
            Line::new(
                card.map_or("??".to_owned(), |card| words.card(card).to_string()),
                tone(*card),
            )
        };
        return vec![
            cards
                .iter()
                .map(chip)
                .reduce(|line, card| line.then(" ", Tone::Plain).join(card))
                .unwrap_or_default(),
        ];
    }
    let (whole, rows) = (size.face().0 + 2, size.face().1 + 2);
    let overlaps = cards.len() * (whole + 1) > width;
    let drawn = cards.iter().enumerate().map(|(place, &card)| {
        let columns = if overlaps && place + 1 < cards.len() {
            4
        } else {
            whole
        };
        picture(card, size, words)
            .iter()
            .map(|row| Line::new(row.chars().take(columns).collect::<String>(), tone(card)))
            .collect()
    });
    let mut lines = beside(&drawn.collect::<Vec<_>>(), usize::from(!overlaps));
    lines.resize(rows, Line::default());
    lines
}

fn tone(card: Option<Card>) -> Tone {
    card.map_or(Tone::CardBack, |card| {
        if card.suit().is_red() {
            Tone::RedCard
        } else {
            Tone::BlackCard
        }
    })
}

fn picture(card: Option<Card>, size: CardSize, words: Locale) -> Vec<String> {
    let ((width, height), [a, b, c, d, across, side, back]) = (
        size.face(),
        if words.is_ascii {
            ["+", "+", "+", "+", "-", "|", "#"]
        } else {
            ["╭", "╮", "╰", "╯", "─", "│", "▒"]
        },
    );
    let row = |row: usize| {
        let Some(card) = card else {
            return back.repeat(width);
        };
        let name = words.card(card).to_string();
        let suit = name.chars().last().unwrap_or(' ');
        match row {
            0 => format!("{name:<width$}"),
            _ if row + 1 == height && size == CardSize::Medium => format!("{suit:>width$}"),
            _ if row + 1 == height => format!("{name:>width$}"),
            _ if size == CardSize::Huge => {
                format!(
                    "{:^width$}",
                    pips(card.rank(), row).replace('*', &suit.to_string())
                )
            }
            _ => format!("{suit:^width$}"),
        }
    };
    let inside = (0..height).map(|number| format!("{side}{}{side}", row(number)));
    [format!("{a}{}{b}", across.repeat(width))]
        .into_iter()
        .chain(inside)
        .chain([format!("{c}{}{d}", across.repeat(width))])
        .collect()
}

/// One of the five rows of a huge card's middle, with a star for each pip.
fn pips(rank: Rank, row: usize) -> String {
    const PER_ROW: [&str; 10] = [
        "00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222",
    ];
    match PER_ROW
        .get(rank as usize)
        .map(|counts| counts.as_bytes()[row - 1])
    {
        Some(b'1') => "*".to_owned(),
        Some(b'2') => "*   *".to_owned(),
        None if row == 3 => format!("* {rank} *"),
        None if row.is_multiple_of(2) => "*".to_owned(),
        _ => String::new(),
    }
}
