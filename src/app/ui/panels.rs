//! The parts of a menu that take no input: backgrounds, headings, messages and shards. Lengths are in UI units.

use glam::{Vec2, vec2};

use super::Ui;
use super::style::{
    CORNER_RADIUS, DIM_COLOR, MARGIN, MEDIUM_TEXT_SIZE, PANEL_COLOR, ROW_HEIGHT, SMALL_TEXT_SIZE, TEXT_SIZE,
    left_aligned,
};
use crate::draw::{Border, Color, Sprite, TextStyle};
use crate::geometry::Rect;
use crate::view::hud::ShardTally;

const MENU_FADE_IN_SECONDS: f32 = 0.15;

const HEADING_TEXT_SIZE: f32 = 22.0;
/// Extra space between letters, in ems.
const HEADING_TRACKING: f32 = 0.28;
/// From the top of the page to the middle of its title.
const PAGE_TITLE_Y: f32 = 18.0;

const WIDGET_OPACITY: f32 = 0.72;
const WIDGET_BORDER_WIDTH: f32 = 1.0;
const WIDGET_BORDER_OPACITY: f32 = 0.2;
const FOCUSED_BORDER_WIDTH: f32 = 2.0;
// The share of white that is mixed into a widget's background.
const WIDGET_LIGHTENING: f32 = 0.04;
const FOCUSED_LIGHTENING: f32 = 0.1;

const CARD_RADIUS: f32 = 16.0;
const CARD_OPACITY: f32 = 0.82;
const CARD_BORDER_WIDTH: f32 = 1.0;
const CARD_BORDER_OPACITY: f32 = 0.16;

const MESSAGE_MAX_WIDTH: f32 = 520.0;
/// As shares of the page.
const MESSAGE_MAX_SIZE: Vec2 = vec2(1.0, 0.7);
/// From the top of the page, which leaves room for the HUD.
const MESSAGE_TOP: f32 = ROW_HEIGHT + MARGIN / 2.0;
const MESSAGE_PADDING: f32 = MARGIN * 0.8;
const MESSAGE_RADIUS: f32 = 10.0;
const MESSAGE_OPACITY: f32 = 0.94;
const MESSAGE_BORDER_WIDTH: f32 = 1.5;

/// More shards than this are shown as one icon and a count.
const MAX_SHARD_ICONS: usize = 5;
const SHARD_SPRITE_HEIGHT_TILES: f32 = 0.8;
// As shares of an icon's height.
const SHARD_SPACING: f32 = 0.85;
const SHARD_COUNT_TEXT_SIZE: f32 = 0.7;
const SHARD_COUNT_OFFSET: f32 = 0.4;

impl Ui<'_> {
    /// Darkens what has been drawn so far. What is drawn next fades in as the screen appears.
    pub fn dim_background(&mut self, opacity: f32) {
        self.canvas.rect(self.screen, PANEL_COLOR.faded(opacity));
        self.canvas.tint = Color::WHITE.faded(self.seconds_on_screen / MENU_FADE_IN_SECONDS);
    }

    pub fn heading(&mut self, text: &str, center: Vec2, max_width: f32) {
        let style = TextStyle::centered(HEADING_TEXT_SIZE, Color::WHITE).tracked(HEADING_TRACKING);
        self.canvas.fitted_text(&text.to_uppercase(), center, max_width, style);
    }

    /// A heading at the top of the page, clear of the back button.
    pub fn page_title(&mut self, text: &str) {
        let page = self.page();
        let center = page.at(0.5, 0.0) + Vec2::Y * PAGE_TITLE_Y;
        self.heading(text, center, page.size().x - 2.0 * ROW_HEIGHT);
    }

    /// Small text, wrapped and centred in the area.
    pub fn note(&mut self, area: Rect, text: &str) {
        self.centered_paragraph(area, text, TextStyle::centered(SMALL_TEXT_SIZE, DIM_COLOR));
    }

    /// The same in full size, and cut off where the area ends.
    pub fn statement(&mut self, area: Rect, text: &str) {
        let style = TextStyle::centered(TEXT_SIZE, Color::WHITE);
        if self.canvas.paragraph_size(text, area.size().x, style).y > area.size().y {
            self.canvas.paragraph(text, area, style);
        } else {
            self.centered_paragraph(area, text, style);
        }
    }

    fn centered_paragraph(&mut self, area: Rect, text: &str, style: TextStyle) {
        let height = self.canvas.paragraph_size(text, area.size().x, style).y;
        let text_area = Rect::centered(area.center(), area.size().with_y(height));
        self.canvas.paragraph(text, text_area, style);
    }

    /// A large panel, to put text and widgets on.
    pub fn card(&mut self, area: Rect) {
        let border = Border::new(CARD_BORDER_WIDTH, Color::WHITE.faded(CARD_BORDER_OPACITY));
        self.canvas
            .panel(area, CARD_RADIUS, PANEL_COLOR.faded(CARD_OPACITY), border);
    }

    /// A box of text just under the HUD.
    pub fn message_box(&mut self, text: &str, border_color: Color) {
        let page = self.page();
        let style = left_aligned(MEDIUM_TEXT_SIZE, Color::WHITE);
        let wrap_width = page.size().x.min(MESSAGE_MAX_WIDTH) - 2.0 * MARGIN;
        let full_size = self.canvas.paragraph_size(text, wrap_width, style);
        let size = full_size.min(page.size() * MESSAGE_MAX_SIZE);
        let corner = page.at(0.5, 0.0) + vec2(-size.x / 2.0, MESSAGE_TOP);

        let panel = Rect::sized(corner, size).grown(MESSAGE_PADDING);
        let fill = PANEL_COLOR.faded(MESSAGE_OPACITY);
        self.canvas.panel(
            panel,
            MESSAGE_RADIUS,
            fill,
            Border::new(MESSAGE_BORDER_WIDTH, border_color),
        );
        self.canvas
            .paragraph(text, Rect::sized(corner, vec2(wrap_width, size.y)), style);
    }

    /// A row of shards, with those collected filled in.
    pub fn shards(&mut self, center: Vec2, tally: ShardTally, icon_height: f32) {
        let total = tally.total;
        let scale = icon_height / SHARD_SPRITE_HEIGHT_TILES;
        if total > MAX_SHARD_ICONS {
            self.canvas
                .sprite_at(Sprite::Shard, center - Vec2::X * icon_height, scale, Color::WHITE);
            let left = center - Vec2::X * icon_height * SHARD_COUNT_OFFSET;
            let style = left_aligned(icon_height * SHARD_COUNT_TEXT_SIZE, Color::GOLD);
            self.canvas.text(&format!("{}/{total}", tally.collected()), left, style);
            return;
        }
        for index in 0..total {
            let places_from_middle = index as f32 - (total - 1) as f32 / 2.0;
            let position = center + Vec2::X * places_from_middle * icon_height * SHARD_SPACING;
            let icon = tally.icon(index);
            self.canvas.sprite_at(icon.sprite(), position, scale, icon.tint());
        }
    }

    pub(super) fn widget_background(&mut self, area: Rect, is_focused: bool) {
        let border = if is_focused {
            Border::new(FOCUSED_BORDER_WIDTH, Color::MINT)
        } else {
            Border::new(WIDGET_BORDER_WIDTH, Color::WHITE.faded(WIDGET_BORDER_OPACITY))
        };
        let lightening = if is_focused {
            FOCUSED_LIGHTENING
        } else {
            WIDGET_LIGHTENING
        };
        let fill = PANEL_COLOR.faded(WIDGET_OPACITY).mix(Color::WHITE, lightening);
        self.canvas.panel(area, CORNER_RADIUS, fill, border);
    }
}
