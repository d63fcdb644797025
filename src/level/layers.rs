//! Walks the map's tree of layers and groups, and adds each layer to the level.

use glam::Vec2;
use tiled::LayerType;

use super::collision::add_image_collision;
use super::context::LoadContext;
use super::data::{Content, Layer};
use super::layer_settings::LayerSettings;
use super::limits;
use super::objects::read_object_layer;
use super::problem::{Problem, Report};
use super::tile_layer::read_tile_layer;
use super::vocabulary::{Collision, CollisionProperties, LayerProperties, PropertyReader, is_class, normalise_class};
use crate::slices::pause;

pub async fn add_layers(context: &mut LoadContext<'_>, map: &tiled::Map) -> Result<(), Problem> {
    let root = LayerSettings::root();
    for layer in map.layers() {
        add_layer_or_group(context, &layer, &root).await?;
    }
    Ok(())
}

async fn add_layer_or_group(
    context: &mut LoadContext<'_>,
    layer: &tiled::Layer<'_>,
    parent: &LayerSettings<'_>,
) -> Result<(), Problem> {
    pause().await;
    let name = format!("layer \"{}\"", layer.name);
    let settings = parent.for_child(layer, context.pixels_per_tile);
    check_offset_and_parallax(&settings, &name, &context.report)?;

    let LayerType::Group(group) = layer.layer_type() else {
        return add_layer(context, layer, &name, &settings).await;
    };
    for child in group.layers() {
        Box::pin(add_layer_or_group(context, &child, &settings)).await?;
    }
    Ok(())
}

async fn add_layer(
    context: &mut LoadContext<'_>,
    layer: &tiled::Layer<'_>,
    name: &str,
    settings: &LayerSettings<'_>,
) -> Result<(), Problem> {
    check_blend_mode(&layer.blend_mode, name, &mut context.report);
    let mut reader = PropertyReader::new(&settings.properties, name, &mut context.report);
    let properties: LayerProperties = reader.read();
    let mut collision_properties: CollisionProperties = reader.read();
    reader.warn_of_typos();

    let scrolls = settings.parallax != Vec2::ONE || properties.drift_x != 0.0;
    if scrolls {
        if asks_to_collide(collision_properties.collision) {
            let warning = "a layer with parallax or drift never collides; remove `collision`";
            context.report.warn_of(name, warning);
        }
        collision_properties.collision = Some(Collision::Off);
    } else if properties.reveal {
        // It hides a way through, and is most often painted with the same tiles as the ground.
        collision_properties.collision.get_or_insert(Collision::Off);
    }
    if let Some(warning) = ignored_setting_warning(layer, collision_properties.collision) {
        context.report.warn_of(name, warning);
    }

    // A hidden layer is read too, because its collision and its objects are still in play.
    let content = match layer.layer_type() {
        LayerType::Tiles(tiles) => {
            let order = layer.map().render_order;
            let cells = read_tile_layer(context, &tiles, order, name, settings, &collision_properties, scrolls).await?;
            Some(Content::Cells(cells))
        }
        LayerType::Objects(objects) => Some(read_object_layer(context, &objects, settings, scrolls).await?),
        LayerType::Image(image) => read_image_layer(context, &image, name, settings, &collision_properties)?,
        LayerType::Group(_) => None,
    };
    if let Some(content) = content
        && settings.visible
    {
        context.layers.push(Layer {
            offset: settings.offset,
            parallax: settings.parallax,
            tint: settings.tint,
            // Tiled does not pass a group's blend mode down to its layers.
            additive: layer.blend_mode == "add",
            properties,
            content,
        });
    }
    Ok(())
}

/// `None` for a layer that has no image.
fn read_image_layer(
    context: &mut LoadContext,
    layer: &tiled::ImageLayer,
    name: &str,
    settings: &LayerSettings,
    collision_properties: &CollisionProperties,
) -> Result<Option<Content>, Problem> {
    let Some(source) = &layer.image else {
        return Ok(None);
    };
    let name_the_layer =
        |problem: Problem| Problem::error(&problem.file, format!("{} (the image of {name})", problem.message));
    let image = context
        .cache
        .load_image(source, &mut context.reader)
        .map_err(name_the_layer)?;
    if collision_properties.collision == Some(Collision::Pixels) {
        add_image_collision(context, image, settings.offset, collision_properties.collision_color)?;
    }
    Ok(Some(Content::Image {
        image,
        repeat_x: layer.repeat_x,
        repeat_y: layer.repeat_y,
    }))
}

fn check_offset_and_parallax(settings: &LayerSettings, name: &str, report: &Report) -> Result<(), Problem> {
    let limit = limits::DISTANCE;
    let largest = settings.offset.abs().max(settings.parallax.abs()).max_element();
    if largest > limit {
        return Err(report.fatal(format!("{name}: its offset or parallax passes the limit of {limit}")));
    }
    Ok(())
}

fn check_blend_mode(mode: &str, name: &str, report: &mut Report) {
    if !matches!(mode, "normal" | "add") {
        let fault = format!("the blend mode \"{mode}\" is drawn as normal; use normal or add");
        report.warn_of(name, fault);
    }
}

fn asks_to_collide(collision: Option<Collision>) -> bool {
    collision.is_some_and(|collision| collision != Collision::Off)
}

/// Finds a setting that a designer may well expect to work, on a kind of layer where it does not.
fn ignored_setting_warning(layer: &tiled::Layer, collision: Option<Collision>) -> Option<&'static str> {
    // A property that comes from a group may be meant for the group's other layers, so only the layer's own count.
    let has_own = |property| layer.properties.contains_key(property);
    let collides = has_own("collision") && asks_to_collide(collision);
    let has_known_class = is_class(&normalise_class(&layer.user_type));
    match layer.layer_type() {
        LayerType::Objects(_) if collides => {
            Some("`collision` does nothing here; give the objects the class \"solid\"")
        }
        LayerType::Objects(_) if has_known_class => {
            Some("its objects do not take its class; set the class on each of them")
        }
        LayerType::Image(_) if collides && collision != Some(Collision::Pixels) => {
            Some("an image collides only by its pixels")
        }
        LayerType::Image(image) if collides && (image.repeat_x || image.repeat_y) => {
            Some("only the first copy of a repeated image collides")
        }
        _ if has_own("one_way") || has_own("friction") || has_own("belt") => {
            Some("`one_way`, `friction` and `belt` belong on a tile or a solid, not a layer")
        }
        _ => None,
    }
}
