//! What a link or a pack holds.

use std::rc::Rc;

use super::content_id::ContentId;
use super::limits;
use super::pack::Pack;
use crate::sim::Inputs;

#[derive(Clone, Debug, PartialEq)]
pub struct Parcel {
    pub levels: Levels,
    /// A run of the first level.
    pub run: Option<Run>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Levels {
    /// A level that every copy of the game has, so it is only named.
    Campaign {
        /// `<world>/<nn>-<name>`.
        name: String,
        /// What the level was when the link was made.
        id: ContentId,
    },
    Pack(Rc<Pack>),
}

/// It claims no time. The only time is the one that replaying it gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    inputs: Inputs,
    is_assisted: bool,
}

impl Run {
    /// Slow motion leaves no trace in the inputs, so `is_assisted` has to tell of it.
    pub fn new(inputs: Inputs, is_assisted: bool) -> Result<Self, String> {
        if inputs.ticks() > limits::RUN_TICKS {
            return Err(Self::too_long());
        }
        let was_harmless = inputs.spans.iter().any(|span| span.input.harmless);
        Ok(Self {
            inputs,
            is_assisted: is_assisted || was_harmless,
        })
    }

    pub(super) fn too_long() -> String {
        format!("The run passes the limit of {} minutes.", limits::RUN_MINUTES)
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }
}
