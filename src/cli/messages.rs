//! Shows the library's messages on standard error.

use log::{LevelFilter, Log, Metadata, Record};
use std::io::Write;

struct Terminal;

impl Log for Terminal {
    /// Other crates log too, and what they say is for their own developers.
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    /// Not `eprintln!`, which would panic once nothing reads standard error, as after `2>&1 | head -1`.
    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let _ = writeln!(std::io::stderr(), "{}", record.args());
        }
    }

    fn flush(&self) {}
}

pub fn show() {
    log::set_logger(&Terminal).expect("this is the only logger");
    log::set_max_level(LevelFilter::Info);
}
