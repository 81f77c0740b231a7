//! A system's tags as people learn them: each with all of its ranks.

use itertools::Itertools;

use crate::app::text::signed_count;
use crate::maths::counting::System;
use crate::model::{DeckPlan, Rank};

/// Both fields are as they are written.
pub(crate) struct TagGroup {
    /// Such as `+1`.
    pub tag: String,
    /// Such as `2 3 4 5 6`.
    pub ranks: String,
}

/// From the highest tag down. Within its group, the ace comes last.
pub(crate) fn tag_groups(system: &System, deck: DeckPlan) -> Vec<TagGroup> {
    let mut ranks = deck.ranks().collect_vec();
    ranks.sort_by_key(|&rank| rank == Rank::Ace);
    ranks.sort_by(|&one, &other| system.tag(other).total_cmp(&system.tag(one)));

    let mut groups = Vec::new();
    for alike in ranks.chunk_by(|&one, &other| system.tag(one) == system.tag(other)) {
        groups.push(TagGroup {
            tag: signed_count(system.tag(alike[0])),
            ranks: alike.iter().join(" "),
        });
    }
    groups
}
