//! Chips are saved as a whole number of hundredths. serde calls these two for such a field.

use serde::{Deserialize, Deserializer, Serializer};

use crate::model::Chips;

pub(super) fn serialize<S: Serializer>(chips: &Chips, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_i64(chips.hundredths())
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Chips, D::Error> {
    i64::deserialize(deserializer).map(Chips::from_hundredths)
}
