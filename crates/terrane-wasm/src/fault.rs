//! Refusals, and the JSON in which everything crosses the boundary.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use terrane::Error;
use wasm_bindgen::JsValue;

pub(crate) type Result<T> = std::result::Result<T, Fault>;

/// A refusal, which becomes a `TerraneError`.
#[derive(Debug, Serialize)]
pub struct Fault {
    code: Code,
    message: String,
    line: Option<usize>,
}

/// `ErrorCode` in the package documents each.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Code {
    Options,
    Generate,
    Rules,
    #[serde(rename = "code")]
    Share,
    Format,
    Render,
    Edit,
}

impl Code {
    pub fn because(self, why: impl Display) -> Fault {
        Fault { code: self, message: why.to_string(), line: None }
    }
}

impl Fault {
    /// The same, naming the option at fault.
    pub(crate) fn about(self, option: &str) -> Self {
        Self { message: format!("{option}: {}", self.message), ..self }
    }
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        let error = error.into();
        let code = match &error {
            Error::Rules(source) => {
                return Self { line: Some(source.line), ..Code::Rules.because(&error) };
            }
            Error::Code(_) => Code::Share,
            Error::Format(_) | Error::Extension | Error::Io(_) => Code::Format,
            Error::Picture(_) => Code::Render,
            #[cfg(feature = "tools")]
            Error::Render(_) => Code::Render,
            Error::Edit(_) => Code::Edit,
            _ => Code::Generate,
        };
        code.because(error)
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        to_json(&fault).into()
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what crosses the boundary is plain data")
}

/// Reads options. Going by way of a [`Value`] keeps places in the JSON, which the user never
/// wrote, out of the message.
pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    from_value(serde_json::from_str(json).map_err(|error| Code::Options.because(error))?)
}

pub(crate) fn from_value<T: DeserializeOwned>(value: Value) -> Result<T> {
    let explain = |error: serde_json::Error| terrane_core::source::explain(&error.to_string());
    T::deserialize(value).map_err(|error| Code::Options.because(explain(error)))
}
