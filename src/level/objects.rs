//! Tiled's objects: where each one really is, and whether it is a thing, scenery, a label or only a path.

use glam::{Affine2, Vec2, vec2};
use tiled::{DrawOrder, ObjectAlignment, ObjectShape};

use super::build::Draft;
use super::collision::collision_shapes;
use super::layers::Inherited;
use super::problem::{Problem, near_miss};
use super::shape::{anchoring, outline_of};
use super::tiles::Flips;
use super::vocabulary::{CLASSES, Kind, Reading, SceneryProperties, TilesetProperties, rgba};
use super::{Content, Label, Object, Outline, Scenery, Stamp, limits};
use crate::geometry::{Place, Rect};

/// An object of the map, before the references between objects are followed.
pub struct Placed {
    pub object: Object,
    pub kind: Option<Kind>,
    /// In the world. A solid tile object has one for each of its collision shapes.
    pub outlines: Vec<Outline>,
    /// In the world. `None` unless it is a tile object whose picture is meant for the game.
    pub stamp: Option<Stamp>,
    pub visible: bool,
}

/// A tile object's picture, in pixels from its anchor.
struct Picture {
    stamp: Stamp,
    frame: Rect,
    stand_in: bool,
}

pub fn add_layer(
    draft: &mut Draft,
    group: &tiled::ObjectLayer,
    layer: &Inherited,
    scrolls: bool,
) -> Result<Content, Problem> {
    let mut objects: Vec<tiled::Object> = group.objects().collect();
    if group.draw_order == DrawOrder::TopDown {
        objects.sort_by(|a, b| a.y.total_cmp(&b.y));
    }
    let (mut scenery, mut labels) = (Vec::new(), Vec::new());
    for object in &objects {
        let (mut placed, motion) = place(draft, object, layer)?;
        if scrolls && placed.kind.take().is_some() {
            let name = describe(&placed.object);
            draft.report.warn(format!(
                "{name} is on a layer with parallax or drift, so it is only scenery"
            ));
        }
        if placed.kind.is_none() && object.visible {
            let to_layer = Affine2::from_translation(-layer.offset);
            let stamp = placed.stamp.map(|stamp| Stamp {
                transform: to_layer * stamp.transform,
                ..stamp
            });
            let opacity = object.opacity.clamp(0.0, 1.0);
            scenery.extend(
                stamp
                    .zip(motion)
                    .map(|(stamp, motion)| Scenery { stamp, opacity, motion }),
            );
            let place = Place {
                center: placed.object.place.center - layer.offset,
                ..placed.object.place
            };
            labels.extend(label(&object.shape, place, draft.cell_pixels.y));
        }
        draft.objects.push(placed);
    }
    Ok(Content::Objects { scenery, labels })
}

pub fn describe(object: &Object) -> String {
    if object.class.is_empty() {
        format!("object {}", object.id)
    } else {
        format!("{} {}", object.class, object.id)
    }
}

fn place(
    draft: &mut Draft,
    source: &tiled::Object,
    layer: &Inherited,
) -> Result<(Placed, Option<SceneryProperties>), Problem> {
    let tile = source.get_tile().and_then(|tile| tile.get_tile());
    let picture = picture(draft, source)?;
    let outline = picture
        .as_ref()
        .map_or_else(|| outline_of(&source.shape), |picture| Outline::of_rect(picture.frame));
    let unit = draft.cell_pixels.y;
    let to_world =
        Affine2::from_scale_angle_translation(Vec2::splat(1.0 / unit), 0.0, layer.offset) * anchoring(source);
    let frame = outline.bounds();
    let place = Place {
        center: to_world.transform_point2(frame.center()),
        size: frame.size() / unit,
        angle: source.rotation.to_radians(),
    };
    let class = [Some(&source.user_type), tile.as_ref().map(|tile| &tile.user_type)]
        .into_iter()
        .flatten();
    let class = class
        .map(|class| class.trim().to_lowercase())
        .find(|class| !class.is_empty())
        .unwrap_or_default();
    let object = Object {
        id: source.id(),
        class,
        place,
    };
    let name = describe(&object);
    if (place.center.abs() + place.size / 2.0).max_element() > limits::DISTANCE {
        let cause = format!(
            "{name} lies past the limit of {} tiles from the origin",
            limits::DISTANCE
        );
        return Err(Problem::error(&draft.report.map, cause));
    }

    let sources: Vec<_> = tile
        .iter()
        .map(|tile| &tile.properties)
        .chain([&source.properties])
        .collect();
    let mut reading = Reading::new(&sources, &name, &mut draft.report);
    let kind = Kind::read(&object.class, &mut reading);
    let motion = (kind.is_none() && picture.is_some()).then(|| reading.read());
    reading.finish();
    if kind.is_none() {
        warn_of_class(draft, &object, &source.name);
    }

    let stamp = picture.filter(|picture| !picture.stand_in).map(|picture| picture.stamp);
    let stamp = stamp.map(|stamp| Stamp {
        transform: to_world * stamp.transform,
        ..stamp
    });
    let mut outlines = Vec::new();
    if let (Some(Kind::Solid(_)), Some(tile), Some(stamp)) = (&kind, &tile, stamp) {
        let pieces = collision_shapes(tile, &draft.gathered.tiles[stamp.tile], &name, &mut draft.report);
        outlines.extend(pieces.iter().map(|piece| piece.outline.transformed(stamp.transform)));
    }
    if outlines.is_empty() {
        outlines.push(outline.transformed(to_world));
    }
    if matches!(kind, Some(Kind::Solid(_))) {
        outlines
            .iter()
            .try_for_each(|outline| draft.solids.admit(outline, &draft.report))?;
    }
    Ok((
        Placed {
            object,
            kind,
            outlines,
            stamp,
            visible: layer.visible && source.visible,
        },
        motion,
    ))
}

fn warn_of_class(draft: &mut Draft, object: &Object, object_name: &str) {
    let known = || CLASSES.iter().map(|class| class.name);
    let (id, class) = (object.id, &object.class);
    if !class.is_empty() {
        let advice = match near_miss(class, known()) {
            Some(meant) => format!("did you mean \"{meant}\"?"),
            None => format!("the classes are {}", known().collect::<Vec<_>>().join(", ")),
        };
        draft.report.warn(format!(
            "object {id}: the class \"{class}\" is unknown, so it is only scenery; {advice}"
        ));
    } else if let Some(meant) = ["spawn", "goal"]
        .iter()
        .find(|class| class.eq_ignore_ascii_case(object_name.trim()))
    {
        draft.report.warn(format!(
            "object {id} is named \"{meant}\" but has no class; set its class (type) too"
        ));
    }
}

fn picture(draft: &mut Draft, source: &tiled::Object) -> Result<Option<Picture>, Problem> {
    let Some(placed) = source.get_tile() else {
        return Ok(None);
    };
    let tileset = placed.get_tileset();
    let Some(index) = draft.gathered.tile(tileset, placed.id(), &mut draft.reader)? else {
        let cause = format!(
            "it shows tile {} of \"{}\", which has no such tile",
            placed.id(),
            tileset.name
        );
        return Err(Problem::error(
            &draft.report.map,
            format!("object {}: {cause}", source.id()),
        ));
    };
    let tile = &draft.gathered.tiles[index];
    let size = outline_of(&source.shape).bounds().size();
    let size = Vec2::select(size.cmpeq(Vec2::ZERO), tile.size.as_vec2(), size);
    let anchor = match tileset.object_alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    };
    let frame = Rect::sized(-anchor * size, size);
    let flips = Flips {
        diagonal: placed.flip_d,
        horizontal: placed.flip_h,
        vertical: placed.flip_v,
    };
    let transform = Affine2::from_translation(frame.at(0.0, 1.0)) * tile.placement(size, flips);
    let TilesetProperties { stand_in } = Reading::new(&[&tileset.properties], &tileset.name, &mut draft.report).read();
    let frame = frame.moved(tile.offset * size / tile.size.as_vec2());
    Ok(Some(Picture {
        stamp: Stamp { tile: index, transform },
        frame,
        stand_in,
    }))
}

fn label(shape: &ObjectShape, place: Place, unit: f32) -> Option<Label> {
    use tiled::{HorizontalAlignment as Across, VerticalAlignment as Down};
    let ObjectShape::Text {
        text,
        pixel_size,
        color,
        wrap,
        halign,
        valign,
        ..
    } = shape
    else {
        return None;
    };
    let across = match halign {
        Across::Left | Across::Justify => 0.0,
        Across::Center => 0.5,
        Across::Right => 1.0,
    };
    let down = match valign {
        Down::Top => 0.0,
        Down::Center => 0.5,
        Down::Bottom => 1.0,
    };
    let (size, align) = (*pixel_size as f32 / unit, vec2(across, down));
    Some(Label {
        place,
        text: text.clone(),
        size,
        color: rgba(*color),
        wrap: *wrap,
        align,
    })
}
