# shellcheck shell=bash
# The tools of scripts/web, which sources this file. Each function installs one if it is missing.

TARGET=wasm32-unknown-unknown
# conda-forge has no standard library for this target before 1.96.
CONDA_RUST=1.96.0

# from_conda FOLDER PACKAGE...
from_conda() {
    local folder=$1
    shift
    echo "Installing from conda-forge into $folder: $*" >&2
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2
}

# Puts a Rust that can compile for the web first on PATH.
need_web_rust() {
    local conda=$CACHE/web-toolchain
    need_command cc build-essential
    if [ ! -d "$conda/lib/rustlib/$TARGET" ]; then
        if has rustc && [ -d "$(rustc --print target-libdir --target $TARGET)" ]; then
            return
        fi
        if has rustup; then
            echo "Installing with rustup: the target $TARGET" >&2
            rustup target add $TARGET && return
        fi
        has micromamba || fail "This needs Rust's $TARGET target. Install rustup or micromamba, and run this again."
        from_conda "$conda" rust=$CONDA_RUST rust-std-$TARGET=$CONDA_RUST
    fi
    PATH=$conda/bin:$PATH
}

# Puts wasm-bindgen first on PATH. It must be the very release that the game is built with.
need_wasm_bindgen() {
    local version folder
    version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
    folder=$CACHE/wasm-bindgen-$version
    if [ ! -x "$folder/bin/wasm-bindgen" ]; then
        echo "Installing with cargo into $folder: wasm-bindgen $version" >&2
        # A debug build is ready minutes sooner, and fast enough.
        env -u CARGO_TARGET_DIR cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$folder"
    fi
    PATH=$folder/bin:$PATH
}

# Puts a wasm-opt of version 112 or later on PATH, or says that there is none. The site works without it.
find_wasm_opt() {
    PATH=$CACHE/binaryen/bin:$PATH
    has wasm-opt && [[ $(wasm-opt --help) == *--reorder-functions-by-name* ]] && return
    has micromamba && from_conda "$CACHE/binaryen" 'binaryen>=112' && hash -r && return
    echo "With no wasm-opt 112 or later, and no micromamba to install it, the site is about 2% larger." >&2
    return 1
}

need_actionlint() {
    PATH=$PATH:$CACHE/actionlint/bin
    has actionlint && return
    has micromamba || fail "This needs actionlint. Install it or micromamba, and run this again."
    from_conda "$CACHE/actionlint" actionlint
}

# Sets CHROMIUM, unless it is set.
need_chromium() {
    if [ -z "${CHROMIUM:-}" ]; then
        has chromium || has google-chrome || need_command chromium chromium
        CHROMIUM=$(command -v chromium || command -v google-chrome)
    fi
    export CHROMIUM
}

# need_node_modules FOLDER
need_node_modules() {
    [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
    need_command npm npm
    echo "Installing with npm into $1/node_modules: playwright-core" >&2
    npm ci --prefix "$1" --no-audit --no-fund >&2
}
