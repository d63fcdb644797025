//! Plays a scene of the story, with its sounds. A tap, Select or Back skips it.

use glam::{Vec2, vec2};

use super::transition::{Destination, Transition};
use crate::app::context::Context;
use crate::app::ui::style::ROW_HEIGHT;
use crate::app::ui::{DOUBLE_TAP_SECONDS, Ui};
use crate::audio::Cue;
use crate::draw::Color;
use crate::geometry::Rect;
use crate::view::world_map::{self, Beat, Story};

const SKIP_BUTTON_SIZE: Vec2 = vec2(96.0, ROW_HEIGHT);

pub struct StoryScreen {
    story: Story,
    /// The first level follows it.
    starts_game: bool,
}

impl StoryScreen {
    pub fn opening() -> Self {
        Self {
            story: Story::Opening,
            starts_game: true,
        }
    }

    pub fn opening_again() -> Self {
        Self {
            story: Story::Opening,
            starts_game: false,
        }
    }

    pub fn finale() -> Self {
        Self {
            story: Story::Finale,
            starts_game: false,
        }
    }

    pub fn show(&self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let seconds = ui.seconds_on_screen;
        let found = context.campaign.friends_found(&context.progress);
        let scene = self.story.scene(seconds, &found, context.settings.comfort());
        ui.clear_screen(Color::BLACK);
        world_map::draw(ui.canvas, ui.screen.size(), &scene);
        ui.draw_in_units();
        for beat in self.story.beats_in(seconds - ui.frame_seconds..seconds) {
            context.play_sound(sound_of(beat));
        }

        let corner = Rect::sized(ui.page().max - SKIP_BUTTON_SIZE, SKIP_BUTTON_SIZE);
        let skip_pressed = ui.button(corner, "Skip");
        let tapped_elsewhere = ui.input.drag.is_some_and(|drag| drag.is_tap());
        let wants_to_skip = skip_pressed || tapped_elsewhere || ui.input.back_pressed;
        let is_over = seconds > Story::SECONDS || (wants_to_skip && seconds > DOUBLE_TAP_SECONDS);
        is_over.then(|| self.what_follows(context))
    }

    fn what_follows(&self, context: &Context) -> Transition {
        match (self.story, context.campaign.levels.first()) {
            (Story::Finale, _) => Transition::FadeTo(Destination::Ending),
            (Story::Opening, Some(first)) if self.starts_game => Transition::start_level(first),
            (Story::Opening, _) => Transition::FadeTo(Destination::Extras),
        }
    }
}

fn sound_of(beat: Beat) -> Cue {
    match beat {
        Beat::FriendChirps => Cue::FRIEND,
        Beat::GyreOpens => Cue::GYRE_OPENS,
        Beat::GyreBursts => Cue::DOWNFALL,
        Beat::HeroFears => Cue::FEAR,
        Beat::HeroCalls => Cue::CALL,
        Beat::HeroStrains => Cue::STRAIN,
        Beat::HeroDelights => Cue::DELIGHT,
        Beat::FriendsAreHome => Cue::RESCUE,
    }
}
