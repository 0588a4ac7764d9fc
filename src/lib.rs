//! Windlass, a 2D platformer about momentum.

mod app;
mod config;
mod file;
mod host;
mod level;
mod math;
mod run;
mod sim;
mod sound;
mod tools;
mod view;
