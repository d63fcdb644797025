//! The inputs that led to a state of the search.

use std::sync::Arc;

use crate::sim::{Input, InputSpan, Inputs};

/// A list linked from its last hold to its first, so that branches of the search share their beginnings.
#[derive(Clone, Default)]
pub struct History {
    last: Option<Arc<Node>>,
}

struct Node {
    span: InputSpan,
    before: History,
}

impl History {
    pub fn push(&mut self, span: InputSpan) {
        let before = std::mem::take(self);
        self.last = Some(Arc::new(Node { span, before }));
    }

    pub fn last_input(&self) -> Input {
        self.last.as_ref().map_or(Input::default(), |node| node.span.input)
    }

    pub fn to_inputs(&self) -> Inputs {
        let backwards: Vec<_> = std::iter::successors(self.last.as_ref(), |node| node.before.last.as_ref()).collect();
        let mut inputs = Inputs::default();
        for node in backwards.iter().rev() {
            inputs.push(node.span.ticks, node.span.input);
        }
        inputs
    }
}
