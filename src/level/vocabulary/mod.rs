//! Every class and property that a map can use, declared once. The loader, the Tiled project's types and the
//! reference page are all made from these declarations, so the doc comments here are written for level makers.

#[macro_use]
mod declare;
mod kind;
mod property_reader;
mod schema;
mod soundtrack;
mod values;

pub use kind::MAX_TARGETS;
pub use property_reader::{Properties, PropertyReader};
pub use schema::{Class, Property, Shape, ValueType};
pub use soundtrack::Soundtrack;
pub use values::{FilePath, Hold, Link, Mask};

use super::color::Rgba;

classes! {
    /// Where the bottom of the wheel starts. A level has one.
    Spawn("spawn", Point, "#5ff5c8") {}

    /// Touching it wins the level.
    Goal("goal", Rectangle, "#5ff5c8") {
        /// The map that Next opens after this exit. A pack takes it in, as a secret level if it is not listed.
        next: Option<FilePath> = "";
    }

    /// After a death you return to the bottom centre of the last one reached. Each counts once in a run.
    Checkpoint("checkpoint", Rectangle, "#5ff5c8") {}

    /// Ground of any shape, drawn in the world's style. A polyline is solid from both sides.
    Solid("solid", Any, "#b9a0ff") {
        /// Solid from above only. A slam drops you through.
        one_way: bool = "false";
        /// Grip: 1 is ordinary ground and 0 is ice.
        friction: f32 = "1", 0.0..=100.0;
        /// Tiles a second at which its surface runs. Positive is to the right, along its top.
        belt: f32 = "0", -40.0..=40.0;
    }

    /// Kills. Rotate it to put it on a wall or a ceiling.
    Spikes("spikes", Rectangle, "#ff3d94") [motion: Motion] {}

    /// Collected once, and kept after a death.
    Shard("shard", Point, "#ffd95e") [motion: Motion] {}

    /// A loose box to push, throw and stand on.
    Crate("crate", Rectangle, "#ffb454") {
        /// The hero's mass is 2.
        mass: f32 = "0.6", 0.01..=1000.0;
    }

    /// A plank on a sprung hinge. A slam throws what lies on the other end, and then you.
    Seesaw("seesaw", Rectangle, "#ffb454") {
        /// The spring's torque for each radian of tilt. With 0 it swings freely and does not throw you.
        stiffness: f32 = "2400", 0.0..=1000000.0;
        /// How quickly it stops swinging.
        damping: f32 = "40", 0.0..=100000.0;
        /// The most torque that the spring can give.
        max_torque: f32 = "100000", 0.0..=1000000000.0;
        /// Where the hinge is, from 0 at the left end to 1 at the right.
        pivot: f32 = "0.5", 0.0..=1.0;
        /// The height in tiles that a slam near the end winds the spring for. A weak or jammed spring gives less.
        throw: f32 = "8", 0.0..=20.0;
    }

    /// Goes off when slammed or struck hard, or 0.1 s after a blast reaches it. Blasts never kill.
    Bomb("bomb", Rectangle, "#ffb454") [motion: Motion] {
        /// The blast's reach, in tiles.
        radius: f32 = "3.5", 0.0..=64.0;
        /// The speed that it gives, in tiles a second. 33 lifts you 9 tiles.
        strength: f32 = "33", 0.0..=200.0;
        /// Seconds until it grows back; 0 for never.
        regrow: f32 = "4", 0.0..=100000.0;
        /// Stays where it is put, even in the air. Only a fixed bomb can follow a path, spin or be attached.
        fixed: bool = "false";
    }

    /// Solid until a blast reaches it.
    Cracked("cracked", Rectangle, "#ffb454") {}

    /// Pulls every body inside the ellipse, and lifts most of its weight. Going round with the spin speeds you up.
    BlackHole("black_hole", Ellipse, "#ff3d94") [motion: Motion] {
        /// The pull, in tiles a second squared. Gravity is 60.
        strength: f32 = "75", -1000.0..=1000.0;
        /// The radius, in tiles, of the core that kills the hero and swallows the rest.
        core: f32 = "0.8", 0.0..=256.0;
        /// How many spiral arms are drawn.
        arms: u32 = "5", 1.0..=32.0;
        /// The way that it spins, and slings you.
        clockwise: bool = "true";
        /// The colour of the arms; magenta if unset.
        color: Option<Rgba> = "";
    }

    /// Moving ground.
    Platform("platform", Rectangle, "#ffb454") [motion: Motion, surface: Solid] {
        /// Seconds of rest at each end of the path.
        wait: f32 = "0.5", 0.0..=100000.0;
    }

    /// Pins the crate under it to a second crate or a platform there, or else to the world.
    Hinge("hinge", Point, "#ffb454") {
        /// A spring's torque for each radian that it is turned from how it was placed.
        stiffness: f32 = "0", 0.0..=1000000.0;
        /// How quickly it stops turning.
        damping: f32 = "0", 0.0..=100000.0;
        /// Degrees a second that a motor turns it, in place of the spring. Positive is clockwise.
        motor: f32 = "0", -2000.0..=2000.0;
    }

    /// A polyline of jointed links. Each end is tied to the loose thing or platform under it, or else to the world.
    Rope("rope", Any, "#ffb454") {
        /// It can be rolled on. Otherwise it touches nothing.
        bridge: bool = "false";
    }

    /// Pushes every loose body in it towards its top edge, so rotate it to aim: wind, a fan, or water.
    Current("current", Rectangle, "#4fe3f5") {
        /// The push, in tiles a second squared. Gravity is 60.
        strength: f32 = "90", -1000.0..=1000.0;
        /// The share of its speed that a body loses in a second. Water is about 3.
        drag: f32 = "0", 0.0..=100.0;
    }

    /// Patrols, and turns at walls and edges. It kills from the side. A slam or a blast flips it into a loose shell.
    Crawler("crawler", Rectangle, "#ff3d94") {
        /// Tiles a second. It goes twice as fast while it sees you.
        speed: f32 = "2", 0.0..=20.0;
        /// How far ahead it sees, in tiles.
        sight: f32 = "7", 0.0..=100.0;
    }

    /// Hovers, and drifts towards you while you are near. It kills from the side. A slam throws you, and it grows back.
    Drone("drone", Rectangle, "#ff3d94") {
        /// Tiles a second.
        speed: f32 = "2.5", 0.0..=20.0;
        /// How near its post you must be, in tiles.
        sight: f32 = "6", 0.0..=100.0;
    }

    /// Solid. It fires from its top edge, so rotate it to aim. A slam fires it too.
    Cannon("cannon", Rectangle, "#ff3d94") [motion: Motion] {
        /// A spark flies straight and kills. Bombs and crates fall.
        shot: Shot = "spark";
        /// Seconds between shots. With 0 it fires only when slammed, or as a signal comes on.
        every: f32 = "2", 0.0..=100000.0;
        /// Tiles a second.
        shot_speed: f32 = "14", 0.0..=45.0;
        /// How many of its shots there may be at once. The oldest goes.
        most: u32 = "8", 1.0..=32.0;
    }

    /// A solid weak point, for a slam, a blast or a hard-thrown thing to hit. Its nth hit starts its nth target.
    Heart("heart", Rectangle, "#ffb454") [targets: Targets, motion: Motion] {
        /// After this many it is gone, with all that is attached to it.
        hits: u32 = "3", 1.0..=8.0;
    }

    /// Pressed by the hero or by any loose thing. It signals its targets while it is on.
    Switch("switch", Rectangle, "#ffb454") [targets: Targets] {
        /// Seconds that it stays on once let go; 0 for good. `true` means only while pressed.
        hold: Hold = "0";
    }

    /// Solid until a signal opens it. It never closes on anything.
    Door("door", Rectangle, "#ffb454") {
        /// It starts open, and a signal shuts it.
        open: bool = "false";
    }

    /// Unseen. Entering it starts its targets for good. It is armed again after a death.
    Trigger("trigger", Rectangle, "#a0a0a4") [targets: Targets] {}

    /// Unseen. It passes on the signals of whatever targets it, one tick later.
    Relay("relay", Point, "#a0a0a4") [targets: Targets] {
        /// It is on while `any` or `all` of them are, or while they are `not`. With `toggle`, each new one flips it.
        mode: RelayMode = "any";
        /// Seconds by which it is late, both in coming on and in going off.
        delay: f32 = "0", 0.0..=600.0;
    }

    /// Unseen. While you are inside it, the view also takes in its target.
    Camera("camera", Rectangle, "#4fe3f5") {
        /// Any object: a landing place, a boss, or a rectangle round an arena.
        target: Option<Link> = "";
        /// Above 1 magnifies, and 0.5 shows twice as much each way.
        zoom: f32 = "1", 0.3..=2.0;
    }

    /// Shows its target live, and carries bodies there with their momentum.
    Portal("portal", Ellipse, "#ffb454") [motion: Motion] {
        /// The way out. If it is rotated relative to this one, momentum turns by as much.
        target: Option<Link> = "";
    }

    /// A screen of any shape that shows another part of the level, live.
    Monitor("monitor", Any, "#4fe3f5") {
        /// The object that it looks at.
        target: Option<Link> = "";
        /// Above 1 magnifies.
        zoom: f32 = "1", 0.05..=20.0;
        /// Swaps left and right.
        mirror: bool = "false";
        /// An image, or the id of a tile object (which may be animated), whose opaque part is the screen.
        mask: Option<Mask> = "";
    }

    /// Rides its path, and lays a ribbon that kills.
    Cycle("cycle", Point, "#ff3d94") {
        /// The line that its wheels follow: a polyline there and back, or a polygon round.
        path: Option<Link> = "";
        /// Tiles a second.
        speed: f32 = "8", 0.0..=100.0;
        /// Seconds for which the ribbon stays.
        trail: f32 = "0.8", 0.0..=600.0;
        /// Stops at the end of the path.
        once: bool = "false";
    }

    /// Bends the picture. It does not change the physics.
    Zone("zone", Rectangle, "#4fe3f5") {
        /// A drunken sway while you are inside, or waves that spread from whatever enters.
        effect: ZoneEffect = "daze";
    }

    /// Shows its text when you come near.
    Sign("sign", Point, "#ffffff") {
        /// `{left}`, `{right}`, `{jump}`, `{slam}`, `{restart}`, `{retry}` and `{pause}` become the player's own controls.
        text: String = "";
    }

    /// A small friend, which follows you once you come near or win. On a heart, it is caged until that is gone.
    Friend("friend", Point, "#5ff5c8") [motion: Motion] {
        /// Which of them it is.
        look: u32 = "1", 1.0..=8.0;
    }

    /// A boss's eye. It wakes with a roar as you come near, glares while a cannon near it charges, and winces at a hit.
    Eye("eye", Ellipse, "#ffffff") [motion: Motion] {
        /// The colour of its iris; amber if unset.
        color: Option<Rgba> = "";
    }

    /// A picture or an unseen pivot that moves. An object with no class is one too, once it has a `path` or an `attach`.
    Scenery("scenery", Point, "#a0a0a4") [motion: Motion] {}
}

properties! {
    /// The ways to move, which add up.
    Motion {
        /// A polyline, followed there and back, or a polygon, followed round. It sets off from the nearest point.
        path: Option<Link> = "";
        /// Tiles a second along the path.
        speed: f32 = "3", 0.0..=100.0;
        /// Seconds of rest at each end of the path.
        wait: f32 = "0", 0.0..=100000.0;
        /// Stops at the end of the path.
        once: bool = "false";
        /// Degrees a second, about its centre. Positive is clockwise.
        spin: f32 = "0", -10000.0..=10000.0;
        /// The object that it rides on and turns with. If that is destroyed, it goes too.
        attach: Option<Link> = "";
    }
}

properties! {
    /// Where a signal goes.
    Targets {
        /// A door to open, a bomb to light, a relay, or anything that moves, fires or blows, which waits for the signal.
        target: Option<Link> = "";
        /// Another target.
        target2: Option<Link> = "";
        /// Another target.
        target3: Option<Link> = "";
        /// Another target.
        target4: Option<Link> = "";
        /// Another target.
        target5: Option<Link> = "";
        /// Another target.
        target6: Option<Link> = "";
        /// Another target.
        target7: Option<Link> = "";
        /// Another target.
        target8: Option<Link> = "";
    }
}

properties! {
    MapProperties {
        /// The level's name; the file's name if unset.
        title: String = "";
        /// The maker's name.
        author: String = "";
        /// The time for a gold medal, in seconds; 0 for none.
        par: f32 = "0", 0.0..=100000.0;
        /// The time for the medal above gold, in seconds; 0 for none.
        author_time: f32 = "0", 0.0..=100000.0;
        /// The theme's own piece if unset. A file property may name an Ogg Vorbis file of your own.
        music: Option<Soundtrack> = "";
        /// A TrueType or OpenType file, for signs and text objects.
        font: Option<FilePath> = "";
        /// Pixels to a game tile, which sets the hero's size; 0 for the height of the grid.
        unit: f32 = "0", 0.0..=8192.0;
        /// The world's palette.
        theme: Theme = "dawn";
        /// The class without which the level cannot be won, where there is one.
        needs: String = "";
        /// Only in the game's own campaign: what kind of level it is.
        campaign_role: Role = "main";
        /// For a secret or a hard level of the campaign: the number of the main level that its side road leaves from.
        campaign_branch: u32 = "1", 1.0..=99.0;
        /// For a hard level of the campaign: how many shards open it.
        campaign_shards: u32 = "0", 0.0..=1000.0;
        /// In the campaign, raise it as you rebuild a level. Times that were set before are then kept apart.
        campaign_layout: u32 = "1", 1.0..=1000.0;
    }
}

properties! {
    CollisionProperties {
        /// Each tile's collision shapes (if unset), whole cells, an outline of the opaque pixels, or nothing.
        collision: Option<Collision> = "";
        /// With `pixels`: only this colour is solid.
        collision_color: Option<Rgba> = "";
    }
}

properties! {
    LayerProperties {
        /// Also drawn beneath itself: offset, black and half transparent.
        shadow: bool = "false";
        /// Drawn over the hero.
        foreground: bool = "false";
        /// Drawn over the hero, and fades while the hero is behind it. It is not solid unless `collision` is set.
        reveal: bool = "false";
        /// Scrolls by itself, in tiles a second, and so does not collide.
        drift_x: f32 = "0", -1000.0..=1000.0;
        /// On an image layer: its top or bottom row of pixels goes on without end.
        extend: Extend = "none";
    }
}

properties! {
    TilesetProperties {
        /// Its tiles are pictures for the editor; the game draws its own in their place.
        stand_in: bool = "false";
    }
}

properties! {
    SceneryProperties {
        /// Degrees a second, about its centre.
        spin: f32 = "0", -10000.0..=10000.0;
        /// Tiles that it floats up and down.
        bob: f32 = "0", -64.0..=64.0;
        /// Degrees that it leans to and fro, about its base.
        sway: f32 = "0", -180.0..=180.0;
        /// How far it fades and returns, from 0 to 1.
        pulse: f32 = "0", 0.0..=1.0;
    }
}

choices!(Theme { Dawn = "dawn", Ember = "ember", Neon = "neon", Gyre = "gyre", Beyond = "beyond" });
choices!(Music {
    Title = "title", Dawn = "dawn", Ember = "ember", Neon = "neon", Gyre = "gyre", Silence = "none",
    Beyond = "beyond", Boss = "boss"
});
choices!(Role { Main = "main", Boss = "boss", Secret = "secret", Hard = "hard", Encore = "encore" });
choices!(Collision { Shapes = "shapes", Cells = "cells", Pixels = "pixels", Off = "none" });
choices!(Extend { Off = "none", Up = "up", Down = "down", Both = "both" });
choices!(Shot { Spark = "spark", Bomb = "bomb", Crate = "crate" });
choices!(RelayMode { Any = "any", All = "all", Toggle = "toggle", Not = "not" });
choices!(ZoneEffect { Daze = "daze", Ripple = "ripple" });

/// A level cannot be played without a thing of each of these classes.
pub const REQUIRED_CLASSES: [&str; 2] = ["spawn", "goal"];

/// A tile of one of these classes acts as it when it is painted in a tile layer.
pub const PAINTED_CLASSES: [&str; 3] = ["spikes", "shard", "cracked"];

/// What a sign's text may hold, to show one of the player's own controls.
pub const SIGN_PLACEHOLDERS: [&str; 7] = [
    "{left}",
    "{right}",
    "{jump}",
    "{slam}",
    "{restart}",
    "{pause}",
    "{retry}",
];

pub fn class_names() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|class| class.name)
}

/// Whether the game has a class of exactly this name.
pub(super) fn is_class(name: &str) -> bool {
    class_names().any(|class| class == name)
}

/// A class as it was typed in the editor, in the form that the game compares.
pub(super) fn normalise_class(typed: &str) -> String {
    typed.trim().to_lowercase()
}

impl MapProperties {
    /// The game's piece that the map asks for, or else its theme's. A map with a file of its own asks for none.
    pub fn music(&self) -> Music {
        match self.music {
            Some(Soundtrack::Piece(piece)) => piece,
            Some(Soundtrack::File(_)) => Music::Silence,
            None => self.theme.music(),
        }
    }
}

impl LayerProperties {
    pub fn is_over_hero(&self) -> bool {
        self.foreground || self.reveal
    }
}

impl Role {
    /// Secret and hard levels are off the road.
    pub fn is_on_road(self) -> bool {
        !matches!(self, Self::Secret | Self::Hard)
    }
}

impl Theme {
    pub fn music(self) -> Music {
        match self {
            Self::Dawn => Music::Dawn,
            Self::Ember => Music::Ember,
            Self::Neon => Music::Neon,
            Self::Gyre => Music::Gyre,
            Self::Beyond => Music::Beyond,
        }
    }
}
