//! The tips as they stand on the printed chart.

use super::words;
use crate::app::reports::chart::TipList;
use crate::app::text::Locale;
use crate::maths::strategy::Chart;
use crate::maths::tips::Tips;

pub(crate) fn tip_list(chart: &Chart, locale: Locale) -> TipList {
    let tips = Tips::of(chart);
    let sentence = |tip| words::tip(locale, tip, &tips);
    TipList {
        title: locale.say(&words::TIPS),
        how_to_use: words::how_to_use(locale, &tips),
        sentences: tips.list().iter().map(sentence).collect(),
    }
}
