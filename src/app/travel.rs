//! Going from one screen to another, and the curtain that hides a change of scene.

use super::App;
use super::campaign::Entry;
use super::screens::loading::Loading;
use super::screens::{Destination, Go, Screen, map};
use super::session::{Opened, Session};
use super::ui::Focus;
use crate::sim::Inputs;

const CLOSING_SECONDS: f32 = 0.28;
const OPENING_SECONDS: f32 = 0.3;
/// Loading makes the next frame late, and the curtain must not skip its opening for that.
const LONGEST_STEP: f32 = 0.1;

#[derive(Default)]
pub struct Curtain {
    /// From 0 when open to 1.
    pub closed: f32,
    behind: Option<Destination>,
}

impl Curtain {
    pub fn is_closing(&self) -> bool {
        self.behind.is_some()
    }

    /// Returns where to go, once it has closed.
    pub fn advance(&mut self, seconds: f32) -> Option<Destination> {
        let was_closed = self.closed == 1.0;
        let step = seconds.min(LONGEST_STEP)
            / if self.is_closing() {
                CLOSING_SECONDS
            } else {
                -OPENING_SECONDS
            };
        self.closed = (self.closed + step).clamp(0.0, 1.0);
        self.behind.take_if(|_| was_closed)
    }
}

impl App {
    pub(super) fn go(&mut self, go: Go) {
        match go {
            Go::To(screen) => self.switch(screen),
            Go::Away(destination) => self.curtain.behind = Some(destination),
            Go::Restart => {
                self.session
                    .iter_mut()
                    .for_each(|session| session.restart(&mut self.shared));
                self.curtain.closed = 0.5;
                self.go(Go::resume());
            }
            Go::Quit => {
                self.save();
                self.quit = true;
            }
        }
    }

    pub(super) fn arrive(&mut self, destination: Destination) {
        self.save();
        self.session = None;
        let screen = match destination {
            Destination::Level(entry, script) => return self.open_level(entry, script),
            Destination::Title => {
                self.session = self.title_scene();
                Screen::Title
            }
            Destination::Map(index) => Screen::Map(map::Map::at(index)),
            Destination::Gallery => Screen::Gallery(Box::default()),
            Destination::Ending => Screen::Ending,
        };
        self.switch(screen);
    }

    pub(super) fn open_level(&mut self, entry: Entry, script: Option<Inputs>) {
        let problems = match Session::open(&entry, script.clone(), &mut self.shared) {
            Opened::Ready(session) => {
                (self.session, self.curtain.closed) = (Some(session), 1.0);
                return self.go(Go::resume());
            }
            Opened::Pending => Vec::new(),
            Opened::Broken(problems) => problems,
        };
        let loading = Screen::Loading(Loading {
            entry,
            script,
            problems,
            since_try: 0.0,
        });
        if matches!(self.screen, Screen::Loading(_)) {
            self.screen = loading
        } else {
            self.switch(loading)
        }
    }

    /// The first level, playing its own proof.
    fn title_scene(&mut self) -> Option<Box<Session>> {
        let entry = self.shared.campaign.0.first()?.clone();
        let proof = self.shared.par_run_of(&entry).unwrap_or_default();
        let Opened::Ready(mut session) = Session::open(&entry, Some(proof), &mut self.shared) else {
            return None;
        };
        session.is_scenery = true;
        Some(session)
    }

    fn switch(&mut self, screen: Screen) {
        let was_playing = matches!(self.screen, Screen::Play(_));
        (self.screen, self.focus, self.screen_age) = (screen, Focus::default(), 0.0);
        if !matches!(self.screen, Screen::Play(_)) {
            self.shared.controls.thumbs = Default::default();
            self.save();
        } else if !was_playing {
            self.shared.controls.forget_presses(&self.shared.settings);
        }
    }

    pub(super) fn save(&mut self) {
        self.session
            .iter_mut()
            .for_each(|session| session.bank(&mut self.shared));
        self.shared.save_settings();
    }
}
