//! Signs: a post, and a bubble with its text that opens as the hero comes near.

use glam::{FloatExt, Vec2, vec2};

use super::Look;
use crate::draw::{Canvas, Color, Sprite, TextStyle};
use crate::geometry::Rect;
use crate::level::Thing;
use crate::level::vocabulary::Kind;
use crate::sim::ThingState;
use crate::view::Shot;
use crate::view::eye::Eye;
use crate::view::motion::ramp;
use crate::view::palette::INK;

/// The bubble is fully open, and shut, at these many tiles from the hero.
const READING_DISTANCE: (f32, f32) = (5.2, 6.0);
/// In tiles: clear of the hero's head.
const BUBBLE_HEIGHT: f32 = 2.5;
const TEXT_SIZE: f32 = 0.44;
const LEAST_TEXT_POINTS: f32 = 14.0;
const LINE_EMS: f32 = 20.0;
const PADDING_EMS: Vec2 = vec2(0.8, 0.45);
/// The bubble thins to this as the hero's middle comes within these many tiles of it.
const OPACITY_OVER_HERO: f32 = 0.3;
const HERO_GAP: (f32, f32) = (0.3, 1.0);
const MOST_CHARACTERS: usize = 400;
/// Stands before and after a control's name, to have it drawn in another colour. It has no width.
const KEY_MARK: char = '\u{200b}';
/// The touch controls' icons. In the text, each is a pair of private characters, which is as wide as it needs.
const ICONS: [(Sprite, &str); 5] = [
    (Sprite::IconLeft, "\u{e000}\u{e000}"),
    (Sprite::IconRight, "\u{e001}\u{e001}"),
    (Sprite::IconJump, "\u{e002}\u{e002}"),
    (Sprite::IconSlam, "\u{e003}\u{e003}"),
    (Sprite::IconPause, "\u{e004}\u{e004}"),
];

pub(super) fn draw(canvas: &mut Canvas, look: &Look) {
    canvas.sprite_at(Sprite::Signpost, look.thing.place.bottom_center(), 1.0, Color::WHITE);
}

pub struct Bubble {
    text: String,
}

impl Default for Bubble {
    fn default() -> Self {
        Self {
            text: String::with_capacity(8 * MOST_CHARACTERS),
        }
    }
}

impl Bubble {
    /// Of the nearest sign. It is drawn in pixels, after the distortion, so that it can always be read.
    pub fn draw<'a>(
        &mut self,
        canvas: &mut Canvas,
        near: impl Iterator<Item = (&'a Thing, ThingState)>,
        hero: Vec2,
        shot: &Shot,
        eye: Eye,
    ) {
        let (mut nearest, mut next) = (None, f32::MAX);
        for (thing, _) in near {
            let (Kind::Sign(sign), foot) = (&thing.kind, thing.place.bottom_center()) else {
                continue;
            };
            let (distance, least) = (foot.distance(hero), nearest.map_or(f32::MAX, |(least, _, _)| least));
            next = next.min(distance.max(least));
            if distance < least {
                nearest = Some((distance, foot, &sign.text));
            }
        }
        let Some((distance, foot, text)) = nearest.filter(|(.., text)| !text.is_empty()) else {
            return;
        };
        // Half way between two signs, one bubble shuts before the other opens.
        let open = ramp(READING_DISTANCE.1, READING_DISTANCE.0, distance)
            * ramp(0.0, 1.0, next - distance)
            * ramp(0.2, 0.0, shot.warp);
        if open > 0.0 && shot.signs {
            self.write(text, shot.prompts);
            let tip = eye
                .to_pixels()
                .transform_point2(foot - Vec2::Y * (BUBBLE_HEIGHT - 0.4 * (1.0 - open)));
            let em = (TEXT_SIZE * eye.far_scale).max(LEAST_TEXT_POINTS / shot.points_per_pixel);
            let style = TextStyle::centered(em, Color::WHITE);
            let panel = self.place(canvas, tip, shot.action.grown(-em / 2.0), style);
            let hero = eye.to_pixels().transform_point2(hero);
            let gap = hero.distance(hero.clamp(panel.min, panel.max)) / eye.scale;
            let opacity = open * OPACITY_OVER_HERO.lerp(1.0, ramp(HERO_GAP.0, HERO_GAP.1, gap));
            self.draw_open(
                canvas,
                panel,
                tip,
                TextStyle {
                    color: Color::WHITE.faded(opacity),
                    ..style
                },
            );
        }
    }

    fn write(&mut self, mut text: &str, prompts: &[(&str, &str)]) {
        self.text.clear();
        for _ in 0..MOST_CHARACTERS {
            let Some(letter) = text.chars().next() else { return };
            let control = text.find('}').filter(|_| letter == '{').map(|end| &text[..=end]);
            if let Some(control) = control {
                let prompt = prompts.iter().find(|(name, _)| name.eq_ignore_ascii_case(control));
                self.text.push(KEY_MARK);
                let prompt = prompt.map_or(&control[1..control.len() - 1], |(_, prompt)| prompt);
                self.text.push_str(
                    ICONS
                        .iter()
                        .find(|(sprite, _)| sprite.name() == prompt)
                        .map_or(prompt, |(_, icon)| icon),
                );
                self.text.push(KEY_MARK);
            } else {
                self.text.push(letter);
            }
            text = &text[control.map_or(letter.len_utf8(), str::len)..];
        }
    }

    fn place(&self, canvas: &mut Canvas, tip: Vec2, room: Rect, style: TextStyle) -> Rect {
        let padding = PADDING_EMS * style.size;
        let width = (LINE_EMS * style.size).min(room.size().x - 2.0 * padding.x);
        let size = canvas.paragraph_size(&self.text, width, style) + 2.0 * padding;
        Rect::sized((tip - size * vec2(0.5, 1.0)).min(room.max - size).max(room.min), size)
    }

    fn draw_open(&self, canvas: &mut Canvas, panel: Rect, tip: Vec2, style: TextStyle) {
        let (em, open) = (style.size, style.color.to_vec4().w);
        let padding = PADDING_EMS * em;
        // Half a pixel to spare, so that rounding cannot break the longest line anew.
        let width = panel.size().x - 2.0 * padding.x + 0.5;
        let (fill, edge) = (INK.faded(0.8 * open), Color::WHITE.faded(0.55 * open));
        canvas.panel(panel, 0.6 * em, fill, (0.06 * em, edge));
        let root = vec2(tip.x.min(panel.max.x - em).max(panel.min.x + em), panel.max.y);
        canvas.polygon(
            &[vec2(-0.35, 0.0), vec2(0.35, 0.0), vec2(0.0, 0.4)].map(|point| root + point * em),
            edge,
        );

        let (mut rest, mut is_key) = (self.text.as_str(), false);
        let mut pen = panel.at(0.5, 0.0) + Vec2::Y * (padding.y + em * TextStyle::LINE_HEIGHT / 2.0);
        while !rest.is_empty() {
            let line;
            (line, rest) = canvas.break_line(rest, width, style);
            pen.x = panel.center().x - canvas.text_width(line, style) / 2.0;
            for (index, piece) in line.split(KEY_MARK).enumerate() {
                is_key ^= index > 0;
                let color = if is_key { Color::MINT.faded(open) } else { style.color };
                let advance = canvas.text_width(piece, style);
                if let Some((sprite, _)) = ICONS.iter().find(|(_, icon)| *icon == piece) {
                    let center = pen + Vec2::X * advance / 2.0;
                    canvas.circle(center, 0.6 * em, Color::CLEAR, (0.08 * em, color));
                    canvas.sprite_at(*sprite, center, 0.85 * em, color);
                } else {
                    canvas.text(
                        piece,
                        pen,
                        TextStyle {
                            color,
                            ..style.aligned(0.0)
                        },
                    );
                }
                pen.x += advance;
            }
            pen.y += em * TextStyle::LINE_HEIGHT;
        }
    }
}
