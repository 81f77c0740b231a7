//! The felt: the dealer, the rules in print, the result, the players' hands and their chips.
//!
//! The cards get all of its rows but those for the seats. The print and the result get only what the cards leave.

use super::cards::{CardSize, Face, fan};
use super::hands::HandPainter;
use super::layout::{Layout, MARGINS};
use super::words;
use crate::app::frontend::words::hands;
use crate::app::session::{Scene, Seat};
use crate::app::system::terminal::Size;
use crate::app::text::{Line, Locale, Tone, beside, capitalised, flowed};
use crate::model::{Card, Chips, Reason};
use crate::settings::side_bet_title;

/// The most blank rows between two parts.
const WIDEST_SPACING: usize = 2;
const BETWEEN_SEATS: &str = "   ";
/// About how many columns follow a player's name: for `: 1,000 chips`, and for a tally.
const WIDTH_OF_CHIPS: usize = 13;
const WIDTH_OF_TALLY: usize = 29;
/// How far a card to count lands from the one before it.
const FLASH_STEP: usize = 6;

pub(super) struct Felt<'a> {
    pub scene: &'a Scene,
    pub locale: Locale,
    pub size: Size,
}

/// One card to count or two, and how many flashes came before them.
pub(super) struct Flash {
    pub cards: Vec<Card>,
    pub number: usize,
}

impl Felt<'_> {
    /// Exactly as many lines as the felt is high.
    pub fn lines(&self) -> Vec<Line> {
        let painter = HandPainter::new(self.scene, self.locale, self.size.width);
        let layout = self.layout();
        let dealer = painter.dealer(layout);
        let mut rows_left = self.size.height.saturating_sub(dealer.len());

        let hands = match layout {
            Some(layout) => painter.in_pictures(layout),
            None => painter.in_text(rows_left),
        };
        rows_left -= hands.len();

        let mut seats = self.seats();
        seats.truncate(rows_left);
        rows_left -= seats.len();

        self.spread_out(&[dealer, self.middle(rows_left), hands, seats])
    }

    /// The felt with just a flash on it. Each lands apart from the last, so that two alike can be told from one.
    pub fn with_only(&self, flash: &Flash) -> Vec<Line> {
        let faces: Vec<Face> = flash.cards.iter().map(|&card| Face::Up(card)).collect();
        let mut sizes = CardSize::LARGEST_FIRST.into_iter();
        let size = sizes
            .find(|size| size.height() <= self.size.height)
            .unwrap_or(CardSize::Small);
        let steps = flash.number % 3;
        let left = vec![Line::default().padded(FLASH_STEP * steps)];
        let right = vec![Line::default().padded(FLASH_STEP * (2 - steps))];
        let cards = fan(&faces, size, self.size.width, self.locale);
        self.spread_out(&[beside(&[left, cards, right], 0)])
    }

    fn layout(&self) -> Option<Layout> {
        let seats = self.scene.seats.len();
        let hands = self.scene.places().len().max(seats);
        let room = Size {
            width: self.size.width,
            height: self.size.height.saturating_sub(self.usual_rows_of_seats()),
        };
        Layout::choose(seats, hands, room)
    }

    /// The `parts` one under another, in the middle of the felt.
    fn spread_out(&self, parts: &[Vec<Line>]) -> Vec<Line> {
        let Size { width, height } = self.size;
        let spare_rows = height.saturating_sub(parts.concat().len());
        let spacing = (spare_rows / (parts.len() + 1)).min(WIDEST_SPACING);
        let above = (spare_rows - spacing * (parts.len() + 1)) / 2;

        let mut lines = vec![Line::default(); above];
        for part in parts {
            lines.extend(vec![Line::default(); spacing]);
            lines.extend_from_slice(part);
        }
        lines.resize(height, Line::default());
        lines
            .into_iter()
            .map(|line| line.centred(width).on_felt(width))
            .collect()
    }

    /// The print with the result under it. In too few `rows` for both, the result takes the print's place.
    fn middle(&self, rows: usize) -> Vec<Line> {
        let mut lines = self.print();
        if rows > lines.len() {
            lines.push(self.result().unwrap_or_default());
            return lines;
        }
        if let Some(result) = self.result() {
            lines = vec![result];
        }
        lines.resize(rows, Line::default());
        lines
    }

    /// A lesson has none, since it is full of words that have yet to be taught.
    fn print(&self) -> Vec<Line> {
        if self.scene.is_lesson() {
            return Vec::new();
        }
        let facts = self.scene.rule.rule_card.notable_facts();
        let facts = facts
            .iter()
            .map(|fact| Line::new(capitalised(fact), Tone::Print));
        flowed(
            facts,
            self.locale.symbol("  ·  ", "  -  "),
            self.size.width - MARGINS,
        )
    }

    /// How the round went for a person who is the only one at the table.
    fn result(&self) -> Option<Line> {
        let seat = &self.scene.seats[self.scene.you()?];
        if !seat.is_settled() {
            return None;
        }
        let net = seat.net();
        let verdict = match net.hundredths() {
            1.. if has_only_a_blackjack(seat) => words::A_BLACKJACK,
            1.. => words::YOU_WIN,
            0 => words::EVEN,
            ..0 => words::YOU_LOSE,
        };
        let mut banner = self.locale.say(&verdict);
        if self.scene.has_chips() && net != Chips::ZERO {
            banner = format!("{banner}  {}", words::chips_won(self.locale, net));
        }
        let tone = if net > Chips::ZERO {
            Tone::Gold
        } else {
            Tone::Slate
        };
        Some(Line::new(format!("    {banner}    "), tone))
    }

    /// Each player's chips or tally, and any bets on the side.
    fn seats(&self) -> Vec<Line> {
        if self.scene.is_drill() {
            return Vec::new();
        }
        let mut items = Vec::new();
        for seat in 0..self.scene.seats.len() {
            items.extend(self.holdings(seat));
            items.extend(self.bets_on_the_side(seat));
        }
        flowed(items, BETWEEN_SEATS, self.size.width)
    }

    /// The rows to keep for the seats. It is only an estimate, so that it doesn't change with the chips.
    fn usual_rows_of_seats(&self) -> usize {
        if self.scene.is_drill() {
            return 0;
        }
        let after_a_name = if self.scene.has_chips() {
            WIDTH_OF_CHIPS
        } else {
            WIDTH_OF_TALLY
        };
        let mut columns = 0;
        for seat in 0..self.scene.seats.len() {
            let name = Line::plain(hands::name(self.locale, self.scene, seat));
            columns += name.width() + after_a_name + BETWEEN_SEATS.len();
        }
        columns.div_ceil(self.size.width + BETWEEN_SEATS.len())
    }

    fn holdings(&self, number: usize) -> Vec<Line> {
        let seat = &self.scene.seats[number];
        let name = hands::name(self.locale, self.scene, number);
        let tally = self.locale.say(&seat.tally);
        if !self.scene.has_chips() {
            return vec![Line::plain(format!("{name}: {tally}"))];
        }
        let mut holdings = vec![Line::plain(words::chips_held(
            self.locale,
            &name,
            seat.chips,
        ))];
        // The tally counts pushes, which a lesson may have had no cause to explain.
        if self.scene.seats.len() == 1 && !self.scene.is_lesson() {
            holdings.push(Line::plain(tally));
        }
        holdings
    }

    fn bets_on_the_side(&self, number: usize) -> Vec<Line> {
        let seat = &self.scene.seats[number];
        let mut bets = Vec::new();
        for side in self.scene.side_stakes(number) {
            if !seat.side_bets_left_out.contains(&side.name) {
                let name = side_bet_title(self.locale.language, &side.name);
                bets.push(words::stake_on(self.locale, side.stake, name));
            }
        }
        if let Some(stake) = seat.insurance {
            bets.push(words::stake_on(
                self.locale,
                stake,
                &self.locale.say(&hands::INSURANCE),
            ));
        }
        bets.iter().map(|bet| Line::new(bet, Tone::Warm)).collect()
    }
}

fn has_only_a_blackjack(seat: &Seat) -> bool {
    let [hand] = seat.hands.as_slice() else {
        return false;
    };
    let wins_as_one = hand
        .result
        .is_some_and(|result| result.verdict.reason() == Reason::Blackjack);
    wins_as_one && seat.side_results.is_empty()
}
