//! Pictures of cards, and blocks of lines to put side by side.

use crate::table::Card;
use crate::ui::words::suit_tone;
use crate::ui::{Line, Tone, Words};

const CARD_HEIGHT: usize = 5;

/// The characters that the table is drawn with.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Top left, top right, bottom left, bottom right.
    corners: [char; 4],
    pub across: char,
    pub down: char,
    back: char,
    pub pointer: char,
    pub dot: char,
    pub arrows: &'static str,
    pub up_down: &'static str,
    is_ascii: bool,
}

impl Pen {
    const FINE: Self = Self {
        corners: ['╭', '╮', '╰', '╯'],
        across: '─',
        down: '│',
        back: '░',
        pointer: '▸',
        dot: '·',
        arrows: "←→↑↓",
        up_down: "↑↓",
        is_ascii: false,
    };
    const ASCII: Self = Self {
        corners: ['+'; 4],
        across: '-',
        down: '|',
        back: '#',
        pointer: '>',
        dot: '|',
        arrows: "arrows",
        up_down: "Up/Down",
        is_ascii: true,
    };

    pub fn of(words: Words) -> Self {
        if words.ascii { Self::ASCII } else { Self::FINE }
    }

    pub fn rule(self, width: usize) -> Line {
        Line::new(self.across.to_string().repeat(width), Tone::Good)
    }

    /// A row of cards, with `None` for one that is face down. Overlapped, each shows only its corner.
    pub fn cards(self, cards: &[Option<Card>], is_overlapped: bool) -> Vec<Line> {
        let row = |row: usize| {
            cards.iter().enumerate().fold(Line::default(), |line, (index, &card)| {
                let (face, tone) = (&self.face(card)[row], card.map_or(Tone::Cool, suit_tone));
                match index + 1 == cards.len() {
                    true => line.then(face, tone),
                    false if is_overlapped => line.then(face.chars().take(3).collect::<String>(), tone),
                    false => line.then(face, tone).then(" ", Tone::Plain),
                }
            })
        };
        (0..CARD_HEIGHT).map(row).collect()
    }

    fn face(self, card: Option<Card>) -> [String; CARD_HEIGHT] {
        let inside = match card {
            None => [(); 3].map(|()| self.back.to_string().repeat(5)),
            Some(card) => {
                let suit =
                    if self.is_ascii { card.suit().letter().to_string() } else { card.suit().to_string() };
                let rank = card.rank().to_string();
                [format!("{rank:<5}"), format!("{suit}   {suit}"), format!("{rank:>5}")]
            }
        };
        let [top, middle, bottom] = inside.map(|row| format!("{0}{row}{0}", self.down));
        let edge = |left: usize| {
            format!("{}{}{}", self.corners[left], self.across.to_string().repeat(5), self.corners[left + 1])
        };
        [edge(0), top, middle, bottom, edge(2)]
    }
}

pub(super) fn width_of(block: &[Line]) -> usize {
    block.iter().map(Line::width).max().unwrap_or(0)
}

/// Blocks next to each other, with each line in the middle of its block.
pub(super) fn side_by_side(blocks: &[Vec<Line>], gap: usize) -> Vec<Line> {
    let row = |row: usize| {
        let cells = blocks.iter().map(|block| {
            block.get(row).cloned().unwrap_or_default().centred(width_of(block)).padded(width_of(block))
        });
        cells.reduce(|line, cell| line.then(" ".repeat(gap), Tone::Plain).join(cell)).unwrap_or_default()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
}

/// Items on as few lines as hold them, with none broken unless it is wider than a line.
pub(super) fn flowed(items: impl IntoIterator<Item = Line>, gap: &str, width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.pop_if(|line| line.width() + Line::plain(gap).width() + item.width() <= width) {
            Some(line) => lines.push(line.then(gap, Tone::Plain).join(item)),
            None => lines.extend(item.wrapped(width)),
        }
    }
    lines
}
