//! Keyboard layouts, as the X server tells them.

use crate::desktop::Desktop;

/// Each key is one that only the layout explains, pressed before any other could have taught it.
#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_control_whose_letter_moves_the_lamb_has_another_key() {
    let mut desktop = Desktop::new();
    let code = "prim-9x7-42";
    let first = desktop.route_keys(&[code])[0];
    for (layout, restart, undo, quit) in [
        (&["fr"][..], "r", "w", "a"),
        (&["us", "-variant", "colemak"], "d", "z", "q"),
        (&["ru"], "Cyrillic_ka", "Cyrillic_ya", "Cyrillic_shorti"),
    ] {
        desktop.run("setxkbmap", layout);
        desktop.start(&["play", code], "maze");
        desktop.keys(&[first]);
        let at = desktop.wait_for("moved")["to"].clone();
        desktop.keys(&[restart, undo, "Escape", quit]);
        assert_ne!(desktop.wait_for("round")["start"], at, "{layout:?}");
        assert_eq!(desktop.wait_for("round")["start"], at, "{layout:?}");
        desktop.wait_for_screen("title");
    }

    desktop.run("setxkbmap", &["us", "-variant", "dvorak"]);
    desktop.start(&["lab"], "lab");
    // Escape leaves the Lab, unless it ends the editing that D began.
    desktop.keys(&["d", "Escape", "Return"]);
    assert_eq!(desktop.wait_for("screen")["name"], "lab_options");
}
