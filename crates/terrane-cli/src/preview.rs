//! A small coloured picture of a map for the terminal.

use std::env;
use std::fmt::Write;

use clap::builder::styling::{Ansi256Color, Color, Reset, RgbColor, Style};
use terrane::Document;

/// The most characters across.
const COLUMNS: u32 = 72;
/// The most lines. Each shows two rows of pixels.
const LINES: u32 = 20;

/// The lines of the preview; none if the map cannot be drawn.
pub fn preview(document: &Document) -> String {
    let Ok(image) = document.minimap(COLUMNS, 2 * LINES) else { return String::new() };
    let true_colour =
        env::var("COLORTERM").is_ok_and(|each| each == "truecolor" || each == "24bit");
    let colour = |&[red, green, blue, _]: &[u8; 4]| match true_colour {
        true => Color::from(RgbColor(red, green, blue)),
        false => Ansi256Color(16 + 36 * step(red) + 6 * step(green) + step(blue)).into(),
    };
    let (width, mut text) = (image.width() as usize, String::new());
    for rows in image.pixels().chunks(2 * width) {
        let (upper, lower) = rows.split_at(width);
        for (x, pixel) in upper.iter().enumerate() {
            let style =
                Style::new().fg_color(Some(colour(pixel))).bg_color(lower.get(x).map(colour));
            let _ = write!(text, "{style}▀");
        }
        let _ = writeln!(text, "{Reset}");
    }
    text
}

/// The nearest of the six levels in the 256-colour palette's cube.
fn step(level: u8) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    (0..6).min_by_key(|&step| LEVELS[usize::from(step)].abs_diff(level)).unwrap_or(0)
}
