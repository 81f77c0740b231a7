//! From `--rule` and `--set` to a rule.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Failure;
use super::args::RuleChoice;
use crate::house::{Catalogue, Entry, HouseRule, MAX_FILE_BYTES, decode};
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

fn read(path: &Path) -> Result<String, Failure> {
    let (mut bytes, file) = (Vec::new(), path.display());
    if let Err(error) =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        return Err(Failure::usage(&text!(
            "can't read the rule file {file}: {error}",
            "규칙 파일 {file}을(를) 읽을 수 없습니다: {error}"
        )));
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Failure::usage(&text!(
            "{file} is over the limit of 64 KiB for a rule file",
            "{file}: 규칙 파일은 64 KiB를 넘을 수 없습니다"
        )));
    }
    decode(&bytes).ok_or_else(|| {
        Failure::usage(&text!(
            "{file} isn't UTF-8 or UTF-16 text; save it as UTF-8",
            "{file}: UTF-8이나 UTF-16 텍스트가 아닙니다. UTF-8로 저장하세요"
        ))
    })
}
