//! The screen, the GPU and the sound device, as other machines have or lack them.

use std::fs::{self, File};
use std::process::Output;

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb, xdotool and xprop"]
fn the_window_has_an_icon_and_fits_a_scaled_screen() {
    let mut desktop = Desktop::with_screen("1920x1080x24", 1.5);
    desktop.start(&[], "title");
    eventually("a window that leaves room for the bars", || {
        let geometry = desktop.run(
            "xdotool",
            &["search", "--name", "^Clew$", "getwindowgeometry"],
        );
        String::from_utf8_lossy(&geometry).contains("x960")
    });
    let icon = desktop.run("xprop", &["-name", "Clew", "32c", " $0 $1", "_NET_WM_ICON"]);
    assert!(String::from_utf8_lossy(&icon).contains("128 128"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn sound_comes_back_when_a_device_does() {
    for had_one in [false, true] {
        let mut desktop = Desktop::new();
        let home = desktop.home.path().to_owned();
        let working = fs::read_to_string(home.join("alsa.conf")).unwrap();
        let first = if had_one {
            working.replace("sound.raw", "pipe")
        } else {
            String::new()
        };
        fs::write(home.join("alsa.conf"), first).unwrap();
        desktop.run("mkfifo", &["pipe"]);
        // A pipe that nobody reads any more is a device that has stopped.
        let reader = had_one.then(|| {
            let pipe = home.join("pipe");
            std::thread::spawn(move || {
                let file = File::open(pipe).unwrap();
                std::io::copy(
                    &mut std::io::Read::take(&file, 2_000_000),
                    &mut std::io::sink(),
                )
                .unwrap();
                file
            })
        });
        desktop.start(&[], "title");
        let _stopped = reader.map(|reader| reader.join().unwrap());
        fs::write(home.join("new.conf"), working).unwrap();
        fs::rename(home.join("new.conf"), home.join("alsa.conf")).unwrap();
        eventually("sound", || {
            if !had_one {
                desktop.keys(&["m", "m"]);
            }
            desktop.sounds()
        });
    }
}

fn assert_plain_refusal(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(
        said.contains(cause) && !said.contains("panicked") && !said.contains("BACKTRACE"),
        "{said}"
    );
}

#[test]
fn no_display_gets_a_plain_sentence() {
    let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_clew"));
    game.env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    assert_plain_refusal(&game.output().unwrap(), "no display");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_gpu_driver_gets_a_plain_sentence() {
    let desktop = Desktop::new();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_clew"));
    game.env("VK_ICD_FILENAMES", "none.json")
        .env("VK_DRIVER_FILES", "none.json");
    assert_plain_refusal(&game.output().unwrap(), "no usable GPU driver");
}
