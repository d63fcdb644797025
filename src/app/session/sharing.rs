//! Packs up a level and the run that has won it, to be sent to someone.

use std::rc::Rc;

use super::Session;
use super::mode::Mode;
use crate::files::Files;
use crate::share::{self, Levels, Parcel, Run};

impl Session {
    /// Whether the run is the player's own, and would replay to the same finish.
    pub fn can_be_shared(&self) -> bool {
        self.counts_for_progress() || matches!(self.mode, Mode::WatchBest)
    }

    /// The level, with the run that has just won it. An error is a sentence for the player.
    pub fn parcel(&self, files: &dyn Files) -> Result<Parcel, String> {
        let pack = share::pack_map(files, &self.info.map, &self.source_files)?;
        let levels = match self.info.campaign_name() {
            Some(name) => Levels::Campaign {
                name: name.into(),
                id: pack.first_level_id(),
            },
            None => Levels::Pack(Rc::new(pack)),
        };
        let inputs = self.replay.as_ref().map_or(&self.attempt.inputs, |run| &run.inputs);
        let run = Run::new(inputs.clone(), self.is_assisted())?;
        Ok(Parcel { levels, run: Some(run) })
    }
}
