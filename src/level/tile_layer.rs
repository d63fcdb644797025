//! Reads the cells of a tile layer.

use glam::{IVec2, ivec2};
use tiled::{ChunkData, LayerTile, RenderOrder, TileLayer};

use super::collision::LayerCollision;
use super::context::LoadContext;
use super::layer_settings::LayerSettings;
use super::painted::{CellRole, PaintedLayer};
use super::problem::Problem;
use super::tile::{Cell, Flips};
use super::vocabulary::CollisionProperties;
use crate::slices::pause;

const CELLS_BETWEEN_PAUSES: usize = 500;

/// A rectangle of cells. A finite layer is one chunk, and an infinite layer has any number.
struct Chunk {
    corner: IVec2,
    size: IVec2,
}

impl Chunk {
    /// Row by row.
    fn positions(&self) -> impl Iterator<Item = IVec2> {
        let width = self.size.x;
        let count = width * self.size.y;
        (0..count).map(move |index| self.corner + ivec2(index % width, index / width))
    }
}

/// Returns the cells that the layer draws, in drawing order, and adds its collision and its things to the context.
///
/// A layer that `scrolls` has parallax or drift, so it is only drawn.
pub async fn read_tile_layer(
    context: &mut LoadContext<'_>,
    layer: &TileLayer<'_>,
    render_order: RenderOrder,
    name: &str,
    settings: &LayerSettings<'_>,
    collision_properties: &CollisionProperties,
    scrolls: bool,
) -> Result<Vec<Cell>, Problem> {
    let mut cells = Vec::new();
    let mut collision = LayerCollision::new(collision_properties, settings.offset);
    let mut painted = PaintedLayer::new(settings, scrolls);
    for chunk in chunks_of(layer) {
        for at in chunk.positions() {
            let Some(source) = layer.get_tile(at.x, at.y) else {
                continue;
            };
            let cell = read_cell(context, at, &source, name)?;
            if cells.len() % CELLS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
            let role = painted.add_cell(context, cell, &source)?;
            if role == CellRole::Ordinary && !scrolls {
                collision.add_cell(context, cell, &source)?;
            }
            if role != CellRole::Replaced {
                cells.push(cell);
            }
        }
    }
    let is_solid = collision.has_shapes();
    collision.finish(context)?;
    painted.finish(context)?;

    if is_solid && !settings.visible && collision_properties.collision.is_none() {
        let fault = "it is hidden but still solid; set its `collision` to shapes if you mean that, or to none";
        context.report.warn_of(name, fault);
    }
    sort_for_drawing(&mut cells, render_order);
    Ok(cells)
}

fn chunks_of(layer: &TileLayer) -> Vec<Chunk> {
    match layer {
        TileLayer::Finite(layer) => vec![Chunk {
            corner: IVec2::ZERO,
            size: ivec2(layer.width() as i32, layer.height() as i32),
        }],
        TileLayer::Infinite(layer) => {
            let size = ivec2(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            let mut chunks = Vec::new();
            for (column_and_row, _) in layer.chunks() {
                let corner = IVec2::from(column_and_row) * size;
                chunks.push(Chunk { corner, size });
            }
            // The tiled crate keeps chunks in a hash map, and a level must be the same on every run.
            chunks.sort_by_key(|chunk| (chunk.corner.y, chunk.corner.x));
            chunks
        }
    }
}

fn read_cell(context: &mut LoadContext, at: IVec2, source: &LayerTile, layer_name: &str) -> Result<Cell, Problem> {
    let tileset = source.get_tileset();
    let id = source.id();
    let Some(tile) = context.cache.load_tile(tileset, id, &mut context.reader)? else {
        return Err(context.report.fatal(format!(
            "{layer_name}: the cell at {},{} holds tile {id} of \"{}\", which has no such tile",
            at.x, at.y, tileset.name
        )));
    };
    Ok(Cell {
        at,
        tile: tile as u32,
        flips: Flips {
            diagonal: source.flip_d,
            horizontal: source.flip_h,
            vertical: source.flip_v,
        },
    })
}

fn sort_for_drawing(cells: &mut [Cell], render_order: RenderOrder) {
    let direction = match render_order {
        RenderOrder::RightDown => ivec2(1, 1),
        RenderOrder::RightUp => ivec2(1, -1),
        RenderOrder::LeftDown => ivec2(-1, 1),
        RenderOrder::LeftUp => ivec2(-1, -1),
    };
    cells.sort_by_key(|cell| (cell.at.y * direction.y, cell.at.x * direction.x));
}
