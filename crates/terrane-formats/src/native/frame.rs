//! The outside of a native file: a header, the packed content and a checksum.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::{FORMAT, FormatError, Limit};

/// As in PNG, the bytes round the name show up a transfer that took the file for text.
const MAGIC: &[u8; 12] = b"\x89TERRANE\r\n\x1a\n";
/// The part of [`MAGIC`] that survives a change of line ends.
const NAME_BYTES: usize = 8;
/// The magic, then the format and the packed and unpacked lengths.
const STATED_BYTES: usize = MAGIC.len() + 4 + 8 + 8;
/// The header has a checksum of its own, which tells a damaged version from a newer one, and a
/// damaged length from a short file. Its layout is therefore the same in every format.
const HEADER_BYTES: usize = STATED_BYTES + 4;
/// DEFLATE's effort, from 1 to 10.
const EFFORT: u8 = 1;

/// Whether `start` could be the first bytes of a native file.
pub fn begins(start: &[u8]) -> bool {
    start.iter().zip(&MAGIC[..NAME_BYTES]).all(|(byte, magic)| byte == magic)
}

pub(super) fn pack(content: &[u8]) -> Result<Vec<u8>, FormatError> {
    Limit::Unpacked.admit(content.len() as u64)?;
    let file = seal(FORMAT, &compress_to_vec(content, EFFORT), content.len() as u64);
    Limit::Packed.admit(file.len() as u64)?;
    Ok(file)
}

fn seal(format: u32, packed: &[u8], unpacked_length: u64) -> Vec<u8> {
    let mut file = Vec::with_capacity(HEADER_BYTES + packed.len() + blake3::OUT_LEN);
    file.extend(MAGIC);
    file.extend(format.to_le_bytes());
    file.extend((packed.len() as u64).to_le_bytes());
    file.extend(unpacked_length.to_le_bytes());
    file.extend(&blake3::hash(&file).as_bytes()[..HEADER_BYTES - STATED_BYTES]);
    file.extend(packed);
    file.extend(blake3::hash(&file).as_bytes());
    file
}

pub(super) fn unpack(file: &[u8]) -> Result<Vec<u8>, FormatError> {
    let truncated = || FormatError::Truncated { length: file.len() };
    if !begins(file) {
        return Err(FormatError::NotAMap);
    }
    Limit::Packed.admit(file.len() as u64)?;
    let (stated, check) = file.get(..HEADER_BYTES).ok_or_else(truncated)?.split_at(STATED_BYTES);
    if !stated.starts_with(MAGIC) {
        return Err(FormatError::Damaged("its line ends were changed, as if it were text"));
    }
    if !blake3::hash(stated).as_bytes().starts_with(check) {
        return Err(FormatError::Damaged("its header fails its checksum"));
    }
    let (format, lengths) = stated[MAGIC.len()..].split_at(4);
    let (packed_length, unpacked_length) = (number(&lengths[..8]), number(&lengths[8..]));
    if number(format) > FORMAT.into() {
        return Err(FormatError::Newer(number(format) as u32));
    }
    Limit::Packed.admit(packed_length)?;
    Limit::Unpacked.admit(unpacked_length)?;

    let body_length = HEADER_BYTES + packed_length as usize;
    let (body, checksum) = file.split_at_checked(body_length).ok_or_else(truncated)?;
    if checksum.len() < blake3::OUT_LEN {
        return Err(truncated());
    }
    if checksum.len() > blake3::OUT_LEN {
        return Err(FormatError::Damaged("there are extra bytes after its end"));
    }
    if blake3::hash(body) != *checksum {
        return Err(FormatError::Damaged("its content fails its checksum"));
    }
    // The buffer grows with what really unpacks, whatever the header says.
    match decompress_to_vec_with_limit(&body[HEADER_BYTES..], unpacked_length as usize) {
        Ok(content) if content.len() as u64 == unpacked_length => Ok(content),
        _ => Err(FormatError::Damaged("its content does not unpack to the stated length")),
    }
}

fn number(little_endian: &[u8]) -> u64 {
    little_endian.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_format_is_told_from_a_damaged_version() {
        assert!(matches!(unpack(&seal(2, b"", 0)), Err(FormatError::Newer(2))));
        let mut file = pack(b"content").unwrap();
        file[MAGIC.len()] = 2;
        assert!(matches!(unpack(&file), Err(FormatError::Damaged(_))));
    }

    #[test]
    fn content_over_the_limit_or_its_stated_length_is_never_unpacked() {
        let packed = compress_to_vec(&[0; 100_000], EFFORT);
        let over = seal(FORMAT, &packed, Limit::Unpacked.bytes() + 1);
        assert!(matches!(unpack(&over), Err(FormatError::TooLarge(Limit::Unpacked))));
        for stated in [10, 99_999, 100_001, Limit::Unpacked.bytes()] {
            assert!(matches!(unpack(&seal(FORMAT, &packed, stated)), Err(FormatError::Damaged(_))));
        }
        assert_eq!(unpack(&seal(FORMAT, &packed, 100_000)).unwrap(), [0; 100_000]);
    }
}
