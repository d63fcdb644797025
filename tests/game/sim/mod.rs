//! The rules, ticked with no window.

mod feel;
