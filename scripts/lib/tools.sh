# shellcheck shell=bash
# Finds each tool, or installs it into a user cache outside the checkout. Sourced by the scripts beside this folder.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${WORDKILN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wordkiln}
WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121

cd "$ROOT" || exit 1
export PATH="$CACHE/cargo/bin:$PATH"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
have_conda() { have micromamba || have conda; }

# conda_env NAME PACKAGE...: puts an environment on the PATH, making it first if need be.
conda_env() {
  local prefix=$CACHE/$1 conda=conda
  shift
  if [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]; then
    say "Installing $* from conda-forge into $prefix"
    if have micromamba; then conda=micromamba; fi
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$prefix/.packages"
  fi
  export PATH="$prefix/bin:$PATH"
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

need_rust() {
  if has_wasm_target; then return; fi
  if have_conda; then
    conda_env rust "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION"
  elif have rustup; then
    say "Adding the $WASM_TARGET target with rustup"
    # rustup hangs without a network, and macOS has no `timeout`.
    perl -e 'alarm 300; exec @ARGV' rustup target add "$WASM_TARGET" ||
      fail "rustup could not add $WASM_TARGET within five minutes"
  else
    fail "Rust is missing: install rustup (https://rustup.rs) or micromamba"
  fi
}

need_trunk() {
  if have trunk && have wasm-opt; then return; fi
  if have_conda; then
    conda_env trunk "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
  elif ! have trunk; then
    # Trunk then downloads wasm-opt by itself.
    say "Installing Trunk $TRUNK_VERSION into $CACHE/cargo"
    cargo install --quiet --locked --root "$CACHE/cargo" "trunk@$TRUNK_VERSION"
  fi
}

need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ]; then return; fi
  say "Installing wasm-bindgen $version into $CACHE/cargo (about two minutes)"
  cargo install --quiet --force --root "$CACHE/cargo" --bin wasm-bindgen "wasm-bindgen-cli@$version"
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
}
