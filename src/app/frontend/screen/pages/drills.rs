//! The choice of drill, the map of what the drills have taught, and an exam's report card.

use super::{Deed, Item, Menu, Page, words};
use crate::app::session::Scene;
use crate::app::teach::{Course, MasteryMap, ReportCard};
use crate::app::text::Locale;

pub(in crate::app::frontend::screen) fn drills(scene: &Scene, locale: Locale) -> Menu {
    let mut items = Vec::new();
    for course in Course::on_tips() {
        items.push(course_item(course, locale));
    }
    items.push(Item {
        name: locale.say(&words::MASTERY_MAP),
        about: locale.say(&words::ABOUT_THE_MASTERY_MAP),
        letter: None,
        deed: Some(Deed::ShowMastery),
    });
    for course in Course::on_counting(scene.rule.house_rule()) {
        items.push(course_item(course, locale));
    }
    for (item, digit) in items.iter_mut().zip("1234567890".chars()) {
        item.letter = Some(digit);
    }
    Menu::new(locale.say(&words::DRILLS), items)
}

pub(in crate::app::frontend::screen) fn mastery(map: MasteryMap) -> Page {
    Page::new(map.title.clone(), move |width| map.lines(width))
}

pub(in crate::app::frontend::screen) fn report_card(card: ReportCard) -> Page {
    Page::new(card.title.clone(), move |width| card.lines(width))
}

fn course_item(course: Course, locale: Locale) -> Item {
    Item {
        name: locale.say(&course.name()),
        about: locale.say(&course.about()),
        letter: None,
        deed: Some(Deed::Train(course)),
    }
}
