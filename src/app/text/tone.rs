//! How text should strike the reader, and the escape codes for that.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

/// The words must be clear without their tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Good,
    Bad,
    /// The coach's voice.
    Advice,
    Cool,
    Warm,
    /// The one thing that is pointed at.
    Lit,
    /// A result across the table: a win, and any other.
    Gold,
    Slate,
    /// What is printed on the felt itself.
    Print,
    BlackCard,
    RedCard,
    CardBack,
    /// A chip of this colour of the 256.
    Chip(u8),
}

/// How much of a tone can be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Paint {
    Nothing,
    /// Bold and reversed text.
    Effects,
    Colour,
}

const FELT: u8 = 22;
const WHITE: u8 = 231;
const BLACK: u8 = 16;

impl Tone {
    /// Off the felt, only the terminal's own palette is used, so that any theme suits. On it and on
    /// the cards, both the text and its background are fixed, for the same reason.
    pub fn style(self, is_on_felt: bool, paint: Paint) -> Style {
        let (plain, fixed) = (Style::new(), |index| Some(Color::from(Ansi256Color(index))));
        let on = |text, background| plain.fg_color(fixed(text)).bg_color(fixed(background));
        let either = |own: AnsiColor, on_felt| {
            if is_on_felt {
                on(on_felt, FELT)
            } else {
                plain.fg_color(Some(own.into()))
            }
        };
        let usual = if is_on_felt && paint == Paint::Colour {
            on(WHITE, FELT)
        } else {
            plain
        };
        match (self, paint) {
            (_, Paint::Nothing) => plain,
            (Self::Strong, _) => usual.bold(),
            (Self::Lit, _) | (Self::Gold | Self::Slate, Paint::Effects) => usual.bold().invert(),
            (Self::Plain, _) | (_, Paint::Effects) => usual,
            (Self::Good, _) => either(AnsiColor::Green, 156),
            (Self::Bad, _) => either(AnsiColor::Red, 217),
            (Self::Advice, _) => either(AnsiColor::Magenta, 227),
            (Self::Cool, _) => either(AnsiColor::Cyan, 159),
            (Self::Warm, _) => either(AnsiColor::Blue, 222),
            (Self::Gold, _) => on(BLACK, 220).bold(),
            (Self::Slate, _) => on(WHITE, 237).bold(),
            (Self::Print, _) => on(114, FELT),
            (Self::BlackCard, _) => on(BLACK, WHITE),
            (Self::RedCard, _) => on(160, WHITE),
            (Self::CardBack, _) => on(153, 18),
            (Self::Chip(colour), _) => on(colour, FELT),
        }
    }
}
