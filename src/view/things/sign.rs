//! A sign's post. Its text is in `view::sign_bubble`.

use super::drawable::each_in_sight;
use crate::draw::{Canvas, Color, Sprite};
use crate::sim::components::Sign;
use crate::view::context::DrawContext;

pub fn draw(canvas: &mut Canvas, context: &DrawContext) {
    each_in_sight::<&Sign>(context, |drawable, _| {
        let foot = drawable.transform.bottom_center();
        drawable.draw_custom_tile_or(canvas, context, |canvas| {
            canvas.sprite_at(Sprite::Signpost, foot, 1.0, Color::WHITE)
        });
    });
}
