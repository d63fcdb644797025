//! `gyre render`.

use super::Failure;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn render(_arguments: &Arguments) -> Result<(), Failure> {
    Err(Failure::BadCall("render is not built yet".into()))
}
