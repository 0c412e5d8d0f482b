//! Messages for the person at the terminal.

/// As `eprintln!`, which would panic once nothing reads standard error, as after `2>&1 | head -1`.
macro_rules! notice {
    ($($message:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

pub(crate) use notice;
