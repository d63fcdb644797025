//! Sends a level and a run: as a link, with a QR code for a phone to scan, or as a pack if it is too large for one.

use glam::{Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::times::format_ticks;
use super::transition::Transition;
use crate::app::context::Context;
use crate::app::platform::SystemRequest;
use crate::app::saves::RunResult;
use crate::app::ui::style::{GAP, MARGIN, ROW_HEIGHT, ROW_SPACING};
use crate::app::ui::{self, Grid, Ui};
use crate::files::stem;
use crate::geometry::Rect;
use crate::level;
use crate::share::{Levels, Location, Parcel, campaign, link, pack_file};

const BACKGROUND_DIMMING: f32 = 0.8;
/// The column that holds the words and the buttons.
const COLUMN_WIDTH: f32 = 280.0;
const CAPTION_HEIGHT: f32 = 56.0;
const ADVICE_HEIGHT: f32 = 76.0;
const COLUMN_HEIGHT: f32 = CAPTION_HEIGHT + ADVICE_HEIGHT + 2.0 * ROW_SPACING;

const LINK_ADVICE: &str = "Whoever opens the link plays at once, with nothing to install.";
const CODE_ADVICE: &str = "This game knows no site, so it shares a code. A friend pastes that into My levels.";
const PACK_ADVICE: &str = "This level is too large for a link. Send it as a pack, which a friend opens in My levels.";

pub struct ShareScreen {
    /// What is being sent, in a sentence.
    caption: String,
    form: Form,
    /// `None` for a code or a pack, and for a link that is longer than a QR code can hold.
    qr_code: Option<QrCode>,
    /// The results to go back to.
    result: Option<RunResult>,
}

enum Form {
    Link(String),
    Pack { file_name: String, bytes: Vec<u8> },
}

impl ShareScreen {
    /// It also asks the host to send the link, so that one press is enough. An error is a sentence for the player.
    pub fn new(parcel: &Parcel, result: Option<RunResult>, context: &mut Context) -> Result<Self, String> {
        let form = match link::encode(parcel, context.site.as_deref()) {
            Some(link) => Form::Link(link),
            None => pack_form(parcel)?,
        };
        let qr_code = match &form {
            Form::Link(link) if context.site.is_some() => QrCode::encode_text(link, QrCodeEcc::Low).ok(),
            _ => None,
        };
        let screen = Self {
            caption: caption(parcel, context),
            form,
            qr_code,
            result,
        };
        if screen.link().is_some() {
            context.system_request = Some(screen.request());
        }
        Ok(screen)
    }

    pub fn link(&self) -> Option<&str> {
        match &self.form {
            Form::Link(link) => Some(link),
            Form::Pack { .. } => None,
        }
    }

    pub fn show(&self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.dim_background(BACKGROUND_DIMMING);
        ui.page_title("Share");
        let mut body = ui.page();
        body.min.y += ROW_HEIGHT;
        let column = match &self.qr_code {
            Some(qr_code) => draw_code_beside_column(ui, qr_code, body),
            None => Rect::centered(body.center(), vec2(COLUMN_WIDTH, COLUMN_HEIGHT)),
        };

        let (advice, label) = match (&self.form, &context.site) {
            (Form::Link(_), Some(_)) => (LINK_ADVICE, "Send the link"),
            (Form::Link(_), None) => (CODE_ADVICE, "Copy the code"),
            (Form::Pack { .. }, _) => (PACK_ADVICE, "Save the pack"),
        };
        let caption_area = Rect::sized(column.min, vec2(COLUMN_WIDTH, CAPTION_HEIGHT));
        let advice_area = Rect::sized(caption_area.at(0.0, 1.0), vec2(COLUMN_WIDTH, ADVICE_HEIGHT));
        ui.statement(caption_area, &self.caption);
        ui.note(advice_area, advice);

        let mut buttons = Grid::new(advice_area.moved(Vec2::Y * (ADVICE_HEIGHT + GAP)), 1);
        if ui.button(buttons.next_cell(), label) {
            context.system_request = Some(self.request());
        }
        let is_done = ui.button(buttons.next_cell(), "Done");
        let is_leaving = ui.back_button() || is_done;
        is_leaving.then(|| self.result.map_or(Transition::Title, Transition::Results))
    }

    fn request(&self) -> SystemRequest {
        match &self.form {
            Form::Link(link) => SystemRequest::ShareLink {
                link: link.clone(),
                caption: self.caption.clone(),
            },
            Form::Pack { file_name, bytes } => SystemRequest::SaveFile {
                file_name: file_name.clone(),
                bytes: bytes.clone(),
            },
        }
    }
}

fn pack_form(parcel: &Parcel) -> Result<Form, String> {
    let Levels::Pack(pack) = &parcel.levels else {
        return Err("This run is too long for a link.".into());
    };
    Ok(Form::Pack {
        file_name: format!("{}.{}", stem(&pack.levels()[0]), pack_file::EXTENSION),
        bytes: pack_file::encode(pack, parcel.run.as_ref())?,
    })
}

/// A run that is sent ends at the goal, so its length is its time.
fn caption(parcel: &Parcel, context: &Context) -> String {
    let files = &*context.files;
    let map = match &parcel.levels {
        Levels::Campaign { name, .. } => Location::unpacked(&campaign::find(files, name).unwrap_or_default()),
        Levels::Pack(pack) => Location::in_pack(pack, &pack.levels()[0]),
    };
    let properties = level::peek(&map.files(files), &map.path);
    let title = properties.map_or("this level".into(), |properties| properties.title);
    let Some(run) = &parcel.run else {
        return format!("Play {title} in Gyre.");
    };
    let time = format_ticks(run.inputs().ticks());
    let assisted = if run.is_assisted() { ", assisted" } else { "" };
    format!("Can you beat my {time}{assisted} on {title}?")
}

/// Draws it as large as the area allows, and returns where the column goes.
fn draw_code_beside_column(ui: &mut Ui, qr_code: &QrCode, area: Rect) -> Rect {
    let column_size = vec2(COLUMN_WIDTH, COLUMN_HEIGHT);
    if ui.is_portrait() {
        let side = area.size().x.min(area.size().y - COLUMN_HEIGHT - MARGIN);
        let both = Rect::centered(area.center(), vec2(side, side + MARGIN + COLUMN_HEIGHT));
        ui.qr_code(Rect::sized(both.min, Vec2::splat(side)), qr_code);
        ui::rect_above(both.at(0.5, 1.0), column_size)
    } else {
        let side = area.size().y.min(area.size().x - COLUMN_WIDTH - MARGIN);
        let both = Rect::centered(area.center(), vec2(side + MARGIN + COLUMN_WIDTH, side));
        ui.qr_code(Rect::sized(both.min, Vec2::splat(side)), qr_code);
        Rect::centered(both.at(1.0, 0.5) - Vec2::X * COLUMN_WIDTH / 2.0, column_size)
    }
}
