//! The shipped plugins, driven by real input messages with no window. One binary links Bevy.

mod board;
mod continuing;
mod controls;
mod driver;
mod files;
mod help;
mod journey;
mod lab;
mod leaks;
mod menus;
mod monkey;
mod playing;
mod route;
mod saves;
mod settings;
mod snake;
mod tour;
mod witness;
