//! Whether an entity is in play. Any system may end a life; `death` then decides what becomes of the entity.

use super::event::Cause;

#[derive(Clone, Copy, Default)]
pub struct Life {
    pub state: LifeState,
    /// Hazards do not hurt it, though it can still fall or be crushed.
    pub invulnerable: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LifeState {
    #[default]
    Alive,
    /// It was killed earlier in this tick.
    Dying(Cause),
    /// Out of play, with its body disabled: a bomb that is growing back, or a hero who has died or won.
    Gone,
}

impl Life {
    pub fn is_alive(&self) -> bool {
        self.state == LifeState::Alive
    }

    /// For hazards, which spare the invulnerable.
    pub fn hurt(&mut self, cause: Cause) {
        if !self.invulnerable {
            self.kill(cause);
        }
    }

    /// The first cause in a tick is the one that counts.
    pub fn kill(&mut self, cause: Cause) {
        if self.is_alive() {
            self.state = LifeState::Dying(cause);
        }
    }
}
