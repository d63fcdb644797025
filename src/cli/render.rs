//! `gyre render`: one frame, a sheet of frames, or the whole map.

use std::num::NonZeroU32;
use std::path::PathBuf;

use glam::{UVec2, Vec2, uvec2, vec2};
use image::{ImageFormat, RgbaImage, imageops};

use super::{Failure, cannot_write, level_of, read_inputs, sim_from};
use crate::draw::{Canvas, Color, TextStyle};
use crate::files::{NativeFiles, disk_path};
use crate::geometry::Rect;
use crate::host::desktop::Offscreen;
use crate::level;
use crate::sim::{Input, Sim, TICK};
use crate::view::hud::{self, Hud};
use crate::view::{Shot, View};

const FRAME_SIZE: UVec2 = uvec2(1280, 720);
const SHEET_FRAME_SIZE: UVec2 = uvec2(480, 270);
const SHEET_COLUMNS: u32 = 4;
/// The whole map is drawn in squares of this many pixels a side, since a texture cannot hold it.
const PIECE_SIDE: u32 = 2048;
/// At four bytes a pixel, this is a gigabyte.
const MOST_MEGAPIXELS: f32 = 256.0;
/// An hour.
const LAST_TICK: i64 = 432_000;

#[derive(clap::Args)]
pub struct Arguments {
    map: PathBuf,
    /// Where to save the picture
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    /// Play these inputs first
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Stop at this tick [default: the goal, or the end of the inputs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=LAST_TICK))]
    tick: Option<u32>,
    /// Start from this checkpoint
    #[arg(long, value_name = "CHECKPOINT_ID")]
    from: Option<u32>,
    /// The size of a frame [default: 1280x720, or 480x270 with --every]
    #[arg(long, value_name = "WxH", value_parser = frame_size)]
    size: Option<UVec2>,
    /// Draw the whole map, pixel for pixel, with no parallax shift, distortion or HUD
    #[arg(long)]
    whole: bool,
    /// Enlarge or shrink the whole map by this factor
    #[arg(long, value_name = "F", requires = "whole", value_parser = scale)]
    scale: Option<f32>,
    /// Make a contact sheet, with a frame every N ticks
    #[arg(long, value_name = "N", requires = "inputs", conflicts_with = "whole")]
    every: Option<NonZeroU32>,
}

fn frame_size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| {
        side.parse()
            .ok()
            .filter(|side| (1..=Offscreen::MAX_SIDE).contains(side))
    };
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or(format!(
        "write it like 1280x720, with each side from 1 to {}",
        Offscreen::MAX_SIDE
    ))
}

fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|scale: &f32| scale.is_finite() && *scale > 0.0)
        .ok_or("give a number above 0")
}

pub fn render(arguments: &Arguments) -> Result<(), Failure> {
    let inputs = arguments
        .inputs
        .as_deref()
        .map(read_inputs)
        .transpose()?
        .unwrap_or_default();
    let level = level_of(level::load(&NativeFiles, &disk_path(&arguments.map)), &arguments.map)?;
    let sim = sim_from(level, arguments.from)?;
    let offscreen = Offscreen::new().map_err(Failure::Refused)?;
    let mut studio = Studio {
        view: View::new(&sim),
        sim,
        canvas: Canvas::default(),
        offscreen,
    };
    let size = arguments.size.unwrap_or(if arguments.every.is_some() {
        SHEET_FRAME_SIZE
    } else {
        FRAME_SIZE
    });
    let last_tick = arguments.tick.unwrap_or(inputs.ticks());
    if let Some(every) = arguments.every {
        check_size(
            sheet_size(last_tick / every, size),
            "raise --every, or lower --size or --tick",
        )?;
    }

    let mut frames = Vec::new();
    for input in inputs
        .each_tick()
        .chain(std::iter::repeat(Input::default()))
        .take(last_tick as usize)
    {
        studio.sim.step(input);
        studio.view.after_tick(&studio.sim);
        if arguments
            .every
            .is_some_and(|every| studio.sim.tick().is_multiple_of(every.get()))
        {
            frames.push(studio.frame(size, true));
        }
        if arguments.tick.is_none() && studio.sim.won_at().is_some() {
            break;
        }
    }
    let picture = match arguments.whole {
        true => studio.whole(arguments.scale.unwrap_or(1.0))?,
        false if frames.is_empty() => studio.frame(size, false),
        false => sheet(&frames, size),
    };
    let output = &arguments.output;
    picture
        .save_with_format(output, ImageFormat::Png)
        .map_err(|error| cannot_write(output, error))
}

struct Studio {
    sim: Sim,
    view: View,
    canvas: Canvas,
    offscreen: Offscreen,
}

impl Studio {
    /// What a player sees.
    fn frame(&mut self, pixels: UVec2, show_tick: bool) -> RgbaImage {
        let (sim, screen) = (&self.sim, Rect::sized(Vec2::ZERO, pixels.as_vec2()));
        self.canvas.begin_frame();
        self.view.draw(&mut self.canvas, sim, &Shot::plain(pixels));
        let hud = Hud {
            title: if show_tick { "" } else { &sim.level().properties.title },
            shards: sim.shards().len(),
            total_shards: sim.level().shards().count(),
            seconds: Some(sim.won_at().unwrap_or(sim.tick()) as f32 * TICK),
            since_shard: f32::INFINITY,
            right_margin: 0.0,
        };
        hud::draw(&mut self.canvas, screen, &hud);
        if show_tick {
            let tab = Rect::sized(screen.at(0.5, 0.0) - vec2(45.0, 0.0), vec2(90.0, 22.0));
            self.canvas.rect(tab, Color::BLACK.faded(0.6));
            self.canvas.text(
                &format!("tick {}", sim.tick()),
                tab.center(),
                TextStyle::centered(15.0, Color::WHITE),
            );
        }
        self.offscreen.picture(self.canvas.finish())
    }

    fn whole(&mut self, scale: f32) -> Result<RgbaImage, Failure> {
        let (bounds, tile_pixels) = (self.sim.level().picture_bounds, self.sim.level().cell_pixels.y * scale);
        let size = check_size(
            (bounds.size() * tile_pixels).round().max(Vec2::ONE),
            "shrink it with --scale",
        )?;
        let mut picture = RgbaImage::new(size.x, size.y);
        let starts = |length| (0..length).step_by(PIECE_SIDE as usize);
        for corner in starts(size.y).flat_map(|y| starts(size.x).map(move |x| uvec2(x, y))) {
            let pixels = (size - corner).min(UVec2::splat(PIECE_SIDE));
            let area = Rect::sized(
                bounds.min + corner.as_vec2() / tile_pixels,
                pixels.as_vec2() / tile_pixels,
            );
            self.canvas.begin_frame();
            self.view.draw_whole(&mut self.canvas, &self.sim, area, pixels);
            paste(&mut picture, &self.offscreen.picture(self.canvas.finish()), corner);
        }
        Ok(picture)
    }
}

fn sheet_size(frames: u32, frame: UVec2) -> Vec2 {
    uvec2(frames.min(SHEET_COLUMNS), frames.div_ceil(SHEET_COLUMNS)).as_vec2() * frame.as_vec2()
}

fn sheet(frames: &[RgbaImage], frame_size: UVec2) -> RgbaImage {
    let size = sheet_size(frames.len() as u32, frame_size).as_uvec2();
    let mut sheet = RgbaImage::new(size.x, size.y);
    for (index, frame) in (0..).zip(frames) {
        paste(
            &mut sheet,
            frame,
            uvec2(index % SHEET_COLUMNS, index / SHEET_COLUMNS) * frame_size,
        );
    }
    sheet
}

fn paste(picture: &mut RgbaImage, piece: &RgbaImage, corner: UVec2) {
    imageops::replace(picture, piece, corner.x.into(), corner.y.into());
}

fn check_size(size: Vec2, advice: &str) -> Result<UVec2, Failure> {
    if size.element_product() > MOST_MEGAPIXELS * 1e6 {
        let (width, height) = size.into();
        let message = format!("the picture would be {width}x{height}, over {MOST_MEGAPIXELS} million pixels: {advice}");
        return Err(Failure::Refused(message));
    }
    Ok(size.as_uvec2())
}
