//! The game in a real window. `scripts/test` installs the tools and runs these.
#![cfg(target_os = "linux")]

mod clipboard;
mod desktop;
mod devices;
mod files;
mod keyboards;
mod kills;
mod playing;
mod screen_reader;
