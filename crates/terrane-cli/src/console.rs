//! Results go to standard output and messages to standard error, coloured only on a terminal.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use crate::Failure;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

static CLOSED: AtomicBool = AtomicBool::new(false);

/// Prints a result. A reader that has gone, as `head` does, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    let text = for_stream(text, AutoStream::choice(&io::stdout()));
    let mut out = AutoStream::always(io::stdout().lock());
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            CLOSED.store(true, Ordering::Relaxed)
        }
        Err(error) => return Err(Failure::refused(format_args!("standard output: {error}"))),
        Ok(()) => {}
    }
    Ok(())
}

/// Whether nobody reads the results any more.
pub fn is_closed() -> bool {
    CLOSED.load(Ordering::Relaxed)
}

/// Prints a message. If that fails there is nowhere left to say so.
pub fn say(message: &str) {
    let text = for_stream(&format!("{message}\n"), AutoStream::choice(&io::stderr()));
    let _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
}

/// Styles are stripped ahead of writing, which makes one write of many.
fn for_stream(text: &str, colours: ColorChoice) -> String {
    match colours {
        ColorChoice::Never => anstream::adapter::strip_str(text).to_string(),
        _ => text.to_owned(),
    }
}

/// Whether results go to a terminal that shows colours.
pub fn shows_colours() -> bool {
    io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// `value` as one line of JSON.
pub fn json_line(value: &impl Serialize) -> String {
    let text = serde_json::to_string(value).expect("results are plain data");
    // JSON escapes only the low control characters, and terminals obey the high ones too.
    escape(&text, |letter| format!("\\u{:04x}", u32::from(letter))) + "\n"
}

/// Text from a user's file or command line, with nothing that a terminal would obey.
pub fn plain(text: impl Display) -> String {
    escape(&text.to_string(), |letter| letter.escape_default().to_string())
}

fn escape(text: &str, spell: fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() { safe += &spell(letter) } else { safe.push(letter) }
    }
    safe
}
