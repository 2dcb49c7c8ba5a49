//! Turns `assets/art` into constants for `game/ui/svg.rs`, so that the game ships no SVG parser.
//! On Windows it also gives the program its icon.

fn main() {
    println!("cargo::rerun-if-changed=assets/art");
    #[cfg(feature = "game")]
    art::compile();
    #[cfg(all(windows, feature = "game"))]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon("assets/desktop/clew.ico")
            .set("ProductName", "Clew");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=The program will have no icon: {error}");
        }
    }
}

#[cfg(feature = "game")]
mod art {
    use std::path::Path;
    use std::{env, fs};

    use usvg::tiny_skia_path::PathSegment;
    use usvg::{Group, Node, Paint, Transform};

    /// Writes a constant for each file, such as `KEY_CIRCLE` for `key-circle.svg`, and a list of all.
    pub fn compile() {
        let files = fs::read_dir("assets/art").expect("assets/art is missing");
        let mut files: Vec<_> = files.flatten().map(|file| file.path()).collect();
        files.retain(|file| file.extension().is_some_and(|end| end == "svg"));
        files.sort();
        let (mut code, mut all) = (Vec::new(), Vec::new());
        for file in files {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let name = stem.to_uppercase().replace('-', "_");
            code.push(format!(
                "pub(in super::super) static {name}: Svg = {};",
                svg(&file)
            ));
            all.push(format!("({stem:?}, &{name})"));
        }
        let all = all.join(", ");
        code.push(format!(
            "#[cfg(test)] pub(super) static ALL: &[(&str, &Svg)] = &[{all}];"
        ));
        let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        fs::write(Path::new(&folder).join("art.rs"), code.join("\n")).expect("OUT_DIR is writable");
    }

    fn svg(file: &Path) -> String {
        let fail = |error: &dyn std::fmt::Display| -> ! { panic!("{}: {error}", file.display()) };
        let source = fs::read_to_string(file).unwrap_or_else(|error| fail(&error));
        let (options, resolvers) = (usvg::Options::default(), usvg::Resolvers::default());
        let tree = usvg::Tree::from_str(&source, &options, &resolvers);
        let tree = tree.unwrap_or_else(|error| fail(&error));
        let size = [tree.size().width(), tree.size().height()];
        let paths = paths(tree.root(), 1.0, Transform::identity()).join(",\n");
        format!("Svg {{ size: {size:?}, paths: &[{paths}] }}")
    }

    /// A group's opacity goes to each of its shapes, so they must not overlap.
    fn paths(group: &Group, opacity: f32, transform: Transform) -> Vec<String> {
        let opacity = opacity * group.opacity().get();
        let transform = transform.pre_concat(group.transform());
        let of_node = |node: &Node| match node {
            Node::Group(inner) => paths(inner, opacity, transform),
            Node::Path(shape) => vec![path(shape, opacity, transform)],
            _ => panic!("the art may have only paths and basic shapes"),
        };
        group.children().iter().flat_map(of_node).collect()
    }

    fn path(path: &usvg::Path, opacity: f32, transform: Transform) -> String {
        let verb = |segment| match segment {
            PathSegment::MoveTo(_) => 'M',
            PathSegment::LineTo(_) => 'L',
            PathSegment::QuadTo(..) => 'Q',
            PathSegment::CubicTo(..) => 'C',
            PathSegment::Close => 'Z',
        };
        let verbs: String = path.data().segments().map(verb).collect();
        let points = path.data().points().iter();
        let points: Vec<_> = points.map(|point| [point.x, point.y]).collect();
        let fill = path.fill().map_or("None".into(), |fill| {
            let brush = brush(fill.paint(), opacity * fill.opacity().get());
            format!("Some({brush})")
        });
        let stroke = path.stroke().map_or("None".into(), |stroke| {
            format!(
                "Some(&SvgStroke {{ brush: {}, width: {:?}, cap: LineCap::{:?}, \
                 join: LineJoin::{:?}, dashes: &{:?} }})",
                brush(stroke.paint(), opacity * stroke.opacity().get()),
                stroke.width().get(),
                stroke.linecap(),
                stroke.linejoin(),
                stroke.dasharray().unwrap_or_default(),
            )
        });
        format!(
            "SvgPath {{ verbs: {verbs:?}, points: &{points:?}, transform: &{transform:?}, \
             fill: {fill}, stroke: {stroke} }}"
        )
    }

    fn brush(paint: &Paint, opacity: f32) -> String {
        let rgba = |colour: usvg::Color, own_opacity: f32| {
            let alpha = (opacity * own_opacity * 255.0).round() as u8;
            [colour.red, colour.green, colour.blue, alpha]
        };
        match paint {
            Paint::Color(colour) => format!("SvgBrush::Solid({:?})", rgba(*colour, 1.0)),
            Paint::RadialGradient(gradient) => {
                let stop = |stop: &usvg::Stop| {
                    let colour = rgba(stop.color(), stop.opacity().get());
                    (stop.offset().get(), colour)
                };
                let stops: Vec<_> = gradient.stops().iter().map(stop).collect();
                let radius = gradient.r().get();
                let centred = gradient.transform();
                let centred = centred.pre_translate(gradient.cx(), gradient.cy());
                let from_unit_circle = centred.pre_scale(radius, radius);
                format!("SvgBrush::Radial(&{from_unit_circle:?}, &{stops:?})")
            }
            _ => panic!("the art may have only plain colours and radial gradients"),
        }
    }
}
