//! A tile's picture, and the transforms that place it as Tiled does.

use glam::{Affine2, IVec2, Mat2, UVec2, Vec2, vec2};

#[derive(Clone, Debug)]
pub struct Tile {
    /// An index into the level's `images`.
    pub image: usize,
    /// The top left of the tile's part of the image, in pixels.
    pub corner: UVec2,
    /// In pixels.
    pub size: UVec2,
    /// The tileset's drawing offset, in pixels.
    pub offset: Vec2,
    /// On a tile layer it is scaled to the cell.
    pub fits_grid: bool,
    /// When it is scaled, it is not stretched.
    pub keeps_aspect: bool,
    /// Empty for a still tile.
    pub frames: Vec<AnimationFrame>,
}

#[derive(Clone, Copy, Debug)]
pub struct AnimationFrame {
    /// An index into the level's `tiles`.
    pub tile: usize,
    pub milliseconds: u32,
}

/// Tiled's three flips. The diagonal one is applied first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flips {
    pub diagonal: bool,
    pub horizontal: bool,
    pub vertical: bool,
}

/// A cell of a tile layer that holds a tile.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// Its column and row.
    pub at: IVec2,
    /// An index into the level's `tiles`.
    pub tile: u32,
    pub flips: Flips,
}

/// A tile, and where to draw it.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// An index into the level's `tiles`.
    pub tile: usize,
    /// From the unit square of the tile's picture.
    pub transform: Affine2,
}

impl Tile {
    /// From the unit square to pixels, for the tile drawn `size` large with its bottom left corner at the origin.
    pub(super) fn transform_at_size(&self, size: Vec2, flips: Flips) -> Affine2 {
        let mut scale = size / self.size.as_vec2();
        if self.keeps_aspect {
            scale = Vec2::splat(scale.min_element());
        }
        let transpose = flips.transpose_matrix();
        let matrix = flips.mirror_matrix() * transpose * Mat2::from_diagonal(self.size.as_vec2() * scale);
        let center = transpose * size * vec2(0.5, -0.5) + self.offset * scale;
        let translation = center - matrix * Vec2::splat(0.5);
        Affine2::from_mat2_translation(matrix, translation)
    }

    /// From the unit square to tiles, relative to the cell's layer.
    pub(super) fn transform_in_cell(&self, cell: Cell, cell_pixels: Vec2, pixels_per_tile: f32) -> Affine2 {
        let size = if self.fits_grid {
            cell_pixels
        } else {
            self.size.as_vec2()
        };
        let bottom_left = (cell.at + IVec2::Y).as_vec2() * cell_pixels;
        let in_pixels = self.transform_at_size(size, cell.flips);
        let matrix = in_pixels.matrix2 / pixels_per_tile;
        let translation = (bottom_left + in_pixels.translation) / pixels_per_tile;
        Affine2::from_mat2_translation(matrix, translation)
    }

    /// The tile that its looping animation shows at a time. `None` if it has no animation.
    pub(super) fn frame_at(&self, seconds: f64) -> Option<usize> {
        let loop_milliseconds: u64 = self.frames.iter().map(|frame| u64::from(frame.milliseconds)).sum();
        let now = (seconds * 1000.0) as u64 % loop_milliseconds.max(1);
        let mut frame_end = 0;
        for frame in &self.frames {
            frame_end += u64::from(frame.milliseconds);
            if now < frame_end {
                return Some(frame.tile);
            }
        }
        None
    }
}

impl Flips {
    /// The diagonal flip, which swaps x and y.
    fn transpose_matrix(self) -> Mat2 {
        if self.diagonal {
            Mat2::from_cols(Vec2::Y, Vec2::X)
        } else {
            Mat2::IDENTITY
        }
    }

    /// The horizontal and vertical flips.
    fn mirror_matrix(self) -> Mat2 {
        let x = if self.horizontal { -1.0 } else { 1.0 };
        let y = if self.vertical { -1.0 } else { 1.0 };
        Mat2::from_diagonal(vec2(x, y))
    }
}

impl Stamp {
    /// The same tile, with `transform` applied after its own.
    pub(super) fn transformed(self, transform: Affine2) -> Self {
        Self {
            tile: self.tile,
            transform: transform * self.transform,
        }
    }
}
