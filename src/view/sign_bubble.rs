//! The bubble with a sign's text, which opens as the hero comes near. It is drawn in pixels, after the distortion, so
//! that it can always be read.

use glam::{FloatExt, Vec2, vec2};
use hecs::World;

use super::frame_options::FrameOptions;
use super::motion::smoothstep;
use super::palette::INK;
use super::viewpoint::Viewpoint;
use crate::draw::{Border, Canvas, Color, Sprite, TextStyle};
use crate::geometry::Rect;
use crate::level::limits::{SIGN_CHARACTERS, SIGN_LINE_EMS};
use crate::sim::components::{Sign, Transform};

/// Tiles from the hero at which the bubble is fully open, and shut.
const OPEN_DISTANCE: f32 = 5.2;
const SHUT_DISTANCE: f32 = 6.0;
/// It shuts as another sign comes within this many tiles of being as near, so that two are never open at once.
const HANDOVER_DISTANCE: f32 = 1.0;
/// It is shut once the warp between levels is this far along, from 0 to 1.
const SHUT_WARP: f32 = 0.2;
/// Tiles from the sign's foot up to the bubble's tip, which is clear of the hero's head, and how far it rises to there.
const TIP_HEIGHT: f32 = 2.5;
const OPENING_RISE: f32 = 0.4;
/// The text's size in tiles, unless that is under the least in points.
const TEXT_SIZE: f32 = 0.44;
const MIN_TEXT_POINTS: f32 = 14.0;
const PADDING_EMS: Vec2 = vec2(0.8, 0.45);
const CORNER_EMS: f32 = 0.6;
const BORDER_EMS: f32 = 0.06;
const POINTER_EMS: [Vec2; 3] = [vec2(-0.35, 0.0), vec2(0.35, 0.0), vec2(0.0, 0.4)];
const ICON_EMS: f32 = 0.85;
const ICON_RING_RADIUS_EMS: f32 = 0.6;
const ICON_RING_WIDTH_EMS: f32 = 0.08;
const FILL_OPACITY: f32 = 0.8;
const BORDER_OPACITY: f32 = 0.55;
/// The bubble thins to this opacity as the gap between it and the hero's centre closes, in tiles.
const OPACITY_OVER_HERO: f32 = 0.3;
const THINNEST_GAP: f32 = 0.3;
const CLEAR_GAP: f32 = 1.0;
/// Pixels added to the wrapping width, so that rounding cannot break the longest line anew.
const ROUNDING_SLACK: f32 = 0.5;
/// Room for each character, allowing for those that become a control's name.
const BYTES_PER_CHARACTER: usize = 8;
/// Stands before and after a control's name, to have it drawn in another colour. It has no width.
const KEY_MARK: char = '\u{200b}';
/// The touch controls' icons. In the text, each is a pair of private characters, which is as wide as it needs.
const ICONS: [(Sprite, &str); 6] = [
    (Sprite::IconLeft, "\u{e000}\u{e000}"),
    (Sprite::IconRight, "\u{e001}\u{e001}"),
    (Sprite::IconJump, "\u{e002}\u{e002}"),
    (Sprite::IconSlam, "\u{e003}\u{e003}"),
    (Sprite::IconPause, "\u{e004}\u{e004}"),
    (Sprite::IconRestart, "\u{e005}\u{e005}"),
];

pub struct SignBubble {
    /// The sign's text with the player's own controls in it. It is kept so that a frame allocates nothing.
    text: String,
}

struct NearestSign<'a> {
    sign: &'a Sign,
    foot: Vec2,
    /// In tiles from the hero: this sign, and the next nearest.
    distance: f32,
    next_distance: f32,
}

impl Default for SignBubble {
    fn default() -> Self {
        Self {
            text: String::with_capacity(BYTES_PER_CHARACTER * SIGN_CHARACTERS),
        }
    }
}

impl SignBubble {
    /// Draws the bubble of the nearest sign. `hero` is the hero's centre.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        world: &World,
        hero: Vec2,
        options: &FrameOptions,
        viewpoint: Viewpoint,
    ) {
        let mut signs = world.query::<(&Sign, &Transform)>();
        let Some(NearestSign {
            sign,
            foot,
            distance,
            next_distance,
        }) = nearest_sign(signs.iter(), hero)
        else {
            return;
        };
        let openness = smoothstep(SHUT_DISTANCE, OPEN_DISTANCE, distance)
            * smoothstep(0.0, HANDOVER_DISTANCE, next_distance - distance)
            * smoothstep(SHUT_WARP, 0.0, options.warp);
        if openness == 0.0 || !options.signs || sign.text.is_empty() {
            return;
        }

        self.fill_in_controls(&sign.text, options.prompts);
        let tip_height = TIP_HEIGHT - OPENING_RISE * (1.0 - openness);
        let tip = viewpoint.to_pixels().transform_point2(foot - Vec2::Y * tip_height);
        let em = (TEXT_SIZE * viewpoint.far_scale).max(MIN_TEXT_POINTS / options.points_per_pixel);
        let panel = self.panel_rect(canvas, tip, options.action.grown(-em / 2.0), em);
        let hero_pixel = viewpoint.to_pixels().transform_point2(hero);
        let gap_to_hero = hero_pixel.distance(hero_pixel.clamp(panel.min, panel.max)) / viewpoint.scale;
        let opacity = openness * OPACITY_OVER_HERO.lerp(1.0, smoothstep(THINNEST_GAP, CLEAR_GAP, gap_to_hero));
        draw_panel(canvas, panel, tip, em, opacity);
        self.draw_text(canvas, panel, em, opacity);
    }

    /// Copies the text, with each `{control}` turned into its prompt between two [`KEY_MARK`]s.
    fn fill_in_controls(&mut self, mut rest: &str, prompts: &[(&str, &str)]) {
        self.text.clear();
        for _ in 0..SIGN_CHARACTERS {
            let Some(letter) = rest.chars().next() else { return };
            let closing_brace = if letter == '{' { rest.find('}') } else { None };
            if let Some(end) = closing_brace {
                self.text.push(KEY_MARK);
                self.text.push_str(prompt_for(&rest[..=end], prompts));
                self.text.push(KEY_MARK);
                rest = &rest[end + 1..];
            } else {
                self.text.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
    }

    /// Above the tip if it fits, and otherwise as near as `room` allows.
    fn panel_rect(&self, canvas: &mut Canvas, tip: Vec2, room: Rect, em: f32) -> Rect {
        let padding = PADDING_EMS * em;
        let width = (SIGN_LINE_EMS * em).min(room.size().x - 2.0 * padding.x);
        let style = TextStyle::centered(em, Color::WHITE).in_level_font();
        let size = canvas.paragraph_size(&self.text, width, style) + 2.0 * padding;
        let above_tip = tip - size * vec2(0.5, 1.0);
        Rect::sized(above_tip.min(room.max - size).max(room.min), size)
    }

    fn draw_text(&self, canvas: &mut Canvas, panel: Rect, em: f32, opacity: f32) {
        let style = TextStyle::centered(em, Color::WHITE.faded(opacity)).in_level_font();
        let padding = PADDING_EMS * em;
        let width = panel.size().x - 2.0 * padding.x + ROUNDING_SLACK;
        let line_height = em * TextStyle::LINE_HEIGHT;
        let mut pen = vec2(0.0, panel.min.y + padding.y + line_height / 2.0);
        let mut rest = self.text.as_str();
        let mut is_control = false;
        while !rest.is_empty() {
            let (line, after_line) = canvas.break_line(rest, width, style);
            pen.x = panel.center().x - canvas.text_width(line, style) / 2.0;
            for (index, piece) in line.split(KEY_MARK).enumerate() {
                if index > 0 {
                    is_control = !is_control;
                }
                let color = if is_control {
                    Color::MINT.faded(opacity)
                } else {
                    style.color
                };
                let piece_style = TextStyle {
                    color,
                    ..style.aligned(0.0)
                };
                pen.x += draw_piece(canvas, piece, pen, piece_style);
            }
            pen.y += line_height;
            rest = after_line;
        }
    }
}

fn nearest_sign<'a>(signs: impl Iterator<Item = (&'a Sign, &'a Transform)>, hero: Vec2) -> Option<NearestSign<'a>> {
    let mut nearest: Option<NearestSign> = None;
    for (sign, transform) in signs {
        let foot = transform.bottom_center();
        let distance = foot.distance(hero);
        let least = nearest.as_ref().map_or(f32::MAX, |nearest| nearest.distance);
        if distance < least {
            nearest = Some(NearestSign {
                sign,
                foot,
                distance,
                next_distance: least,
            });
        } else if let Some(nearest) = &mut nearest {
            nearest.next_distance = nearest.next_distance.min(distance);
        }
    }
    nearest
}

/// What to show for a placeholder such as `{jump}`. One that is not a control is shown without its braces.
fn prompt_for<'a>(placeholder: &'a str, prompts: &[(&str, &'a str)]) -> &'a str {
    let Some(&(_, prompt)) = prompts.iter().find(|(name, _)| name.eq_ignore_ascii_case(placeholder)) else {
        return &placeholder[1..placeholder.len() - 1];
    };
    let icon = ICONS.iter().find(|(sprite, _)| sprite.name() == prompt);
    icon.map_or(prompt, |&(_, characters)| characters)
}

fn draw_panel(canvas: &mut Canvas, panel: Rect, tip: Vec2, em: f32, opacity: f32) {
    let border = Color::WHITE.faded(BORDER_OPACITY * opacity);
    canvas.panel(
        panel,
        CORNER_EMS * em,
        INK.faded(FILL_OPACITY * opacity),
        Border::new(BORDER_EMS * em, border),
    );
    let pointer_base = vec2(tip.x.min(panel.max.x - em).max(panel.min.x + em), panel.max.y);
    canvas.polygon(&POINTER_EMS.map(|point| pointer_base + point * em), border);
}

/// Draws some words, or one icon in a ring. Returns their width.
fn draw_piece(canvas: &mut Canvas, piece: &str, pen: Vec2, style: TextStyle) -> f32 {
    let width = canvas.text_width(piece, style);
    if let Some(&(sprite, _)) = ICONS.iter().find(|(_, characters)| *characters == piece) {
        let center = pen + Vec2::X * width / 2.0;
        let ring = Border::new(ICON_RING_WIDTH_EMS * style.size, style.color);
        canvas.circle(center, ICON_RING_RADIUS_EMS * style.size, Color::CLEAR, ring);
        canvas.sprite_at(sprite, center, ICON_EMS * style.size, style.color);
    } else {
        canvas.text(piece, pen, style);
    }
    width
}
