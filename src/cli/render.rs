//! `gyre render`: saves one frame, a contact sheet of frames, or the whole map.

use std::num::NonZeroU32;
use std::path::PathBuf;

use glam::{UVec2, Vec2, uvec2};
use image::RgbaImage;

use super::inputs::InputsOptions;
use super::loading::{load_level, start_sim};
use super::output::{CliError, save_png};
use super::screenshot::{Caption, HeadlessGame, paste};
use super::source::MapArgument;
use crate::host::desktop::Offscreen;
use crate::sim::{Input, Inputs, TICKS_PER_SECOND};

/// In pixels.
const DEFAULT_FRAME_SIZE: UVec2 = uvec2(1280, 720);
/// In pixels.
const DEFAULT_SHEET_FRAME_SIZE: UVec2 = uvec2(480, 270);
const SHEET_COLUMNS: u32 = 4;
/// At four bytes a pixel, this is a gigabyte.
const MAX_MEGAPIXELS: f32 = 256.0;
const PIXELS_PER_MEGAPIXEL: f32 = 1e6;
/// An hour.
const MAX_TICK: i64 = 60 * 60 * TICKS_PER_SECOND as i64;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    map: MapArgument,
    /// Where to save the picture
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    #[command(flatten)]
    inputs: InputsOptions,
    /// Stop at this tick [default: the goal, or the end of the inputs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MAX_TICK))]
    tick: Option<u32>,
    /// Start from this checkpoint
    #[arg(long, value_name = "CHECKPOINT_ID")]
    from: Option<u32>,
    /// The size of a frame [default: 1280x720, or 480x270 with --every]
    #[arg(long, value_name = "WxH", value_parser = parse_frame_size)]
    size: Option<UVec2>,
    /// Draw the whole map, pixel for pixel, with no parallax shift, distortion or HUD
    #[arg(long)]
    whole: bool,
    /// Enlarge or shrink the whole map by this factor
    #[arg(long, value_name = "F", requires = "whole", value_parser = parse_scale)]
    scale: Option<f32>,
    /// Make a contact sheet, with a frame every N ticks
    #[arg(long, value_name = "N", conflicts_with = "whole")]
    every: Option<NonZeroU32>,
}

impl Arguments {
    fn frame_size(&self) -> UVec2 {
        match self.size {
            Some(size) => size,
            None if self.every.is_some() => DEFAULT_SHEET_FRAME_SIZE,
            None => DEFAULT_FRAME_SIZE,
        }
    }
}

fn parse_frame_size(text: &str) -> Result<UVec2, String> {
    let max_side = Offscreen::MAX_SIDE;
    let allowed = 1..=max_side;
    if let Some((width, height)) = text.split_once(['x', 'X'])
        && let Ok(width) = width.parse()
        && let Ok(height) = height.parse()
        && allowed.contains(&width)
        && allowed.contains(&height)
    {
        return Ok(uvec2(width, height));
    }
    Err(format!("write it like 1280x720, with each side from 1 to {max_side}"))
}

fn parse_scale(text: &str) -> Result<f32, &'static str> {
    match text.parse::<f32>() {
        Ok(scale) if scale.is_finite() && scale > 0.0 => Ok(scale),
        _ => Err("give a number above 0"),
    }
}

pub fn render(arguments: &Arguments) -> Result<(), CliError> {
    let source = arguments.map.open()?;
    let inputs = if arguments.every.is_some() {
        arguments.inputs.require(&source)?
    } else {
        let recording = arguments.inputs.find(&source)?;
        recording.map(|recording| recording.inputs).unwrap_or_default()
    };
    let level = load_level(&source)?;
    let sim = start_sim(level, arguments.from)?.under_rules(inputs.rules);
    let mut game = HeadlessGame::new(sim).map_err(CliError::Failed)?;

    let frame_size = arguments.frame_size();
    let last_tick = arguments.tick.unwrap_or(inputs.ticks());
    if let Some(every) = arguments.every {
        let size = sheet_size(last_tick / every, frame_size);
        check_size(size, "raise --every, or lower --size or --tick")?;
    }
    let sheet_frames = play(&mut game, &inputs, last_tick, arguments);

    let picture = if arguments.whole {
        whole_map(&mut game, arguments.scale.unwrap_or(1.0))?
    } else if sheet_frames.is_empty() {
        game.draw_frame(frame_size, Caption::Title)
    } else {
        contact_sheet(&sheet_frames, frame_size)
    };
    save_png(picture, &arguments.output)
}

/// Plays the inputs, and then no input, until `last_tick`. Returns the frames that `--every` asks for.
fn play(game: &mut HeadlessGame, inputs: &Inputs, last_tick: u32, arguments: &Arguments) -> Vec<RgbaImage> {
    let stops_at_goal = arguments.tick.is_none();
    let endless_inputs = inputs.each_tick().chain(std::iter::repeat(Input::default()));
    let mut frames = Vec::new();
    for input in endless_inputs.take(last_tick as usize) {
        game.step(input);
        if let Some(every) = arguments.every
            && game.sim().tick().is_multiple_of(every.get())
        {
            frames.push(game.draw_frame(arguments.frame_size(), Caption::Tick));
        }
        if stops_at_goal && game.sim().won_at().is_some() {
            break;
        }
    }
    frames
}

fn whole_map(game: &mut HeadlessGame, scale: f32) -> Result<RgbaImage, CliError> {
    let level = game.sim().level();
    let pixels_per_tile = level.pixels_per_tile * scale;
    let size = (level.picture_bounds.size() * pixels_per_tile).round().max(Vec2::ONE);
    check_size(size, "shrink it with --scale")?;
    Ok(game.draw_whole_map(size.as_uvec2(), pixels_per_tile))
}

/// In pixels. It is in floats so that a sheet that is far too large cannot overflow.
fn sheet_size(frame_count: u32, frame_size: UVec2) -> Vec2 {
    let columns = frame_count.min(SHEET_COLUMNS);
    let rows = frame_count.div_ceil(SHEET_COLUMNS);
    uvec2(columns, rows).as_vec2() * frame_size.as_vec2()
}

fn contact_sheet(frames: &[RgbaImage], frame_size: UVec2) -> RgbaImage {
    let size = sheet_size(frames.len() as u32, frame_size).as_uvec2();
    let mut sheet = RgbaImage::new(size.x, size.y);
    for (index, frame) in frames.iter().enumerate() {
        let column = index as u32 % SHEET_COLUMNS;
        let row = index as u32 / SHEET_COLUMNS;
        paste(&mut sheet, frame, uvec2(column, row) * frame_size);
    }
    sheet
}

/// Refuses a picture that would take too much memory.
fn check_size(size: Vec2, advice: &str) -> Result<(), CliError> {
    if size.element_product() > MAX_MEGAPIXELS * PIXELS_PER_MEGAPIXEL {
        return Err(CliError::Failed(format!(
            "the picture would be {}x{}, over {MAX_MEGAPIXELS} million pixels: {advice}",
            size.x, size.y
        )));
    }
    Ok(())
}
