//! A JSON object split into its fields, each still unparsed. A document's keys come in any
//! order, yet its kind decides how to read the rest, and its rules how to read the tiles.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use terrane_core::source;

use crate::{FormatError, Limit};

/// The fields that grow with the map. Their readers take less memory than their text does.
const BULK: [&str; 3] = ["tiles", "layers", "reaches"];
/// Far more fields than any document has.
const MOST_FIELDS: usize = 256;

pub(crate) struct Fields<'a> {
    text: &'a [u8],
    entries: Vec<(String, &'a RawValue)>,
}

impl<'a> Fields<'a> {
    /// Checks the syntax of `text` and the size of its metadata, and allocates next to nothing.
    pub fn split(text: &'a [u8]) -> Result<Self, FormatError> {
        let mut fields = Self { text, entries: Vec::new() };
        let mut parser = serde_json::Deserializer::from_slice(text);
        match parser.deserialize_map(&mut fields).and_then(|()| parser.end()) {
            Err(error) if error.is_eof() => Err(FormatError::Truncated { length: text.len() }),
            Err(error) => Err(fields.locate(None, &error)),
            Ok(()) => {
                let metadata = fields.entries.iter().filter(|(key, _)| !BULK.contains(&&**key));
                let lengths = metadata.map(|(key, value)| (key.len() + value.get().len()) as u64);
                Limit::Metadata.admit(lengths.sum())?;
                Ok(fields)
            }
        }
    }

    /// Refuses any key that is in none of the `known` lists, and offers the likeliest.
    pub fn allow_only(&self, known: &[&[&str]]) -> Result<(), FormatError> {
        let known = known.iter().flat_map(|keys| keys.iter().copied());
        match self.entries.iter().find(|(key, _)| !known.clone().any(|each| each == key)) {
            Some((key, value)) => {
                let (line, column) = self.position(self.offset(value));
                let message = source::unknown("key", key, known);
                Err(FormatError::Malformed { line, column, message })
            }
            None => Ok(()),
        }
    }

    /// Reads the struct `T` from the fields that it names.
    pub fn read<T: Deserialize<'a>>(&self) -> Result<T, FormatError> {
        let (keys, current) = (keys_of::<T>(), Cell::new(None));
        let mut wanted = self.entries.iter().filter(|(key, _)| keys.contains(&&**key));
        let entries = std::iter::from_fn(|| {
            current.set(wanted.next());
            current.get().map(|(key, value)| (&**key, *value))
        });
        T::deserialize(MapDeserializer::new(entries))
            .map_err(|error| self.locate(current.get(), &error))
    }

    /// Reads the field `key`.
    pub fn get<T: Deserialize<'a>>(&self, key: &'static str) -> Result<T, FormatError> {
        self.get_with(key, PhantomData)
    }

    /// Reads the field `key` through `reader`.
    pub fn get_with<S: DeserializeSeed<'a>>(
        &self,
        key: &'static str,
        reader: S,
    ) -> Result<S::Value, FormatError> {
        let entry = self.entries.iter().find(|entry| entry.0 == key);
        let value = entry.ok_or_else(|| de::Error::missing_field(key));
        value.and_then(|entry| reader.deserialize(entry.1)).map_err(|why| self.locate(entry, &why))
    }

    /// Places an `error` that arose in `entry`, or in no field at all, in the whole text.
    fn locate(
        &self,
        entry: Option<&(String, &RawValue)>,
        error: &serde_json::Error,
    ) -> FormatError {
        let (line, column) = self.position(entry.map_or(0, |entry| self.offset(entry.1)));
        let (line, column) = match error.line() {
            0 | 1 => (line, column + error.column().saturating_sub(1)),
            later => (line + later - 1, error.column()),
        };
        let (text, place) =
            (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        let cause = source::explain(text.strip_suffix(&place).unwrap_or(&text));
        let message = match entry {
            Some((key, _)) => format!("in `{key}`: {cause}"),
            None => cause,
        };
        FormatError::Malformed { line, column, message }
    }

    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The line and column of a byte, counted from 1.
    fn position(&self, offset: usize) -> (usize, usize) {
        let lines = self.text[..offset].split(|&byte| byte == b'\n');
        lines.fold((0, 0), |(count, _), line| (count + 1, line.len() + 1))
    }
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            if self.entries.iter().any(|entry| entry.0 == key) {
                return Err(de::Error::custom(format!("the key `{key}` appears twice")));
            }
            if self.entries.len() == MOST_FIELDS {
                return Err(de::Error::custom("there are too many keys for a map's document"));
            }
            self.entries.push((key, map.next_value()?));
        }
        Ok(())
    }
}

/// The keys of the struct `T`, which its derived reader announces before it reads anything.
pub(crate) fn keys_of<'a, T: Deserialize<'a>>() -> &'static [&'static str] {
    struct Listener<'k>(&'k mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for Listener<'_> {
        type Error = de::value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(de::Error::custom(""))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &'static str,
            keys: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = keys;
            self.deserialize_any(visitor)
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut keys: &[&str] = &[];
    let _ = T::deserialize(Listener(&mut keys));
    keys
}
