//! Share codes: a request in one short string.
//!
//! In every model, a code begins with its kind's letter and the model's number, and ends with
//! a checksum. Between them come a hash of any custom rules, the settings and the seed.

mod bits;
mod settings;
mod text;

use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use crate::document::model_of;
use crate::{Error, Fingerprint, Kind, Plan, Request, Seed};
use bits::{Reader, Writer};

/// How much of the rules' fingerprint a code holds.
const RULES_BITS: u32 = 32;

/// A model, a seed and settings in one string, such as `W1400-6NT7R-X9G`. Reading it forgives
/// letter case, spaces, dashes and look-alike letters, and a checksum catches the rest.
///
/// ```
/// use terrane::{Request, ShareCode};
///
/// let request = Request::world(7, Default::default());
/// let typed = request.code().unwrap().to_string().to_lowercase().replace('-', " ");
/// assert_eq!(typed.parse::<ShareCode>()?.request(None)?, request);
/// # Ok::<(), terrane::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCode {
    kind: Kind,
    /// Without the checksum.
    symbols: Vec<u8>,
}

/// Why a share code gives no request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum CodeError {
    #[error("a share code has only letters, digits and dashes, not {0:?}")]
    Character(char),
    #[error("this share code fails its checksum; look for a wrong, missing or extra character")]
    Mistyped,
    #[error("this share code asks for something that this release lacks; update Terrane")]
    Unknown,
    #[error(
        "this share code is for the model {found}, and this release has {current}, which would make \
         another map; use a release with that model, or ask for the saved file"
    )]
    Model { found: String, current: &'static str },
    #[error("this share code was made with custom rules, and needs the same rules file")]
    RulesMissing,
    #[error("this share code was made with other custom rules than these")]
    RulesDiffer,
    #[error("this share code was made with the built-in rules, and these differ; leave them out")]
    RulesUnwanted,
}

impl ShareCode {
    pub(crate) fn of(request: &Request) -> Option<Self> {
        let (kind, mut out) = (request.kind(), Writer::default());
        let model = model_of(kind).rsplit('-').next()?.parse().ok()?;
        out.number(5, letter(kind))?.open_number(model)?;
        out.optional(RULES_BITS, request.plan.custom_rules().map(short))?;
        match &request.plan {
            Plan::World(asked, rules) => settings::write_world(&mut out, asked, rules)?,
            Plan::Battle(asked, rules) => settings::write_battle(&mut out, asked, rules)?,
        }
        // The seed comes last, where its leading zeros take no room.
        out.number(u64::BITS, request.seed.0)?;
        Some(Self { kind, symbols: out.finish() })
    }

    /// The kind of map that it makes.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The request. If the code was made with custom rules, `rules` must be their TOML; its
    /// comments and layout may differ.
    pub fn request(&self, rules: Option<&str>) -> Result<Request, Error> {
        let (mut code, current) = (Reader::new(&self.symbols[1..]), model_of(self.kind));
        let found = format!("{}-{}", self.kind, code.open_number().ok_or(CodeError::Unknown)?);
        if found != current {
            return Err(CodeError::Model { found, current }.into());
        }
        let mut request = match self.kind {
            Kind::World => Request::world(0, Default::default()),
            Kind::Battle => Request::battle(0, Default::default()),
        };
        if let Some(toml) = rules {
            request = request.with_rules(toml)?;
        }
        match (code.optional(RULES_BITS), request.plan.custom_rules().map(short)) {
            (wanted, given) if wanted == given => Ok(()),
            (None, _) => Err(CodeError::RulesUnwanted),
            (Some(_), _) if rules.is_none() => Err(CodeError::RulesMissing),
            (Some(_), _) => Err(CodeError::RulesDiffer),
        }?;
        let read = match &mut request.plan {
            Plan::World(asked, rules) => {
                settings::read_world(&mut code, rules).map(|it| *asked = it)
            }
            Plan::Battle(asked, rules) => {
                settings::read_battle(&mut code, rules).map(|it| *asked = it)
            }
        };
        request.seed = Seed(code.number(u64::BITS));
        // Writing it again shows that no part of the code was passed over.
        let whole = read.is_some() && Self::of(&request).as_ref() == Some(self);
        if whole { Ok(request) } else { Err(CodeError::Unknown.into()) }
    }
}

/// The symbol that codes of `kind` begin with.
fn letter(kind: Kind) -> u8 {
    let letter = match kind {
        Kind::World => 'W',
        Kind::Battle => 'B',
    };
    text::symbol(letter).expect("both are in the alphabet")
}

fn short(Fingerprint([a, b, c, d, ..]): Fingerprint) -> u64 {
    u32::from_le_bytes([a, b, c, d]).into()
}

impl FromStr for ShareCode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let symbols = text::read(typed)?;
        let kind = Kind::VARIANTS.iter().find(|&&kind| letter(kind) == symbols[0]);
        Ok(Self { kind: *kind.ok_or(CodeError::Unknown)?, symbols })
    }
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&text::write(&self.symbols))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(build: impl FnOnce(&mut Writer) -> Option<&mut Writer>) -> Result<Request, Error> {
        let mut out = Writer::default();
        build(&mut out).unwrap();
        text::write(&out.finish()).parse::<ShareCode>()?.request(None)
    }

    #[test]
    fn another_model_is_refused_by_name() {
        let error = code(|out| out.number(5, letter(Kind::World))?.open_number(4321)).unwrap_err();
        assert!(error.to_string().contains("for the model world-4321"), "{error}");
    }

    #[test]
    fn a_later_kind_or_extra_symbols_are_not_misread() {
        assert!(matches!(code(|out| out.number(5, 1_u8)), Err(Error::Code(CodeError::Unknown))));
        let mut longer = Request::world(u64::MAX, Default::default()).code().unwrap();
        longer.symbols.push(1);
        assert!(matches!(longer.request(None), Err(Error::Code(CodeError::Unknown))));
    }
}
