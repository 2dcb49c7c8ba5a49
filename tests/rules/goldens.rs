//! Holds every code to the maze that it has always named.
//!
//! Players have saved, printed and shared these mazes. If a test here fails, fix the generator
//! and leave the expected value alone.

use crate::support::{maze, text};

/// Each code with the FNV-1a hash of its `blocks` text.
#[rustfmt::skip]
const GOLDENS: &[(&str, u64)] = &[
    ("prim-20x15-7", 0x6215_8de3_6be3_d711),
    ("prim-301x203-18446744073709551557", 0x71e7_a6da_07f6_9739),
    ("prim-2x57-0", 0xc786_8ae8_f097_999b),
    ("prim-61x2-9223372036854775809", 0xca48_2700_0119_e767),
    ("prim-40x30-3-loops25", 0x801f_4904_e91e_db14),
    ("prim-40x30-3-far", 0x609b_e2b6_9606_d7df),
    ("prim-33x47-11-loops100-far", 0x9d59_2167_51fa_7fbb),
    ("backtracker-20x15-7", 0x27bb_032e_73d5_b071),
    ("backtracker-301x203-18446744073709551557", 0x644b_614d_7ab2_3e49),
    ("backtracker-2x57-0", 0x0568_c3c5_9fe8_04c7),
    ("backtracker-61x2-9223372036854775809", 0xa395_ad77_2f6e_3a7b),
    ("backtracker-40x30-3-loops25", 0x863a_c10f_e740_6817),
    ("backtracker-40x30-3-far", 0x65af_50d9_24b5_de27),
    ("backtracker-33x47-11-loops100-far", 0xf881_6240_5116_4dfd),
    ("kruskal-20x15-7", 0x0c79_a552_ec07_9d45),
    ("kruskal-301x203-18446744073709551557", 0x5e95_d9fb_6fcd_7e6f),
    ("kruskal-600x520-5", 0x5c57_ddb8_0c5c_3f5d),
    ("kruskal-2x57-0", 0x89a9_1ff2_9bad_9f21),
    ("kruskal-61x2-9223372036854775809", 0x3569_ade5_7758_01b7),
    ("kruskal-40x30-3-loops25", 0x2bb2_6e96_6488_17d1),
    ("kruskal-40x30-3-far", 0x02aa_5aba_321e_d9cf),
    ("kruskal-33x47-11-loops100-far", 0xdef8_542c_f65b_46c5),
    ("wilson-20x15-7", 0xb48f_1896_e1dd_1a6d),
    ("wilson-301x203-18446744073709551557", 0x867f_d7b4_fbec_da5b),
    ("wilson-2x57-0", 0xb1a9_3636_3103_92b3),
    ("wilson-61x2-9223372036854775809", 0x3e80_f11e_9921_b939),
    ("wilson-40x30-3-loops25", 0x053f_911a_6cb1_9572),
    ("wilson-40x30-3-far", 0xf793_8ff4_f50d_5431),
    ("wilson-33x47-11-loops100-far", 0xe8fd_017a_52e1_c632),
    ("eller-20x15-7", 0x8b3f_3413_a240_5a63),
    ("eller-301x203-18446744073709551557", 0x9672_f542_f5a4_b1e5),
    ("eller-2x57-0", 0xf3ad_294e_b2c4_043b),
    ("eller-61x2-9223372036854775809", 0x3db6_619e_2227_31bd),
    ("eller-40x30-3-loops25", 0x46a4_6d1e_45c4_c52e),
    ("eller-40x30-3-far", 0x5593_a1cd_b54d_6d8f),
    ("eller-33x47-11-loops100-far", 0x1da5_f525_05a6_91e7),
    ("hunt-20x15-7", 0xdc7e_6b9e_07f9_4c29),
    ("hunt-301x203-18446744073709551557", 0x9577_855d_85e5_bec9),
    ("hunt-2x57-0", 0x2af9_dbc8_926a_1d83),
    ("hunt-61x2-9223372036854775809", 0x807a_341c_5f99_1203),
    ("hunt-40x30-3-loops25", 0x8529_18b0_86ff_5e3f),
    ("hunt-40x30-3-far", 0xd462_8e6a_05f8_8b35),
    ("hunt-33x47-11-loops100-far", 0x805d_405d_3081_3bff),
    ("division-20x15-7", 0x0efd_a060_247d_e65d),
    ("division-301x203-18446744073709551557", 0x53b5_e684_7ed7_312d),
    ("division-2x57-0", 0x1985_33b3_3bf1_a43b),
    ("division-61x2-9223372036854775809", 0xdf67_f651_f754_99a3),
    ("division-40x30-3-loops25", 0xc5fd_b3f3_bdfc_c1ff),
    ("division-40x30-3-far", 0x5754_5e0e_7a7c_2339),
    ("division-33x47-11-loops100-far", 0x0dcb_0a7b_7665_efdb),
];

fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn every_code_names_the_same_maze_as_ever() {
    for &(code, expected) in GOLDENS {
        assert_eq!(fnv1a(&text(&maze(code))), expected, "{code} has changed");
    }
}

#[test]
fn every_algorithm_has_goldens() {
    for algorithm in clew::rules::Algorithm::ALL {
        assert!(
            GOLDENS
                .iter()
                .any(|(code, _)| code.starts_with(algorithm.name()))
        );
    }
}

#[test]
fn one_small_maze_in_full() {
    let expected = "\
#############
#S          #
# ##### #####
#   # #     #
# ### #######
#         # #
### ### # # #
#     # #  E#
#############
";
    assert_eq!(text(&maze("prim-6x4-7")), expected);
}
