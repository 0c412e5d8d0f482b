//! Every Rust test, in one binary so that it links once.

mod bad_models;
mod bundles;
mod command_line;
mod documented_commands;
mod drop_path;
mod extension;
mod fuzz;
mod golden_diff;
mod goldens;
mod gradients;
mod known_answers;
mod lowerings;
mod mask_draws;
mod own_layers;
mod pjrt_header;
mod prefix;
mod recipes;
mod reductions;
mod snapshots;
mod starters;
mod support;
mod tiles;
mod training;
mod verification;
