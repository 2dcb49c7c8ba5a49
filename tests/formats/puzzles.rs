//! Puzzles in JSON and on paper.

use clew::formats::{self, Drawing, Format};
use serde_json::{Value, json};

use crate::support::{assert_refused, maze, read, steps, text, try_read};

/// Three cells over three, with a wall under 0,0 and a rock at 2,1.
fn file(fields: &Value) -> String {
    let mut file = json!({
        "format": "clew-maze", "version": 2, "width": 3, "height": 2,
        "start": [0, 0], "goals": [[0, 1]], "walls": ["d17", "d6#"],
    });
    for (name, value) in fields.as_object().unwrap() {
        file[name] = value.clone();
    }
    file.to_string()
}

#[test]
fn json_keeps_every_kind_of_puzzle() {
    for options in [
        "ice",
        "wolf",
        "portals2",
        "oneway",
        "biscuits2-gates1-mud10-ice-portals1",
    ] {
        let maze = maze(&format!("prim-7x6-4-{options}"));
        let json = text(&maze, Format::Json, true);
        assert!(json.contains("\"version\": 2") && json.contains("\"moves\""));
        assert_eq!(read(json), maze, "{options}");
    }
}

#[test]
fn a_second_version_file_with_no_puzzle_in_it_is_written_as_the_first() {
    let maze = read(file(&json!({"ice": [], "portals": []})));
    assert!(text(&maze, Format::Json, false).contains("\"version\": 1"));
}

#[test]
fn each_part_of_a_file_changes_the_route() {
    for (fields, expected) in [
        (json!({}), Some(3)),
        (json!({"ice": [[1, 0]]}), None),
        (json!({"portals": [[[1, 0], [1, 1]]]}), Some(2)),
        (json!({"oneway": [[[1, 0], [1, 1]]]}), Some(3)),
        (json!({"oneway": [[[1, 1], [1, 0]]]}), None),
        (json!({"wolf": [2, 0]}), None),
    ] {
        assert_eq!(steps(&read(file(&fields))), expected, "{fields}");
    }
}

#[test]
fn ice_on_home_is_left_out_with_a_note() {
    let reading = try_read(file(&json!({"ice": [[0, 1], [2, 0]]}))).unwrap();
    assert_eq!(
        reading.assumptions,
        ["Home and portals are never ice, so 0,1 is not."]
    );
}

#[test]
fn a_part_that_cannot_be_there_is_refused_with_the_cause() {
    for (fields, cause) in [
        (json!({"wolf": [2, 1]}), "The wolf at 2,1 is inside a wall"),
        (json!({"wolf": [7, 0]}), "The wolf at 7,0 is outside"),
        (json!({"wolf": [0, 0]}), "on the start"),
        (json!({"ice": [[2, 1]]}), "The ice at 2,1 is inside a wall"),
        (
            json!({"portals": [[[1, 0]]]}),
            "The portal at 1,0 has no twin",
        ),
        (
            json!({"portals": [[[1, 0], [1, 0]]]}),
            "The portal at 1,0 has no twin",
        ),
        (
            json!({"portals": [[[1, 0], [1, 1], [2, 0]]]}),
            "The portal at 2,0 has no twin",
        ),
        (
            json!({"portals": [[[1, 0], [1, 1]], [[2, 0], [1, 1]]]}),
            "more than one pair",
        ),
        (
            json!({"oneway": [[[0, 0], [0, 1]]]}),
            "from 0,0 to 0,1 goes through a wall",
        ),
        (json!({"oneway": [[[0, 0], [2, 0]]]}), "not neighbours"),
        (
            json!({"oneway": [[[0, 0], [1, 0]], [[1, 0], [0, 0]]]}),
            "both directions",
        ),
        (json!({"version": 3}), "needs a newer Clew"),
    ] {
        assert_refused(file(&fields), cause);
    }
}

#[test]
fn a_puzzle_has_32_cells_a_side_at_most() {
    let corridor = |width: usize| {
        let walls = format!("d{}7", "5".repeat(width - 2));
        let goals = [[width - 1, 0]];
        file(
            &json!({"width": width, "height": 1, "walls": [walls], "goals": goals, "ice": [[1, 0]]}),
        )
    };
    assert_eq!(steps(&read(corridor(32))), Some(30));
    assert_refused(corridor(33), "at most 32 cells a side");
}

#[test]
fn a_printed_puzzle_states_its_rule_and_its_key_lists_the_moves() {
    let maze = maze("wilson-8x6-3-wolf");
    let words = |svg: String| {
        let lines = svg
            .lines()
            .filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
        lines.collect::<Vec<_>>().join(" ")
    };
    let rule = words(text(&maze, Format::Svg, false));
    assert!(
        rule.contains("the wolf takes two steps") && !rule.contains("On ice"),
        "{rule}"
    );
    let json: Value = serde_json::from_str(&text(&maze, Format::Json, true)).unwrap();
    let key = words(text(&maze, Format::Svg, true)).replace(' ', "");
    assert_eq!(key.rsplit(':').next(), json["moves"].as_str());
}

#[test]
fn text_refuses_a_puzzle() {
    let maze = maze("wilson-5x4-3-ice");
    let error = formats::write(&maze, Format::Lines, &Drawing::default(), &mut Vec::new());
    assert!(
        error
            .unwrap_err()
            .to_string()
            .contains("Text cannot hold ice")
    );
}
