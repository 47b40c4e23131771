//! A finished picture.

/// Why a picture was not made.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    /// The picture would be empty, or larger than [`Image::MAX_PIXELS`].
    #[error(
        "a picture of {width} × {height} pixels cannot be made; it must have from 1 to {} pixels",
        Image::MAX_PIXELS
    )]
    Size {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
    /// The viewport's zoom is not positive, or it lies absurdly far from the map.
    #[error("a viewport needs a zoom above 0, and edges within 10¹² tiles and pixels of the map")]
    Viewport,
    /// The PNG encoder failed.
    #[error(transparent)]
    Png(#[from] png::EncodingError),
}

/// Opaque sRGB pixels, row by row from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Image {
    /// The most pixels in one picture.
    pub const MAX_PIXELS: u64 = 1 << 27;

    /// A black picture.
    pub fn new(width: u32, height: u32) -> Result<Self, RenderError> {
        let count = Self::check_size(width, height)?;
        Ok(Self { width, height, pixels: vec![[0, 0, 0, 255]; count] })
    }

    /// The number of pixels, if a picture may have that many.
    pub(crate) fn check_size(width: u32, height: u32) -> Result<usize, RenderError> {
        let count = u64::from(width) * u64::from(height);
        let allowed = (1..=Self::MAX_PIXELS).contains(&count);
        allowed.then_some(count as usize).ok_or(RenderError::Size { width, height })
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and an alpha of 255, as a canvas or a texture takes them.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// The pixels, to draw on.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        &mut self.pixels
    }

    /// The picture as a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        // Choosing a filter for each row takes longer than all the rest, and saves little.
        encoder.set_filter(png::Filter::Sub);
        let rgb: Vec<[u8; 3]> = self.pixels.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(rgb.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}
