//! A battle map's layers as arrays of numbers, with the legends that name them.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;
use terrane_battle::{BattleMap, Deposit, Fluid, Layers, Rules, Size, Surface};
use terrane_core::source::{self, Invalid};
use terrane_core::{Layer, Warning};

/// The code of the warning that [`reconcile`] gives.
const LAYERS_RECONCILED: &str = "LAYERS_RECONCILED";

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct BattleLayers<'a> {
    legend: Legend,
    layers: Arrays<'a>,
}

/// What the numbers of three of the layers stand for.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Legend {
    surface: Vec<Surface>,
    fluid: Vec<Fluid>,
    /// `none`, and the resources of the rules.
    deposit: Vec<String>,
}

/// One number per cell, row by row from the north-west.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Layers"))]
#[serde(deny_unknown_fields)]
struct Arrays<'a> {
    /// The ground's level, from 0 to 40. A level is half a cell.
    #[serde(deserialize_with = "per_cell")]
    height: Cow<'a, [u8]>,
    /// The baseline against which a game measures digging; `height` in a fresh map.
    #[serde(deserialize_with = "per_cell")]
    original_height: Cow<'a, [u8]>,
    /// An index into `legend.surface`.
    #[serde(deserialize_with = "per_cell")]
    surface: Cow<'a, [u8]>,
    /// An index into `legend.fluid`.
    #[serde(deserialize_with = "per_cell")]
    fluid: Cow<'a, [u8]>,
    /// Levels of fluid above the ground.
    #[serde(deserialize_with = "per_cell")]
    depth: Cow<'a, [u8]>,
    /// An index into `legend.deposit`.
    #[serde(deserialize_with = "per_cell")]
    deposit: Cow<'a, [u8]>,
    /// How much the deposit holds.
    #[serde(deserialize_with = "per_cell")]
    amount: Cow<'a, [u16]>,
}

impl<'a> BattleLayers<'a> {
    pub fn of(map: &'a BattleMap) -> Self {
        let Layers { height, original_height, surface, fluid, depth, deposit, amount } =
            &map.layers;
        let legend = Legend {
            surface: Surface::VARIANTS.to_vec(),
            fluid: Fluid::VARIANTS.to_vec(),
            deposit: map.rules.deposit_legend().map(String::from).collect(),
        };
        let layers = Arrays {
            height: Cow::Borrowed(height),
            original_height: Cow::Borrowed(original_height),
            surface: surface.iter().map(|&surface| surface as u8).collect(),
            fluid: fluid.iter().map(|&fluid| fluid as u8).collect(),
            depth: Cow::Borrowed(depth),
            deposit: deposit.iter().map(|deposit| deposit.0).collect(),
            amount: Cow::Borrowed(amount),
        };
        Self { legend, layers }
    }

    /// The layers, read through the document's own legends, whatever their order.
    pub fn resolve(self, rules: &Rules) -> Result<Layers, Invalid> {
        let Self { legend, layers } = self;
        let deposit = |name: &String| match rules.deposit_legend().position(|each| each == name) {
            Some(index) => Ok(Deposit(index as u8)),
            None => {
                let message = source::unknown("resource", name, rules.deposit_legend());
                Err(Invalid::new("legend.deposit", message))
            }
        };
        let deposits = legend.deposit.iter().map(deposit).collect::<Result<Vec<_>, _>>()?;
        Ok(Layers {
            height: layers.height.into_owned().into(),
            original_height: layers.original_height.into_owned().into(),
            surface: look_up("surface", &layers.surface, &legend.surface)?,
            fluid: look_up("fluid", &layers.fluid, &legend.fluid)?,
            depth: layers.depth.into_owned().into(),
            deposit: look_up("deposit", &layers.deposit, &deposits)?,
            amount: layers.amount.into_owned().into(),
        })
    }
}

fn look_up<T: Copy>(name: &str, indices: &[u8], legend: &[T]) -> Result<Layer<T>, Invalid> {
    match indices.iter().position(|&index| usize::from(index) >= legend.len()) {
        Some(at) => {
            let message = format!("{} is not in the legend", indices[at]);
            Err(Invalid::new(format!("layers.{name}.{at}"), message))
        }
        None => Ok(indices.iter().map(|&index| legend[usize::from(index)]).collect()),
    }
}

/// Makes `depth` and `amount` follow `fluid` and `deposit`, for the program that edited only
/// those, and says so.
pub(super) fn reconcile(layers: &mut Layers) -> Option<Warning> {
    let mut changed = 0;
    for (&fluid, depth) in layers.fluid.iter().zip(&mut *layers.depth) {
        let fitting = if fluid == Fluid::None { 0 } else { 1.max(*depth) };
        changed += usize::from(std::mem::replace(depth, fitting) != fitting);
    }
    for (&deposit, amount) in layers.deposit.iter().zip(&mut *layers.amount) {
        changed += usize::from(deposit == Deposit::NONE && std::mem::take(amount) > 0);
    }
    (changed > 0).then(|| {
        let message = format!(
            "{changed} depths and amounts were changed to agree with `fluid` and `deposit`"
        );
        Warning::new(LAYERS_RECONCILED, message)
    })
}

/// Reads an array, and gives up as soon as it is longer than any map's.
fn per_cell<'de, 'a, D, T>(deserializer: D) -> Result<Cow<'a, [T]>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Clone,
{
    struct PerCell<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for PerCell<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of whole numbers, one per cell")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<Vec<T>, A::Error> {
            let mut values = Vec::new();
            while let Some(value) = numbers.next_element()? {
                if values.len() == Size::MAX_SIDE.pow(2) as usize {
                    return Err(de::Error::custom("a layer is longer than the largest map's"));
                }
                values.push(value);
            }
            Ok(values)
        }
    }

    deserializer.deserialize_seq(PerCell(PhantomData)).map(Cow::Owned)
}
