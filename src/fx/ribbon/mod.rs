//! Trails: strips that follow something, and taper and fade behind it.

mod path;
mod sections;
mod strip;
mod style;
#[cfg(test)]
mod tests;

pub use path::Ribbon;
pub use sections::TrailPoint;
pub use strip::draw_trail;
pub use style::RibbonStyle;
