//! Keeps effects until they are over, in memory that is allocated once.

/// An effect that ends by itself.
pub trait Timed {
    /// When it begins, in seconds.
    fn start(&self) -> f32;
    /// In seconds. It may be infinite.
    fn duration(&self) -> f32;

    fn end(&self) -> f32 {
        self.start() + self.duration()
    }

    fn is_playing(&self, now: f32) -> bool {
        (self.start()..self.end()).contains(&now)
    }
}

#[derive(Debug)]
pub struct Pool<T> {
    /// Oldest first, so that what is newer is drawn on top.
    effects: Vec<T>,
    capacity: usize,
}

impl<T: Timed> Pool<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            effects: Vec::with_capacity(capacity),
            capacity,
        }
    }

    /// A full pool drops the effect that ends first, which has usually ended already.
    pub fn push(&mut self, effect: T) {
        if self.effects.len() == self.capacity {
            let Some(index) = self.first_to_end() else {
                return;
            };
            self.effects.remove(index);
        }
        self.effects.push(effect);
    }

    pub fn playing(&self, now: f32) -> impl Iterator<Item = &T> {
        self.effects.iter().filter(move |effect| effect.is_playing(now))
    }

    pub fn clear(&mut self) {
        self.effects.clear();
    }

    fn first_to_end(&self) -> Option<usize> {
        let end = |index: usize| self.effects[index].end();
        (0..self.effects.len()).min_by(|&one, &other| end(one).total_cmp(&end(other)))
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::fx::{Distortion, DistortionKind};

    #[test]
    fn a_full_pool_drops_what_ends_first() {
        let mut pool = Pool::new(2);
        for (start, seconds) in [(0.0, 9.0), (1.0, 3.0), (2.0, 3.0)] {
            pool.push(Distortion::new(
                DistortionKind::Warp { radius: 1.0, seconds },
                Vec2::ZERO,
                start,
            ));
        }
        let starts = |now| pool.playing(now).map(Timed::start).collect::<Vec<_>>();
        assert_eq!(starts(2.5), [0.0, 2.0]);
        assert_eq!(starts(6.0), [0.0]);
    }
}
