//! Draws one frame, from the back to the front: the level, the screen, the fade, notices and the profiler.

use super::App;
use super::profiler::Section;
use super::screens::background::{self, LevelOptions};
use super::screens::{Destination, Screen, Transition, ending, extras, pause, results, title, transfer};
use super::ui::Ui;
use crate::draw::Color;

impl App {
    /// Menus are in immediate mode, so drawing one also runs it. Returns the transition that it asks for.
    pub(super) fn draw(&mut self, seconds: f32) -> Option<Transition> {
        self.canvas.begin_frame();
        if !self.screen.draws_own_background() {
            self.draw_background(seconds);
        }
        self.profiler.end_section(Section::Scene);

        let transition = self.show_screen(seconds);
        self.draw_overlays(seconds);

        self.menu_input.end_frame();
        if let Some(sound) = self.menu_input.sound.take() {
            self.context.play_sound(sound);
        }
        transition
    }

    fn draw_background(&mut self, seconds: f32) {
        let lens = match self.screen {
            Screen::Title => self.menu_input.drag.map(|drag| drag.position),
            _ => None,
        };
        let options = LevelOptions {
            warp: self.fade.darkness,
            lens,
            open_signs: self.screen.is_play(),
        };
        let display = self.context.display;
        let ui = &mut Ui::new(
            &mut self.canvas,
            &mut self.menu_input,
            display,
            seconds,
            self.seconds_on_screen,
        );
        match &mut self.session {
            Some(session) => background::draw_level(ui, &self.context, session, options),
            None => background::draw_sky(ui),
        }
    }

    fn show_screen(&mut self, seconds: f32) -> Option<Transition> {
        let is_in_level = self.chosen_session().is_some();
        let is_mouse_in_use = self.cursor_seconds_left > 0.0;
        let context = &mut self.context;
        let ui = &mut Ui::new(
            &mut self.canvas,
            &mut self.menu_input,
            context.display,
            seconds,
            self.seconds_on_screen,
        );
        match (&mut self.screen, self.session.as_deref()) {
            (Screen::Building, _) => {
                ui.clear_screen(Color::BLACK);
                None
            }
            (Screen::Loading(loading), _) => loading.show(ui),
            (Screen::Title, _) => title::show(ui, context),
            (Screen::WorldMap(map), _) => map.show(ui, context),
            (Screen::Overview(overview), _) => overview.show(ui, context),
            (Screen::Settings(settings), _) => settings.show(ui, context, is_in_level),
            (Screen::TouchEditor(editor), _) => editor.show(ui, context),
            (Screen::Transfer, _) => transfer::show(ui, context),
            (Screen::MyLevels(list), _) => list.show(ui, context),
            (Screen::RemoveLevel(removal), _) => removal.show(ui, context),
            (Screen::MakeLevels(screen), _) => screen.show(ui, context),
            (Screen::Share(screen), _) => screen.show(ui, context),
            (Screen::Gallery(gallery), _) => gallery.show(ui, context),
            (Screen::Extras, _) => extras::show(ui, context),
            (Screen::Story(story), _) => story.show(ui, context),
            (Screen::Ending, _) => ending::show(ui, context),
            (Screen::Play(play), Some(session)) => play.show(ui, context, session, is_mouse_in_use),
            (Screen::Pause, Some(session)) => pause::show(ui, session),
            (Screen::Results(result), Some(session)) => results::show(ui, context, session, *result),
            (Screen::Play(_) | Screen::Pause | Screen::Results(_), None) => {
                Some(Transition::FadeTo(Destination::Title))
            }
        }
    }

    /// What lies over every screen.
    fn draw_overlays(&mut self, seconds: f32) {
        let context = &mut self.context;
        let ui = &mut Ui::new(
            &mut self.canvas,
            &mut self.menu_input,
            context.display,
            seconds,
            self.seconds_on_screen,
        );
        ui.draw_in_units();
        self.fade.draw(ui);

        for notice in context.save_files.notices.drain(..) {
            context.notices.push(notice);
        }
        context.notices.show(ui);

        if self.profiler.is_visible {
            let sim = self.session.as_ref().map(|session| &session.sim);
            self.profiler.draw(ui, sim);
        }
    }
}
