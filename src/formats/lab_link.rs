//! A link to the Lab: its maze, its searches with their options, and the step.

use super::link::{Link, LinkedMaze, parameter};
use super::sealed::LinkError;
use crate::rules::lab::{Estimate, LabOptions, Method, Setup};

/// The method, estimate and weight of the first search, and of the one that it is compared with.
const NAMES: [[&str; 3]; 2] = [
    ["search", "estimate", "weight"],
    ["compare", "compare_estimate", "compare_weight"],
];

#[derive(Clone)]
pub(crate) struct LabLink {
    /// None leaves the Lab the maze that it had.
    pub maze: Option<LinkedMaze>,
    pub options: LabOptions,
    pub step: usize,
}

/// A parameter that may be missing, but not wrong.
fn option<T>(
    text: &str,
    name: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    let read = |value: String| {
        parse(&value.to_ascii_lowercase()).ok_or_else(|| {
            LinkError::Option(
                name,
                value
                    .chars()
                    .filter(|it| !it.is_control())
                    .take(24)
                    .collect(),
            )
        })
    };
    parameter(text, name).map(read).transpose()
}

impl LabLink {
    /// Whether the text is meant as one, even a damaged one.
    pub(crate) fn is_in(text: &str) -> bool {
        parameter(text, "mode").as_deref() == Some("lab")
    }

    pub(crate) fn read(text: &str) -> Result<Self, LinkError> {
        let is_second = |values: [&'static str; 2]| {
            move |value: &str| Some(values.iter().position(|&it| it == value)? == 1)
        };
        let diagonal = option(text, "moves", is_second(["4", "8"]))?.unwrap_or(false);
        let mut options = LabOptions {
            shows_growth: option(text, "show", is_second(["search", "generator"]))?
                .unwrap_or(false),
            compares: parameter(text, NAMES[1][0]).is_some(),
            ..LabOptions::default()
        };
        for (setup, [method, estimate, weight]) in options.setups.iter_mut().zip(NAMES) {
            let method = option(text, method, |name| {
                Method::ALL.into_iter().find(|it| it.name() == name)
            })?;
            let estimate = option(text, estimate, |name| {
                Estimate::ALL.into_iter().find(|it| it.name() == name)
            })?;
            *setup = Setup {
                method: method.unwrap_or(setup.method),
                estimate: estimate.unwrap_or(setup.estimate),
                weight_tenths: option(text, weight, Setup::parse_weight)?
                    .unwrap_or(setup.weight_tenths),
                diagonal,
            };
        }
        Ok(Self {
            maze: Link::is_in(text)
                .then(|| Link::read(text))
                .transpose()?
                .map(|link| link.maze),
            options,
            step: option(text, "step", |step| step.parse().ok())?.unwrap_or(0),
        })
    }

    /// The part of a link after its `?`, without what is so by default. The maze comes last: a
    /// drawing that is cut short fails its check, where a link without its options would pass.
    pub(crate) fn query(&self) -> String {
        let (options, usual) = (self.options, Setup::default());
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("mode", "lab");
        query.extend_pairs(options.shows_growth.then_some(("show", "generator")));
        for (which, (setup, [method, estimate, weight])) in
            options.shown_setups().iter().zip(NAMES).enumerate()
        {
            let tenths = setup.weight_tenths;
            let pairs = [
                (
                    which > 0 || setup.method != usual.method,
                    method,
                    setup.method.name().into(),
                ),
                (
                    setup.method.uses_estimate() && setup.estimate != usual.estimate,
                    estimate,
                    setup.estimate.name().into(),
                ),
                (
                    setup.method.uses_weight() && tenths != usual.weight_tenths,
                    weight,
                    (f64::from(tenths) / 10.0).to_string(),
                ),
                (which == 0 && setup.diagonal, "moves", "8".into()),
            ];
            query.extend_pairs(pairs.into_iter().filter(|it| it.0).map(|it| (it.1, it.2)));
        }
        query.extend_pairs((self.step > 0).then(|| ("step", self.step.to_string())));
        let maze = self
            .maze
            .clone()
            .map(|maze| Link { maze, ghost: None }.query());
        [query.finish()]
            .into_iter()
            .chain(maze)
            .collect::<Vec<_>>()
            .join("&")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::formats::linked_drawing::LinkedDrawing;
    use crate::rules::MazeCode;
    use crate::rules::testing::cases;

    fn drawing(code: &str) -> Option<LinkedDrawing> {
        LinkedDrawing::new(code.parse::<MazeCode>().unwrap().generate().into())
    }

    fn any_setup() -> impl Strategy<Value = Setup> {
        (
            select(&Method::ALL[..]),
            select(&Estimate::ALL[..]),
            0..=50_u8,
        )
            .prop_map(|(method, estimate, weight)| {
                let usual = Setup::of(method);
                Setup {
                    estimate: if method.uses_estimate() {
                        estimate
                    } else {
                        usual.estimate
                    },
                    weight_tenths: if method.uses_weight() {
                        weight
                    } else {
                        usual.weight_tenths
                    },
                    ..usual
                }
            })
    }

    proptest! {
        #![proptest_config(cases(200))]

        #[test]
        fn a_link_keeps_all_that_is_shown(
            setups in [any_setup(), any_setup()], compares: bool, shows_growth: bool, diagonal: bool, step: usize,
            code in select(&["prim-9x7-1-mud20-biscuits2", "wilson-12x9-2-hex-heart", "kruskal-9x9-3-round"][..]),
        ) {
            let options = LabOptions { shows_growth, compares, setups: setups.map(|it| Setup { diagonal, ..it }) };
            let drawing = drawing(code).unwrap();
            let link = LabLink { maze: Some(LinkedMaze::Drawing(drawing.clone())), options, step };
            let read = LabLink::read(&format!("See https://example.org/?{}.", link.query())).unwrap();
            prop_assert_eq!(read.options.shown_setups(), options.shown_setups());
            prop_assert_eq!((read.options.shows_growth, read.step), (shows_growth, step));
            prop_assert!(matches!(read.maze, Some(LinkedMaze::Drawing(read)) if read.maze == drawing.maze));
        }
    }

    #[test]
    fn a_drawing_that_is_cut_short_or_too_large_is_refused() {
        let text = drawing("prim-9x7-1").unwrap().text;
        for length in 0..text.len() {
            let link = LabLink::read(&format!("?mode=lab&drawing={}", &text[..length]));
            assert_eq!(link.err(), Some(LinkError::Damaged));
        }
        assert!(drawing("prim-128x128-1").is_some() && drawing("prim-256x256-1").is_none());
    }

    #[test]
    fn an_option_that_is_wrong_is_named() {
        for option in [
            "search=best",
            "weight=9",
            "moves=6",
            "step=-1",
            "compare=",
            "show=all",
        ] {
            let error = LabLink::read(&format!("?mode=lab&{option}&maze=prim-5x5-1"))
                .err()
                .unwrap();
            assert!(error.to_string().contains(option), "{error}");
        }
    }
}
