//! `--output`: the [`format`](mod@format) that a file's name asks for, and writing a result to that
//! [`file`](mod@file) ourselves, so that no shell can re-encode it.

mod file;
mod format;
mod words;
