//! Every Rust test, in one binary so that it links once.

mod bad_models;
mod command_line;
mod drop_path;
mod goldens;
mod gradients;
mod known_answers;
mod lowerings;
mod prefix;
mod recipes;
mod snapshots;
mod support;
mod tiles;
