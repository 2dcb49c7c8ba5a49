//! The About and Saved data pages.

use crate::language::tr;

labels! {
    about = "About";
    saved_data = "Saved data";
    export_save = "Export to a file";
    import_save = "Import from a file";
    what_import_does = "Importing adds the file's records, runs, levels and drawings to those here, and takes its settings.";
    imported = "The save is imported.";
}

pub(crate) const SAVE_FILE: &str = "clew-save";

pub(crate) fn version() -> String {
    format!("Clew {}", env!("CARGO_PKG_VERSION"))
}

pub(crate) fn where_it_is(is_browser: bool) -> &'static str {
    if is_browser {
        tr!(
            "Your progress is in this browser alone, which may clear it. Safari does after seven days without a visit. A file keeps it, or takes it to another device."
        )
    } else {
        tr!(
            "Your progress is on this computer alone. A file keeps it, or takes it to another device."
        )
    }
}

/// Each with its heading.
pub(crate) fn sections() -> [(&'static str, &'static str); 3] {
    [
        (
            tr!("Credits"),
            tr!(
                "Clew's code, art, levels and music were written for it. The wolf's rule is that of Robert Abbott's Theseus and the Minotaur."
            ),
        ),
        (
            tr!("Built with"),
            tr!(
                "Rust, Bevy, bevy_ecs_tilemap, bevy_kira_audio, rand and pathfinding, and the crates that those need."
            ),
        ),
        (
            tr!("Licences"),
            tr!(
                "Clew, with its art and music, is under the MIT licence or the Apache License 2.0, at your choice. Its typefaces, Noto Sans and Noto Sans SC, are under the SIL Open Font License 1.1. The file licences.txt, which comes with the site and with each package, has every notice in full."
            ),
        ),
    ]
}
