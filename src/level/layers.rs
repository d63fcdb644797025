//! Walks the tree of layers, handing down what a group passes to its children.

use glam::{IVec2, Vec2, Vec4, ivec2, vec2};
use tiled::{ChunkData, LayerTile, LayerType, RenderOrder, TileLayer};

use super::build::Draft;
use super::problem::Problem;
use super::tiles::{Cell, Flips};
use super::vocabulary::{CLASSES, Collision, CollisionProperties, LayerProperties, Reading, rgba};
use super::{Content, Layer, Rgba, collision, limits, objects};

/// A layer's settings, combined with those of the groups round it.
#[derive(Clone)]
pub struct Inherited<'map> {
    pub offset: Vec2,
    pub parallax: Vec2,
    pub visible: bool,
    tint: Rgba,
    additive: bool,
    properties: Vec<&'map tiled::Properties>,
}

pub fn add_all(draft: &mut Draft, map: &tiled::Map) -> Result<(), Problem> {
    let (offset, parallax, tint) = (Vec2::ZERO, Vec2::ONE, Vec4::ONE);
    let root = Inherited {
        offset,
        parallax,
        visible: true,
        tint,
        additive: false,
        properties: Vec::new(),
    };
    map.layers().try_for_each(|layer| add(draft, &layer, &root))
}

fn add(draft: &mut Draft, layer: &tiled::Layer, parent: &Inherited) -> Result<(), Problem> {
    let name = format!("layer \"{}\"", layer.name);
    let own = Inherited {
        offset: parent.offset + vec2(layer.offset_x, layer.offset_y) / draft.cell_pixels.y,
        parallax: parent.parallax * vec2(layer.parallax_x, layer.parallax_y),
        visible: parent.visible && layer.visible,
        tint: parent.tint * layer.tint_color.map_or(Vec4::ONE, rgba) * Vec4::ONE.with_w(layer.opacity.clamp(0.0, 1.0)),
        additive: parent.additive || layer.blend_mode == "add",
        properties: [parent.properties.as_slice(), &[&layer.properties]].concat(),
    };
    if own.offset.abs().max(own.parallax.abs()).max_element() > limits::DISTANCE {
        let cause = format!(
            "{name}: its offset or parallax passes the limit of {}",
            limits::DISTANCE
        );
        return Err(Problem::error(&draft.report.map, cause));
    }
    if !["normal", "add"].contains(&layer.blend_mode.as_str()) {
        let mode = &layer.blend_mode;
        draft.report.warn(format!(
            "{name}: the blend mode \"{mode}\" is drawn as normal; use normal or add"
        ));
    }
    if let LayerType::Group(group) = layer.layer_type() {
        return group.layers().try_for_each(|child| add(draft, &child, &own));
    }

    let mut reading = Reading::new(&own.properties, &name, &mut draft.report);
    let (properties, mut solidity): (LayerProperties, CollisionProperties) = (reading.read(), reading.read());
    reading.finish();
    let scrolls = own.parallax != Vec2::ONE || properties.drift_x != 0.0;
    if scrolls
        && solidity
            .collision
            .replace(Collision::Off)
            .is_some_and(|asked| asked != Collision::Off)
    {
        draft.report.warn(format!(
            "{name}: a layer with parallax or drift never collides; remove `collision`"
        ));
    }
    warn_of_idle_settings(draft, layer, &name, solidity.collision);

    let content = match layer.layer_type() {
        LayerType::Tiles(tiles) => Some(add_cells(draft, &tiles, layer.map(), &name, &own, &solidity)?),
        LayerType::Objects(group) => Some(objects::add_layer(draft, &group, &own, scrolls)?),
        LayerType::Image(picture) => match &picture.image {
            Some(image) => {
                let image = draft.gathered.image(image, &mut draft.reader)?;
                if solidity.collision == Some(Collision::Pixels) {
                    collision::add_image(draft, image, own.offset, solidity.collision_color)?;
                }
                Some(Content::Image {
                    image,
                    repeat_x: picture.repeat_x,
                    repeat_y: picture.repeat_y,
                })
            }
            None => None,
        },
        LayerType::Group(_) => None,
    };
    if let Some(content) = content.filter(|_| own.visible) {
        let Inherited {
            offset,
            parallax,
            tint,
            additive,
            ..
        } = own;
        draft.layers.push(Layer {
            offset,
            parallax,
            tint,
            additive,
            properties,
            content,
        });
    }
    Ok(())
}

/// Settings that a designer may well expect to work, on a kind of layer where they do not.
fn warn_of_idle_settings(draft: &mut Draft, layer: &tiled::Layer, name: &str, collision: Option<Collision>) {
    let has = |property| layer.properties.contains_key(property);
    let asked = collision.filter(|&collision| collision != Collision::Off && has("collision"));
    let class = layer.user_type.trim().to_lowercase();
    let advice = match (layer.layer_type(), asked) {
        (LayerType::Objects(_), Some(_)) => "`collision` does nothing here; give the objects the class \"solid\"",
        (LayerType::Objects(_), _) if CLASSES.iter().any(|known| known.name == class) => {
            "its objects do not take its class; set the class on each of them"
        }
        (LayerType::Image(_), Some(Collision::Shapes | Collision::Cells)) => "an image collides only by its pixels",
        (LayerType::Image(image), Some(_)) if image.repeat_x || image.repeat_y => {
            "only the first copy of a repeated image collides"
        }
        _ if has("one_way") || has("friction") => "`one_way` and `friction` belong on a tile or a solid, not a layer",
        _ => return,
    };
    draft.report.warn(format!("{name}: {advice}"));
}

fn add_cells(
    draft: &mut Draft,
    layer: &TileLayer,
    map: &tiled::Map,
    name: &str,
    own: &Inherited,
    solidity: &CollisionProperties,
) -> Result<Content, Problem> {
    let mut cells = Vec::new();
    let mut shapes = collision::LayerShapes::new(solidity, own.offset);
    for (at, placed) in painted_cells(layer) {
        let tileset = placed.get_tileset();
        let Some(tile) = draft.gathered.tile(tileset, placed.id(), &mut draft.reader)? else {
            let cause = format!("tile {} of \"{}\", which has no such tile", placed.id(), tileset.name);
            return Err(Problem::error(
                &draft.report.map,
                format!("{name}: the cell at {},{} holds {cause}", at.x, at.y),
            ));
        };
        let flips = Flips {
            diagonal: placed.flip_d,
            horizontal: placed.flip_h,
            vertical: placed.flip_v,
        };
        let cell = Cell {
            at,
            tile: tile as u32,
            flips,
        };
        shapes.add(draft, cell, &placed)?;
        cells.push(cell);
    }
    if shapes.finish(draft)? && !own.visible && solidity.collision.is_none() {
        let fix = "set its `collision` to shapes if you mean that, or to none";
        draft.report.warn(format!("{name} is hidden but still solid; {fix}"));
    }
    let direction = match map.render_order {
        RenderOrder::RightDown => ivec2(1, 1),
        RenderOrder::RightUp => ivec2(1, -1),
        RenderOrder::LeftDown => ivec2(-1, 1),
        RenderOrder::LeftUp => ivec2(-1, -1),
    };
    cells.sort_by_key(|cell| (cell.at.y * direction.y, cell.at.x * direction.x));
    Ok(Content::Cells(cells))
}

/// The cells that hold a tile, row by row within each chunk, and in the same order on every run.
fn painted_cells<'map>(layer: &TileLayer<'map>) -> impl Iterator<Item = (IVec2, LayerTile<'map>)> {
    let mut blocks: Vec<(IVec2, IVec2)> = match layer {
        TileLayer::Finite(finite) => vec![(IVec2::ZERO, ivec2(finite.width() as i32, finite.height() as i32))],
        TileLayer::Infinite(infinite) => {
            let size = ivec2(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            infinite
                .chunks()
                .map(|(chunk, _)| (IVec2::from(chunk) * size, size))
                .collect()
        }
    };
    blocks.sort_by_key(|(corner, _)| (corner.y, corner.x));
    let positions = blocks.into_iter().flat_map(|(corner, size)| {
        (0..size.x * size.y).map(move |index| corner + ivec2(index % size.x, index / size.x))
    });
    positions.filter_map(|at| Some((at, layer.get_tile(at.x, at.y)?)))
}
