//! Symbols of five bits ⇄ text that survives being read aloud and typed again.

use super::CodeError;

/// Crockford's base 32, which leaves out I, L, O and U.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// What people type in place of a symbol: Latin look-alikes, then Cyrillic ones.
const LOOK_ALIKES: [(&str, &str); 2] = [("OILU", "011V"), ("АВЕЗКМНОРСТУХ", "ABE3KMH0PCTYX")];
const CHECK_SYMBOLS: usize = 4;
/// The largest prime that fits the check symbols. A remainder by it changes with any one
/// wrong symbol, and with any swap of neighbours.
const MODULUS: u32 = 1_048_573;
const GROUP: usize = 5;

pub(super) fn symbol(letter: char) -> Option<u8> {
    let meant = LOOK_ALIKES.iter().flat_map(|(typed, meant)| typed.chars().zip(meant.chars()));
    let letter = letter.to_uppercase().next()?;
    let letter = meant.into_iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
    ALPHABET.iter().position(|&each| char::from(each) == letter).map(|index| index as u8)
}

/// `symbols` and their checksum, in groups.
pub(super) fn write(symbols: &[u8]) -> String {
    let check = MODULUS - remainder(&[symbols, &[0; CHECK_SYMBOLS]].concat());
    let check = (0..CHECK_SYMBOLS).rev().map(|place| (check >> (5 * place) & 31) as u8);
    let letters: Vec<char> = symbols
        .iter()
        .copied()
        .chain(check)
        .map(|each| ALPHABET[usize::from(each)].into())
        .collect();
    let groups: Vec<String> = letters.chunks(GROUP).map(String::from_iter).collect();
    groups.join("-")
}

/// The symbols of `text`, less their checksum.
pub(super) fn read(text: &str) -> Result<Vec<u8>, CodeError> {
    // Chat programs and word processors change dashes, and add invisible characters.
    let is_filler = |letter: &char| {
        letter.is_whitespace()
            || matches!(letter, '-' | '_' | '\u{200b}'..='\u{2015}' | '−' | '\u{feff}')
    };
    let letters = text.chars().filter(|letter| !is_filler(letter));
    let symbols = letters.map(|letter| symbol(letter).ok_or(CodeError::Character(letter)));
    let mut symbols = symbols.collect::<Result<Vec<u8>, _>>()?;
    if symbols.len() <= CHECK_SYMBOLS || remainder(&symbols) != 0 {
        return Err(CodeError::Mistyped);
    }
    symbols.truncate(symbols.len() - CHECK_SYMBOLS);
    Ok(symbols)
}

/// It starts from 1 so that leading zeros count.
fn remainder(symbols: &[u8]) -> u32 {
    symbols.iter().fold(1, |rest, &symbol| (rest * 32 + u32::from(symbol)) % MODULUS)
}
