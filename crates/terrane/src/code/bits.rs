//! Numbers ⇄ symbols of five bits, lowest bit first.

use strum::VariantArray;

const SYMBOL_BITS: usize = 5;

/// Each method gives `None` if its value does not fit.
#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub fn number(&mut self, width: u32, value: impl Into<u64>) -> Option<&mut Self> {
        let value = value.into();
        self.0.extend((0..width).map(|bit| value >> bit & 1 == 1));
        (value.checked_shr(width).unwrap_or(0) == 0).then_some(self)
    }

    /// One bit, and the number if there is one.
    pub fn optional(&mut self, width: u32, value: Option<impl Into<u64>>) -> Option<&mut Self> {
        self.number(1, value.is_some())?;
        match value {
            Some(value) => self.number(width, value),
            None => Some(self),
        }
    }

    /// A value's place among its type's.
    pub fn variant<T: VariantArray + PartialEq>(
        &mut self,
        width: u32,
        value: T,
    ) -> Option<&mut Self> {
        self.number(width, place(T::VARIANTS, &value)?)
    }

    /// Four bits a symbol, and a fifth that says whether more follow.
    pub fn open_number(&mut self, value: u32) -> Option<&mut Self> {
        self.number(4, value & 15)?.number(1, value > 15)?;
        if value > 15 { self.open_number(value >> 4) } else { Some(self) }
    }

    /// The symbols, less any zeros at the end, which a reader supplies again.
    pub fn finish(mut self) -> Vec<u8> {
        self.0.truncate(self.0.iter().rposition(|&bit| bit).map_or(0, |last| last + 1));
        let symbol = |bits: &[bool]| bits.iter().rfold(0, |sum, &bit| sum << 1 | u8::from(bit));
        self.0.chunks(SYMBOL_BITS).map(symbol).collect()
    }
}

pub(super) fn place<T: PartialEq>(all: &[T], value: &T) -> Option<u64> {
    all.iter().position(|each| each == value).map(|index| index as u64)
}

/// Reads what a [`Writer`] wrote, and zeros for ever after.
pub(super) struct Reader<'a> {
    symbols: &'a [u8],
    next: usize,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a [u8]) -> Self {
        Self { symbols, next: 0 }
    }

    pub fn number(&mut self, width: u32) -> u64 {
        (0..width).fold(0, |value, bit| {
            let symbol = self.symbols.get(self.next / SYMBOL_BITS).copied().unwrap_or(0);
            let set = symbol >> (self.next % SYMBOL_BITS) & 1;
            self.next += 1;
            value | u64::from(set) << bit
        })
    }

    pub fn optional(&mut self, width: u32) -> Option<u64> {
        (self.number(1) == 1).then(|| self.number(width))
    }

    pub fn variant<T: VariantArray + Copy>(&mut self, width: u32) -> Option<T> {
        T::VARIANTS.get(self.number(width) as usize).copied()
    }

    pub fn open_number(&mut self) -> Option<u32> {
        let mut value = 0;
        for shift in (0..u32::BITS).step_by(4) {
            value |= (self.number(4) as u32) << shift;
            if self.number(1) == 0 {
                return Some(value);
            }
        }
        None
    }
}
