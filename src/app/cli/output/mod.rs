//! `--output`.

mod file;
