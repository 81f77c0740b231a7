//! How large the cards on the felt can be.
//!
//! That follows from the size of the felt and the number of hands, and never from the cards in them.
//! So nothing changes shape as a hand draws. A long hand is squeezed into its own slot.

use super::cards::CardSize;
use crate::app::system::terminal::Size;

/// The columns between two slots.
pub(super) const GAP: usize = 2;
/// The columns that are left bare at the two edges of the felt together.
pub(super) const MARGINS: usize = 2;
/// A slot is wide enough if it holds this many cards, overlapping.
const USUAL_CARDS: usize = 4;
/// A split may squeeze the slots down to this many columns, to keep a table in pictures.
const NARROWEST_SLOT: usize = 9;

/// Rows of slots, each for one hand in pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub card_size: CardSize,
    pub slots_in_a_row: usize,
    pub slot_width: usize,
    pub rows_of_slots: usize,
}

impl Layout {
    /// For `hands` hands at a table of so many `seats`, which share this `room` with the dealer's.
    /// `None` if they must be written out as text.
    pub fn choose(seats: usize, hands: usize, room: Size) -> Option<Self> {
        let before_any_split = Self::largest(seats, room)?;
        if let Some(layout) = Self::largest(hands, room) {
            return Some(layout);
        }
        let slots_in_a_row = hands.div_ceil(before_any_split.rows_of_slots);
        let squeezed = Self::new(CardSize::Small, hands, slots_in_a_row, room.width);
        if squeezed.slot_width < NARROWEST_SLOT || squeezed.height() > room.height {
            return None;
        }
        Some(squeezed)
    }

    /// Whether there is just one hand, whose note then goes beside its label, and not under its cards.
    pub fn is_for_one_hand(&self) -> bool {
        self.slots_in_a_row * self.rows_of_slots == 1
    }

    /// The rows of all of the players' hands.
    pub fn height_of_hands(&self) -> usize {
        let label_and_note = if self.is_for_one_hand() { 1 } else { 2 };
        self.rows_of_slots * (label_and_note + self.card_size.height())
    }

    fn largest(hands: usize, room: Size) -> Option<Self> {
        for card_size in CardSize::LARGEST_FIRST {
            let most_in_a_row =
                (room.width + GAP) / (card_size.overlapped_width(USUAL_CARDS) + GAP);
            let layout = Self::new(card_size, hands, most_in_a_row.max(1), room.width);
            if layout.height() <= room.height {
                return Some(layout);
            }
        }
        None
    }

    /// The hands are shared evenly among as few rows as hold them.
    fn new(card_size: CardSize, hands: usize, most_in_a_row: usize, width: usize) -> Self {
        let rows_of_slots = hands.div_ceil(most_in_a_row);
        let slots_in_a_row = hands.div_ceil(rows_of_slots);
        let mut slot_width = ((width + GAP) / slots_in_a_row).saturating_sub(GAP);
        if hands > 1 {
            // Wider slots would only push the hands apart.
            slot_width = slot_width.min(card_size.spread_width(USUAL_CARDS + 1));
        }
        Self {
            card_size,
            slots_in_a_row,
            slot_width,
            rows_of_slots,
        }
    }

    /// With the dealer's label and cards.
    fn height(&self) -> usize {
        1 + self.card_size.height() + self.height_of_hands()
    }
}
