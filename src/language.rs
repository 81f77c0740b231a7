//! The two languages of the game, and how a message is written in both.

use strum::{EnumIter, EnumString};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, EnumString)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Language {
    /// English, `en`.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// Korean, `ko`.
    #[strum(serialize = "ko")]
    Korean,
}

impl Language {
    /// The one of two wordings, English then Korean, that is in this language.
    pub(crate) fn pick<T>(self, [english, korean]: [T; 2]) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}

/// Formats a message. It takes both wordings, so a missing translation doesn't compile.
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $crate::language::Language::from($language) {
            $crate::language::Language::English => format!($english),
            $crate::language::Language::Korean => format!($korean),
        }
    };
}
pub(crate) use say;

/// Something that can be put into words in either language.
pub(crate) trait Explain {
    fn explain(&self, language: Language) -> String;
}

/// Makes a standard error of a type that can [`Explain`] itself. It displays in English.
macro_rules! explained_error {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let english = $crate::language::Language::English;
                f.write_str(&$crate::language::Explain::explain(self, english))
            }
        }

        impl std::error::Error for $error {}
    };
}
pub(crate) use explained_error;

/// A message with no blanks to fill, in English and then in Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub &'static str, pub &'static str);

impl Explain for Phrase {
    fn explain(&self, language: Language) -> String {
        language.pick([self.0, self.1]).to_owned()
    }
}

/// A message kept in both languages until the reader is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    english: String,
    korean: String,
}

impl Text {
    pub fn of(thing: &impl Explain) -> Self {
        Self::new(|language| thing.explain(language))
    }

    pub fn new(write: impl Fn(Language) -> String) -> Self {
        Self {
            english: write(Language::English),
            korean: write(Language::Korean),
        }
    }
}

impl Explain for Text {
    fn explain(&self, language: Language) -> String {
        language.pick([&self.english, &self.korean]).clone()
    }
}

/// Like [`say!`], but keeps both wordings as a [`Text`].
macro_rules! text {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::language::Text::new(|language| $crate::language::say!(language, $english, $korean))
    };
}
pub(crate) use text;

/// The particle that follows `number` in "17로" and "20으로". It goes by the last sound of the number
/// as it is read: 삼, 육 and the round numbers (영, 십, 백) end in a consonant other than ㄹ, and take 으로.
pub(crate) fn ro_after(number: u8) -> &'static str {
    match number % 10 {
        0 | 3 | 6 => "으로",
        _ => "로",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_particle_suits_the_number_as_it_is_read() {
        for number in [0, 3, 6, 10, 13, 16, 20, 23, 26, 30, 100] {
            assert_eq!(ro_after(number), "으로", "{number}");
        }
        for number in [1, 2, 4, 5, 7, 8, 9, 11, 17, 18, 19, 21, 22, 24, 25] {
            assert_eq!(ro_after(number), "로", "{number}");
        }
    }
}
