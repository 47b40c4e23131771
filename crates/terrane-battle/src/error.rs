//! Why no map was made.

use crate::{Settings, Size, Symmetry};

/// Why no map was made, and what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum GenerateError {
    #[error(
        "size {0} is too small: separate bases and their deposits need at least {least} cells a side",
        least = Size::MIN_SIDE
    )]
    TooSmall(Size),
    #[error("size {0} is too large: a side has at most {most} cells", most = Size::MAX_SIDE)]
    TooLarge(Size),
    #[error("a battle map has 2, 4, 6 or 8 players, not {0}")]
    Players(u8),
    #[error(
        "the quadrants style has four players; for {0}, use the style highlands, lakes, canyons or plains"
    )]
    QuadrantsPlayers(u8),
    #[error(
        "the quadrants style has no symmetry; for {0}, use the style highlands, lakes, canyons or plains"
    )]
    QuadrantsSymmetry(Symmetry),
    #[error(
        "{0} players need at least {least} cells a side; use a larger size, or 2 or 4 players",
        least = Settings::CROWD_SIDE
    )]
    Crowded(u8),
    #[error("{0}")]
    Faction(String),
    #[error(
        "no map of these settings meets the rule `{rule}` ({detail}); use a larger size or fewer players, or ask less in the rules"
    )]
    Unmet { rule: &'static str, detail: String },
}
