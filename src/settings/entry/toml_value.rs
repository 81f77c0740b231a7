//! A parsed TOML value as the text that an entry keeps.

use itertools::Itertools;
use toml::Spanned;
use toml::de::DeValue;

use crate::settings::key::Key;

/// The `value` of `key`, which was parsed from `source`. A string loses its quotes, and a whole number
/// such as `0x10` is put in plain digits. Anything else stays as it was written.
pub(super) fn as_text(value: &Spanned<DeValue<'_>>, key: &str, source: &str) -> String {
    let written = source.get(value.span()).unwrap_or_default().to_owned();
    let takes_free_text = Key::named(key).is_some_and(Key::takes_free_text);
    match value.get_ref() {
        DeValue::String(text) => text.to_string(),
        // A rule may be called 1_000.
        _ if takes_free_text => written,
        DeValue::Integer(number) => match i64::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => number.to_string(),
            Err(_) => written,
        },
        DeValue::Array(items) => {
            let items = items
                .iter()
                .map(|item| as_text(item, key, source))
                .join(", ");
            format!("[{items}]")
        }
        _ => written,
    }
}
