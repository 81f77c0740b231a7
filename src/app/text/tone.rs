//! How text should strike the reader, and the escape codes for that.

use anstyle::{Ansi256Color, AnsiColor, Style};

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

/// What the text stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Terminal,
    Felt,
}

// Colours by their numbers in the palette of 256.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const FELT_GREEN: u8 = 22;
const PRINT_GREEN: u8 = 114;
const PALE_GREEN: u8 = 156;
const PALE_RED: u8 = 217;
const PALE_YELLOW: u8 = 227;
const PALE_CYAN: u8 = 159;
const PALE_ORANGE: u8 = 222;
const PALE_BLUE: u8 = 153;
const GOLD: u8 = 220;
const SLATE: u8 = 237;
const CARD_RED: u8 = 160;
const NAVY: u8 = 18;

impl Tone {
    pub(super) fn style(self, ground: Ground, paint: Paint) -> Style {
        match paint {
            Paint::Nothing => Style::new(),
            Paint::Effects => self.without_colour(),
            Paint::Colour => self.in_colour(ground),
        }
    }

    fn without_colour(self) -> Style {
        match self {
            Self::Strong => Style::new().bold(),
            Self::Lit | Self::Gold | Self::Slate => Style::new().bold().invert(),
            _ => Style::new(),
        }
    }

    /// Off the felt, only the terminal's own palette is used, so that any theme suits. On it and on
    /// the cards, both the text and its background are fixed, for the same reason.
    fn in_colour(self, ground: Ground) -> Style {
        let usual = match ground {
            Ground::Terminal => Style::new(),
            Ground::Felt => fixed(WHITE, FELT_GREEN),
        };
        let either = |on_terminal: AnsiColor, on_felt: u8| match ground {
            Ground::Terminal => on_terminal.on_default(),
            Ground::Felt => fixed(on_felt, FELT_GREEN),
        };
        match self {
            Self::Plain => usual,
            Self::Strong => usual.bold(),
            Self::Lit => usual.bold().invert(),
            Self::Good => either(AnsiColor::Green, PALE_GREEN),
            Self::Bad => either(AnsiColor::Red, PALE_RED),
            Self::Advice => either(AnsiColor::Magenta, PALE_YELLOW),
            Self::Cool => either(AnsiColor::Cyan, PALE_CYAN),
            Self::Warm => either(AnsiColor::Blue, PALE_ORANGE),
            Self::Gold => fixed(BLACK, GOLD).bold(),
            Self::Slate => fixed(WHITE, SLATE).bold(),
            Self::Print => fixed(PRINT_GREEN, FELT_GREEN),
            Self::BlackCard => fixed(BLACK, WHITE),
            Self::RedCard => fixed(CARD_RED, WHITE),
            Self::CardBack => fixed(PALE_BLUE, NAVY),
            Self::Chip(colour) => fixed(colour, FELT_GREEN),
        }
    }
}

fn fixed(text: u8, background: u8) -> Style {
    Ansi256Color(text).on(Ansi256Color(background))
}
