//! Keeps each thing's last two states, and finds and orders those that are in sight.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, FloatExt, Vec2};

use super::black_hole::{self, Hole, Infall};
use super::solid::Solids;
use super::wakes::Wakes;
use super::{Look, Moment, Prepared, depth, prepare};
use crate::draw::Canvas;
use crate::geometry::{Place, Rect};
use crate::level::vocabulary::Kind;
use crate::level::{Level, Thing};
use crate::sim::{Event, Sim, ThingState};
use crate::view::clock;
use crate::view::culling::Culler;
use crate::view::surfaces::Surfaces;

/// Glows, stands and posts reach this many tiles beyond a thing's own shape.
const HALO: f32 = 4.0;
/// Tiles round the hero within which a thing counts as near.
const NEAR: f32 = 6.0;
/// Moving more tiles than this in a tick is a jump from one place to another.
const LONGEST_STEP: f32 = 1.5;
const MOST_HOLES: usize = 64;

pub struct Things {
    /// These two are in the order of the level's things.
    records: Vec<Record>,
    prepared: Vec<Prepared>,
    /// Over everywhere that each thing can be, but for those that are loose.
    culler: Culler,
    loose: Vec<usize>,
    found: Vec<usize>,
    /// Those in the last picture.
    holes: Vec<Hole>,
    solids: Solids,
    wakes: Wakes,
}

#[derive(Clone, Copy)]
struct Record {
    /// At the tick before, and at this one.
    states: [ThingState; 2],
    heading: Vec2,
    changed: f32,
    infall: Option<Infall>,
}

impl Record {
    fn new(state: ThingState) -> Self {
        Self {
            states: [state; 2],
            heading: Vec2::X,
            changed: f32::MIN,
            infall: None,
        }
    }

    fn state(&self, blend: f32) -> ThingState {
        let [before, now] = self.states;
        let angle = now.angle - ((now.angle - before.angle + PI).rem_euclid(TAU) - PI) * (1.0 - blend);
        ThingState {
            center: before.center.lerp(now.center, blend),
            angle,
            progress: before.progress.lerp(now.progress, blend),
            ..now
        }
    }
}

impl Things {
    pub fn new(sim: &Sim, surfaces: &mut Surfaces) -> Self {
        let (level, all) = (sim.level(), &sim.level().things);
        let at_rest = |(index, thing): (usize, &Thing)| {
            let (id, Place { center, size, angle }) = (thing.id, thing.place);
            Record::new(ThingState {
                thing: index,
                id,
                center,
                size,
                angle,
                present: true,
                active: false,
                progress: 0.0,
            })
        };
        let mut things = Self {
            records: all.iter().enumerate().map(at_rest).collect(),
            prepared: all.iter().map(|thing| prepare(thing, surfaces)).collect(),
            culler: Culler::new(all.iter().map(|thing| range(level, thing)).collect()),
            loose: (0..all.len()).filter(|&index| is_loose(&all[index])).collect(),
            found: Vec::with_capacity(2 * all.len()),
            holes: Vec::with_capacity(MOST_HOLES),
            solids: Solids::new(level),
            wakes: Wakes::default(),
        };
        things.restart(sim);
        things
    }

    pub fn restart(&mut self, sim: &Sim) {
        sim.things(|state| self.records[state.thing] = Record::new(*state));
        self.wakes.clear();
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        if sim.events().iter().any(|event| matches!(event, Event::Respawn { .. })) {
            return self.restart(sim);
        }
        let (level, now) = (sim.level(), clock(sim));
        sim.things(|state| {
            let record = &mut self.records[state.thing];
            let before = record.states[1];
            let step = state.center - before.center;
            let jumped = step.length_squared() > LONGEST_STEP.powi(2) || state.present != before.present;
            record.states = [if jumped { *state } else { before }, *state];
            if (state.present, state.active) != (before.present, before.active) {
                record.changed = now;
            }
            if step != Vec2::ZERO && !jumped {
                record.heading = step.normalize_or(record.heading);
                if is_loose(&level.things[state.thing]) {
                    self.wakes.feed(state, step, now);
                }
            }
        });
        self.wakes.let_go(now);
        for event in sim.events() {
            if let Event::Swallow { id, at, into } = *event
                && let Some(index) = index_of(level, id)
            {
                self.records[index].infall = Some(Infall { at, into, start: now });
            }
        }
    }

    /// Of any object, wherever it has got to.
    pub fn center_of(&self, level: &Level, id: u32, blend: f32) -> Vec2 {
        let moving = index_of(level, id).map(|index| self.records[index].state(blend).center);
        moving
            .or(level.place_of(id).map(|place| place.center))
            .unwrap_or_default()
    }

    pub fn holes(&self) -> &[Hole] {
        &self.holes
    }

    /// Those that may reach into the area, loose ones aside.
    pub fn within<'a>(
        &'a mut self,
        level: &'a Level,
        area: Rect,
        blend: f32,
    ) -> impl Iterator<Item = (&'a Thing, ThingState)> {
        let records = &self.records;
        self.culler
            .within(area)
            .iter()
            .map(move |&index| (&level.things[index], records[index].state(blend)))
    }

    pub fn near<'a>(&'a mut self, level: &'a Level, point: Vec2) -> impl Iterator<Item = (&'a Thing, ThingState)> {
        self.within(level, Rect::new(point, point).grown(NEAR), 1.0)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, moment: &Moment) {
        let (things, records) = (&moment.sim.level().things, &self.records);
        let has_strayed_in = |index: &&usize| {
            let Record {
                states: [_, state],
                infall,
                ..
            } = &records[**index];
            let at = infall
                .filter(|infall| !infall.is_over(moment.now))
                .map_or(state.center, |infall| infall.at);
            moment.area.grown(HALO + state.size.max_element()).contains(at)
        };
        self.found.clear();
        self.found.extend(
            self.culler
                .within(moment.area)
                .iter()
                .chain(self.loose.iter().filter(has_strayed_in)),
        );
        self.found.retain(|&index| depth(&things[index]).is_some());
        self.found.sort_unstable_by_key(|&index| (depth(&things[index]), index));
        self.found.dedup();
        self.holes.clear();
        let holes = self
            .found
            .iter()
            .filter_map(|&index| Hole::of(&things[index], &records[index].state(moment.blend)));
        self.holes.extend(holes.take(MOST_HOLES));

        let behind_ground = self.found.partition_point(|&index| depth(&things[index]) < Some(2));
        self.found[..behind_ground]
            .iter()
            .for_each(|&index| self.draw_one(canvas, moment, index));
        self.solids.draw(canvas, moment.area, moment.palette);
        self.wakes
            .draw(canvas, moment.now, |index| records[index].state(moment.blend).center);
        self.found[behind_ground..]
            .iter()
            .for_each(|&index| self.draw_one(canvas, moment, index));
    }

    fn draw_one(&self, canvas: &mut Canvas, moment: &Moment, index: usize) {
        let (thing, record) = (&moment.sim.level().things[index], &self.records[index]);
        let mut state = record.state(moment.blend);
        let mut change = Affine2::IDENTITY;
        if let Some(infall) = record.infall.filter(|infall| !infall.is_over(moment.now)) {
            (state.center, state.present, change) = (infall.at, true, infall.transform(&self.holes, moment.now));
        } else if is_loose(thing) {
            change = black_hole::tide(&self.holes, state.center);
        }
        let (placement, since_change) = (
            change * state.place().transform(),
            (moment.now - record.changed).max(0.0),
        );
        let look = Look {
            thing,
            state,
            placement,
            heading: record.heading,
            since_change,
            prepared: &self.prepared[index],
        };
        super::draw(canvas, &look, moment);
    }
}

fn is_loose(thing: &Thing) -> bool {
    matches!(thing.kind, Kind::Crate(_) | Kind::Bomb(_))
}

fn index_of(level: &Level, id: u32) -> Option<usize> {
    level.things.binary_search_by_key(&id, |thing| thing.id).ok()
}

/// All that a thing can cover: along its path, as it turns, and with the wire to its target.
fn range(level: &Level, thing: &Thing) -> Rect {
    let own = Rect::centered(thing.place.center, Vec2::ZERO);
    let path = thing.route.as_ref().map_or(own, |route| {
        let offset = thing.place.center - route.point_at(route.distance_nearest(thing.place.center));
        let line = Rect::around(route.points.iter().copied());
        line.union(line.moved(offset))
    });
    let reach = if matches!(thing.kind, Kind::Seesaw(_)) {
        Vec2::splat(thing.place.size.x)
    } else {
        thing.place.bounds().size() / 2.0
    };
    let wired = super::wire::far_end(thing, level);
    Rect::new(path.min - reach, path.max + reach)
        .union(wired.map_or(own, Place::bounds))
        .grown(HALO)
}
