//! Pictures of documents.

use std::fmt::Display;
use std::str::FromStr;

use strum::VariantArray;
use terrane_core::{setting, source};
use terrane_render::{Image, Viewport, world};

use crate::{Document, Error, FormatError, Grid, Kind, Picture};

/// Unless a zoom is given, a viewport is drawn this many pixels along its longer side,
const CLOSE_UP_PIXELS: f64 = 2048.0;
/// or at this many pixels per tile if that is less.
const CLOSE_UP_ZOOM: f64 = 128.0;

impl Document {
    /// Draws the map.
    ///
    /// ```
    /// use terrane::{Document, Picture};
    ///
    /// let picture = Picture { zoom: Some(8.0), overlay: Some("room".into()), ..Picture::default() };
    /// let png = Document::fixed().draw(&picture)?.to_png()?;
    /// assert!(png.starts_with(b"\x89PNG"));
    /// # Ok::<(), terrane::Error>(())
    /// ```
    pub fn draw(&self, picture: &Picture) -> Result<Image, Error> {
        picture.validate(self.kind())?;
        if let Some(side) = picture.minimap {
            return self.minimap(side, side);
        }
        self.validate().map_err(FormatError::from)?;
        let Picture { grid_lines, labels, .. } = *picture;
        Ok(match self {
            Self::World(map) => {
                let view = picture.view(&map.grid, world::extent(map), world::default_zoom(map));
                let style = world::Style { overlay: picture.overlay()?, grid_lines, labels };
                world::draw(map, &view, &style)?
            }
            Self::Battle(_) => return Err(Error::Picture("battle maps have no picture".into())),
        })
    }

    /// The whole map in flat colours, as large as fits in `width` × `height` pixels.
    pub fn minimap(&self, width: u32, height: u32) -> Result<Image, Error> {
        self.validate().map_err(FormatError::from)?;
        Ok(match self {
            Self::World(map) => world::minimap(map, width, height)?,
            Self::Battle(_) => return Err(Error::Picture("battle maps have no picture".into())),
        })
    }
}

impl Picture {
    /// The names of the overlays for maps of `kind`.
    pub fn overlays(kind: Kind) -> Vec<String> {
        match kind {
            Kind::World => setting::names::<world::Overlay>(),
            Kind::Battle => Vec::new(),
        }
    }

    /// Refuses what no map of `kind` can show, without needing the map.
    pub fn validate(&self, kind: Kind) -> Result<(), Error> {
        if let Some(zoom) = self.zoom.filter(|zoom| !(zoom.is_finite() && *zoom > 0.0)) {
            return Err(Error::Picture(format!("a zoom is a number above 0, not {zoom}")));
        }
        match kind {
            Kind::World => self.overlay::<world::Overlay>().map(drop),
            Kind::Battle => Ok(()),
        }
    }

    fn overlay<T: Default + Display + FromStr + VariantArray>(&self) -> Result<T, Error> {
        let Some(name) = &self.overlay else { return Ok(T::default()) };
        name.trim().parse().map_err(|_| {
            let names = setting::names::<T>();
            Error::Picture(source::unknown("overlay", name, names.iter().map(String::as_str)))
        })
    }

    /// The window onto a map whose `grid` covers `extent` of the renderer's plane.
    fn view(&self, grid: &Grid, extent: (f64, f64), default_zoom: f64) -> Viewport {
        let Some(area) = self.viewport else {
            return Viewport::whole(extent, self.zoom.unwrap_or(default_zoom));
        };
        let across = extent.0 / f64::from(grid.width());
        let down = extent.1 / f64::from(grid.height());
        let size = (f64::from(area.width) * across, f64::from(area.height) * down);
        let close_up = (CLOSE_UP_PIXELS / size.0.max(size.1)).min(CLOSE_UP_ZOOM);
        Viewport {
            left: f64::from(area.x) * across,
            top: f64::from(area.y) * down,
            ..Viewport::whole(size, self.zoom.unwrap_or(close_up))
        }
    }
}
