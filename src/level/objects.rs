//! Reads an object layer: where each object is, and whether it is a thing, scenery, a label or only a path.

use glam::{Affine2, Vec2};
use tiled::DrawOrder;

use super::collision::collision_shapes;
use super::context::{LoadContext, UnlinkedObject};
use super::data::{Content, Scenery};
use super::label::read_label;
use super::layer_settings::LayerSettings;
use super::limits;
use super::problem::{Problem, Report, closest_match};
use super::shape::{Outline, object_to_layer, outline_of};
use super::thing::{NO_ID, Object};
use super::tile::Stamp;
use super::tile_object::read_picture;
use super::vocabulary::{
    Kind, PropertyReader, REQUIRED_CLASSES, SceneryProperties, class_names, is_class, normalise_class,
};
use crate::geometry::Place;
use crate::slices::pause;

struct ParsedObject {
    unlinked: UnlinkedObject,
    /// `None` unless it is a tile object whose class the game does not know.
    scenery_properties: Option<SceneryProperties>,
}

/// Returns what the layer draws, and adds all of its objects to the context.
///
/// A layer that `scrolls` has parallax or drift, so none of its objects can be in play.
pub async fn read_object_layer(
    context: &mut LoadContext<'_>,
    layer: &tiled::ObjectLayer<'_>,
    settings: &LayerSettings<'_>,
    scrolls: bool,
) -> Result<Content, Problem> {
    let mut sources: Vec<tiled::Object> = layer.objects().collect();
    if layer.draw_order == DrawOrder::TopDown {
        sources.sort_by(|a, b| a.y.total_cmp(&b.y));
    }

    let mut scenery = Vec::new();
    let mut labels = Vec::new();
    for source in &sources {
        let ParsedObject {
            unlinked,
            scenery_properties,
        } = read_object(context, source, settings, scrolls)?;

        // The layer draws its scenery, relative to its own offset.
        if is_scenery(&unlinked.kind) && source.visible {
            if let Some(stamp) = unlinked.stamp
                && let Some(motion) = scenery_properties
            {
                scenery.push(Scenery {
                    id: unlinked.object.id,
                    stamp: stamp.transformed(Affine2::from_translation(-settings.offset)),
                    opacity: source.opacity.clamp(0.0, 1.0),
                    motion,
                });
            }
            let mut place = unlinked.object.place;
            place.center -= settings.offset;
            if let Some(label) = read_label(&source.shape, place, context.pixels_per_tile) {
                labels.push(label);
            }
        }
        context.objects.push(unlinked);
        // Any object may have had an image to decode.
        pause().await;
    }
    Ok(Content::Objects { scenery, labels })
}

/// Whatever moves freely. A fixed thing may be hidden on purpose, under the maker's own art.
fn must_be_seen(kind: &Kind) -> bool {
    matches!(
        kind,
        Kind::Crate(_) | Kind::Crawler(_) | Kind::Drone(_) | Kind::Rope(_) | Kind::Seesaw(_)
    )
}

fn read_object(
    context: &mut LoadContext,
    source: &tiled::Object,
    layer: &LayerSettings,
    scrolls: bool,
) -> Result<ParsedObject, Problem> {
    let tile = source.get_tile().and_then(|tile| tile.get_tile());
    let picture = read_picture(context, source)?;

    // In pixels from the object's anchor.
    let local_outline = match &picture {
        Some(picture) => Outline::of_rect(picture.bounds),
        None => outline_of(&source.shape),
    };
    let local_bounds = local_outline.bounds();
    let pixels_per_tile = context.pixels_per_tile;
    let layer_to_world = Affine2::from_scale_angle_translation(Vec2::splat(1.0 / pixels_per_tile), 0.0, layer.offset);
    let to_world = layer_to_world * object_to_layer(source);
    let mut object = Object {
        id: source.id(),
        class: class_of(source, tile.as_ref()),
        place: Place {
            center: to_world.transform_point2(local_bounds.center()),
            size: local_bounds.size() / pixels_per_tile,
            angle: source.rotation.to_radians(),
        },
        name: None,
    };
    if source.id() == NO_ID {
        object.name = Some(name_and_place(&object, &source.name));
    }
    let name = object.describe();
    check_distance(object.place, &name, &context.report)?;

    let mut reader = PropertyReader::new(&properties_of(source, tile.as_ref()), &name, &mut context.report);
    let has_known_class = is_class(&object.class);
    let is_moving_scenery = object.class.is_empty() && (reader.has_link("path") || reader.has_link("attach"));
    let class = if is_moving_scenery { "scenery" } else { &object.class };
    let kind = Kind::read(class, &mut reader);
    let is_out_of_play = scrolls && !is_scenery(&kind);
    let kind = kind.filter(|_| !is_out_of_play);
    let is_picture = is_scenery(&kind) && picture.is_some();
    let scenery_properties: Option<SceneryProperties> = is_picture.then(|| reader.read());
    if has_known_class || object.class.is_empty() {
        reader.warn_of_misplaced(&source.properties);
    }
    reader.warn_of_typos();
    if is_out_of_play {
        let fault = "it is on a layer with parallax or drift, so it is only scenery; move it to another layer";
        context.report.warn_of(&name, fault);
    } else if !layer.visible && kind.as_ref().is_some_and(must_be_seen) {
        let fault = "it is on a hidden layer, so it is in play but unseen; show the layer, or delete it";
        context.report.warn_of(&name, fault);
    } else if !has_known_class {
        warn_of_unknown_class(&object, &source.name, &mut context.report);
    }

    let stamp = match picture {
        Some(picture) if !picture.is_stand_in || is_out_of_play => Some(picture.stamp.transformed(to_world)),
        _ => None,
    };
    let mut outlines = vec![local_outline.transformed(to_world)];
    if matches!(kind, Some(Kind::Solid(_))) {
        let tile_outlines = tile_collision_outlines(context, tile.as_ref(), stamp, &name);
        if !tile_outlines.is_empty() {
            outlines = tile_outlines;
        }
        for outline in &outlines {
            context.solids.count_against_limits(outline, &context.report)?;
        }
    }

    Ok(ParsedObject {
        unlinked: UnlinkedObject {
            object,
            kind,
            outlines,
            stamp,
            visible: layer.visible && source.visible,
            spin: scenery_properties.as_ref().map_or(0.0, |scenery| scenery.spin),
        },
        scenery_properties,
    })
}

/// For an object that was saved with no id, such as `bomb "Big" at 12,20`.
fn name_and_place(object: &Object, name_in_editor: &str) -> String {
    let class = if object.class.is_empty() {
        "object"
    } else {
        &object.class
    };
    let Vec2 { x, y } = object.place.center;
    match name_in_editor {
        "" => format!("{class} at {x:.0},{y:.0}"),
        name => format!("{class} \"{name}\" at {x:.0},{y:.0}"),
    }
}

fn is_scenery(kind: &Option<Kind>) -> bool {
    matches!(kind, None | Some(Kind::Scenery(_)))
}

/// The object's own class, or else its tile's.
fn class_of(object: &tiled::Object, tile: Option<&tiled::Tile>) -> String {
    let own_class = normalise_class(&object.user_type);
    match tile {
        Some(tile) if own_class.is_empty() => normalise_class(&tile.user_type),
        _ => own_class,
    }
}

/// The tile's properties, and then the object's own, which override them.
fn properties_of<'a>(object: &'a tiled::Object, tile: Option<&'a tiled::Tile>) -> Vec<&'a tiled::Properties> {
    match tile {
        Some(tile) => vec![&tile.properties, &object.properties],
        None => vec![&object.properties],
    }
}

/// The collision shapes of the tile that an object shows, in world space. Empty if it shows none.
fn tile_collision_outlines(
    context: &mut LoadContext,
    source: Option<&tiled::Tile>,
    stamp: Option<Stamp>,
    name: &str,
) -> Vec<Outline> {
    let Some(source) = source else { return Vec::new() };
    let Some(stamp) = stamp else { return Vec::new() };
    let tile = &context.cache.tiles[stamp.tile];
    let pieces = collision_shapes(source, tile, name, &mut context.report);
    pieces
        .iter()
        .map(|piece| piece.outline.transformed(stamp.transform))
        .collect()
}

fn check_distance(place: Place, name: &str, report: &Report) -> Result<(), Problem> {
    let limit = limits::DISTANCE;
    let farthest = (place.center.abs() + place.size / 2.0).max_element();
    if farthest > limit {
        return Err(report.fatal(format!("{name} lies past the limit of {limit} tiles from the origin")));
    }
    Ok(())
}

/// Warns of a class that is mistyped, or that was typed into the object's name field.
fn warn_of_unknown_class(object: &Object, name_in_editor: &str, report: &mut Report) {
    let class = &object.class;
    let name = object.describe();
    if class.is_empty() {
        for required in REQUIRED_CLASSES {
            if required.eq_ignore_ascii_case(name_in_editor.trim()) {
                let fault = format!("it is named \"{required}\" but has no class; set its class (type) too");
                report.warn_of(&name, fault);
            }
        }
        return;
    }
    let advice = match closest_match(class, class_names()) {
        Some(suggestion) => format!("did you mean \"{suggestion}\"?"),
        None => format!("the classes are {}", Vec::from_iter(class_names()).join(", ")),
    };
    let fault = format!("the class \"{class}\" is unknown, so it is only scenery; {advice}");
    report.warn_of(&name, fault);
}
