//! view

pub mod gallery;
