//! Pictures of documents.

use std::fmt::Display;
use std::str::FromStr;

use strum::VariantArray;
use terrane_core::{setting, source};
use terrane_render::{Image, Viewport, battle, world};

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
    /// let overlays = vec!["room".into()];
    /// let picture = Picture { zoom: Some(8.0), overlays, ..Picture::default() };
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
        Ok(match self {
            Self::World(map) => {
                let view = picture.view(&map.grid, world::extent(map), world::default_zoom(map));
                world::draw(map, &view, &picture.world_style()?)?
            }
            Self::Battle(map) => {
                let extent = (map.grid.width().into(), map.grid.height().into());
                let view = picture.view(&map.grid, extent, battle::viewport(&map.grid).zoom);
                battle::draw(map, &view, &picture.battle_overlays()?)?
            }
        })
    }

    /// The whole map in flat colours, as large as fits in `width` × `height` pixels.
    pub fn minimap(&self, width: u32, height: u32) -> Result<Image, Error> {
        self.validate().map_err(FormatError::from)?;
        Ok(match self {
            Self::World(map) => world::minimap(map, width, height)?,
            Self::Battle(map) => {
                let (columns, rows) = (u64::from(map.grid.width()), u64::from(map.grid.height()));
                let fitting = |pixels: u32, cells| u64::from(pixels) * columns.max(rows) / cells;
                battle::thumbnail(map, fitting(width, columns).min(fitting(height, rows)) as u32)?
            }
        })
    }
}

impl Picture {
    /// The names of the overlays for maps of `kind`.
    pub fn overlay_names(kind: Kind) -> Vec<String> {
        match kind {
            Kind::World => setting::names::<world::Overlay>(),
            Kind::Battle => setting::names::<battle::Overlay>(),
        }
    }

    /// Refuses what no map of `kind` can show, without needing the map.
    pub fn validate(&self, kind: Kind) -> Result<(), Error> {
        if let Some(zoom) = self.zoom.filter(|zoom| !(zoom.is_finite() && *zoom > 0.0)) {
            return Err(Error::Picture(format!("a zoom is a number above 0, not {zoom}")));
        }
        match kind {
            Kind::World => self.world_style().map(drop),
            Kind::Battle => self.battle_overlays().map(drop),
        }
    }

    fn world_style(&self) -> Result<world::Style, Error> {
        let overlay = match self.parse_overlays()?[..] {
            [] => world::Overlay::default(),
            [overlay] => overlay,
            _ => return Err(Error::Picture("a world shows one overlay at a time".into())),
        };
        Ok(world::Style { overlay, grid_lines: self.grid_lines, labels: self.labels })
    }

    fn battle_overlays(&self) -> Result<Vec<battle::Overlay>, Error> {
        if self.grid_lines {
            return Err(Error::Picture("only worlds have grid lines".into()));
        }
        self.parse_overlays()
    }

    fn parse_overlays<T: Display + FromStr + VariantArray>(&self) -> Result<Vec<T>, Error> {
        let names = setting::names::<T>();
        let unknown = |name| source::unknown("overlay", name, names.iter().map(String::as_str));
        let asked = self.overlays.iter().map(|name| name.trim());
        asked.map(|name| name.parse().map_err(|_| Error::Picture(unknown(name)))).collect()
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
