//! From `--rule` and `--set` to a rule.

use std::path::Path;

use super::Failure;
use super::args::RuleChoice;
use super::rule_file::read;
use crate::house::{Catalogue, Entry, HouseRule};
use crate::language::text;
use crate::notation::{MAX_NAME, is_control};

impl RuleChoice {
    pub fn only(rule: &Path) -> Self {
        Self { rule: Some(rule.to_owned()), set: Vec::new() }
    }

    pub fn load(&self, catalogue: Catalogue) -> Result<HouseRule, Failure> {
        let flags = self.set.iter().map(|flag| Entry::from_flag(flag)).collect::<Result<Vec<_>, _>>()?;
        let base_flag = flags.iter().find(|flag| flag.is_base());
        let Some(path) = &self.rule else {
            let base = if base_flag.is_some() { catalogue.base_of(&flags)? } else { catalogue.first() };
            return Ok(base.with(&flags)?);
        };
        match (catalogue.find(&path.to_string_lossy()), base_flag) {
            (Ok(_), Some(flag)) => Err(flag
                .error(text!("--rule has chosen the rule already", "--rule로 이미 규칙을 골랐습니다"))
                .into()),
            (Ok(rule), None) => Ok(rule.with(&flags)?),
            (Err(unknown), _) if !is_meant_as_file(path) => Err(Failure::usage(&unknown)),
            (Err(_), _) => {
                let entries = [Entry::from_toml(&read(path)?, &path.to_string_lossy())?, flags].concat();
                Ok(catalogue.base_of(&entries)?.renamed(name_of(path)).with(&entries)?)
            }
        }
    }
}

fn is_meant_as_file(path: &Path) -> bool {
    path.exists() || path.extension().is_some() || path.components().count() > 1
}

/// The name of a rule whose file gives none.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name: String = stem.chars().filter(|&letter| !is_control(letter)).take(MAX_NAME).collect();
    if name.trim().is_empty() { "house".to_owned() } else { name }
}
