//! The screen and the sound device, as other machines have them.

use std::fs::{self, File};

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
