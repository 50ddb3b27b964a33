//! The whole suite is one binary, because linking the engine is most of a test's build.
//!
//! A test that bears the name of a promise in `docs/promises.md` fails when that promise is broken. One that is a
//! `pub fn` is run by `both_ways`, linked and loaded.

mod api;
mod asset_files;
mod audio;
mod bot;
mod both_ways;
mod codec;
mod combat;
mod commands;
mod crashes;
mod desktop;
mod details;
mod determinism;
mod dice;
mod draw_calls;
mod exit_codes;
mod focus;
mod fuzz;
mod game_code;
mod input;
mod kit;
mod limits;
mod live;
mod maps;
mod motion;
mod mover;
mod pack;
mod past;
mod physics;
mod project;
mod properties;
mod random_calls;
mod reload;
mod rendering;
mod retuning;
mod rooms;
mod save_safety;
mod save_slots;
mod save_walk;
mod saves;
mod screens;
mod serde_shapes;
mod shipping;
mod simulation;
mod source_rules;
mod stale_code;
mod supervisor;
mod template;
mod time;
mod tugball;
mod tuning;
mod user_files;
mod window;
mod world;
