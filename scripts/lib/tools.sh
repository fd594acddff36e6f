# shellcheck shell=bash
# Finds each tool, or installs it into a user cache outside the checkout. Sourced by the scripts beside this folder.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${WORDKILN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wordkiln}
TARGET=${CARGO_TARGET_DIR:-$ROOT/target}
EDGE_FUNCTION=deploy/supabase/functions/api
WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"$/\1/p' "$ROOT/Trunk.toml")
TRUNK_RELEASES=https://github.com/trunk-rs/trunk/releases/download
BINDGEN_RELEASES=https://github.com/wasm-bindgen/wasm-bindgen/releases/download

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

# host_triple LIBC: this machine, as Rust's release archives name it.
host_triple() {
  local machine system=unknown-linux-$1
  machine=$(uname -m)
  if [ "$(uname -s)" = Darwin ]; then system=apple-darwin; fi
  echo "${machine/arm64/aarch64}-$system"
}

# download_program NAME URL [TAR_FLAG]...: unpacks a release into the cache, and fails unless the program then runs.
download_program() {
  mkdir -p "$CACHE/cargo/bin"
  curl --fail --silent --location --connect-timeout 10 "$2" |
    tar -xzf - -C "$CACHE/cargo/bin" "${@:3}" 2>/dev/null && "$CACHE/cargo/bin/$1" --version >&2
}

need_trunk() {
  if have trunk && have wasm-opt; then return; fi
  if have_conda; then
    conda_env trunk "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
  elif ! have trunk; then
    # Trunk then downloads wasm-opt by itself.
    say "Installing Trunk $TRUNK_VERSION into $CACHE/cargo"
    # Its own binary comes first, since its source does not compile under GCC 16 (trunk-rs/trunk#1080).
    download_program trunk "$TRUNK_RELEASES/v$TRUNK_VERSION/trunk-$(host_triple gnu).tar.gz" ||
      cargo install --quiet --force --locked --root "$CACHE/cargo" "trunk@$TRUNK_VERSION"
  fi
}

need_wasm_bindgen() {
  local version archive
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ]; then return; fi
  say "Installing wasm-bindgen $version into $CACHE/cargo"
  archive=$BINDGEN_RELEASES/$version/wasm-bindgen-$version-$(host_triple musl).tar.gz
  if download_program wasm-bindgen "$archive" --strip-components=1; then return; fi
  say "Its release could not be fetched, so it is built from source"
  # It runs for a few seconds a build, which does not repay minutes of optimising.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 \
    cargo install --quiet --force --root "$CACHE/cargo" --bin wasm-bindgen "wasm-bindgen-cli@$version"
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
}

# apt_install PACKAGE...: succeeds only for root on a system with apt.
apt_install() {
  if [ "$(id -u)" != 0 ] || ! have apt-get; then return 1; fi
  say "Installing $* with apt"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >&2
}

need_shellcheck() {
  if have shellcheck; then return; fi
  if have_conda; then
    conda_env shellcheck shellcheck
  else
    apt_install shellcheck || fail "ShellCheck is missing: install the shellcheck package of apt, dnf or Homebrew"
  fi
}

need_node() {
  if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)' 2>/dev/null; then
    have_conda || fail "Node.js 20.19 or later is missing: install it from https://nodejs.org"
    conda_env node "nodejs=22"
  fi
  if ! cmp -s package-lock.json node_modules/.installed; then
    say "Installing the test packages into node_modules"
    npm ci --loglevel error --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed
  fi
  export PATH="$ROOT/node_modules/.bin:$PATH"
}

# Follows need_node. The tests take $CHROMIUM, else a Chromium or Chrome on the PATH, else Playwright's own.
need_chromium() {
  if [ -n "${CHROMIUM:-}" ] || have chromium || have google-chrome || apt_install chromium; then return; fi
  say "Installing Playwright's Chromium into its cache"
  playwright install --no-shell chromium >&2 || fail "Chromium is missing: install it, or set CHROMIUM to its path"
}

# Only where apt has it. Without it the tests take longer, in the whole browser.
want_headless_shell() {
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || apt_install chromium-headless-shell || true
}

need_other_browsers() {
  have firefox-esr || have firefox || apt_install firefox-esr || fail "Firefox is missing"
  { have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    fail "WebKitWebDriver or xvfb-run is missing: on Debian, install webkit2gtk-driver, xvfb and xauth"
  if have geckodriver; then return; fi
  if have_conda; then
    conda_env geckodriver geckodriver
  else
    say "Installing geckodriver into $CACHE/cargo"
    cargo install --quiet --locked --root "$CACHE/cargo" geckodriver
  fi
}

# The browser tests set the server's clock with it.
need_faketime() {
  if have faketime || apt_install faketime; then return; fi
  have_conda || fail "libfaketime is missing: install the faketime package of apt, or libfaketime of dnf"
  conda_env faketime libfaketime
}

need_caddy() {
  if have caddy || apt_install caddy; then return; fi
  have_conda || fail "Caddy is missing: install the caddy package of apt, dnf or Homebrew"
  conda_env caddy caddy
}

need_pgbouncer() {
  # Where Debian keeps it.
  export PATH="$PATH:/usr/sbin"
  have pgbouncer || apt_install pgbouncer ||
    fail "PgBouncer is missing: install the pgbouncer package of apt, dnf or Homebrew"
}

need_deno() {
  if deno eval 'const [major, minor] = Deno.version.deno.split("."); Deno.exit(major * 100 + +minor < 204 ? 1 : 0)' \
    2>/dev/null; then return; fi
  have_conda || fail "Deno 2.4 or later is missing: install it from https://deno.com"
  conda_env deno "deno=2"
}

# Debian keeps the server's programs off the PATH.
find_postgres() {
  local folder
  for folder in /usr/lib/postgresql/*/bin; do
    if [ -x "$folder/initdb" ]; then export PATH="$folder:$PATH"; fi
  done
  have initdb && [ "$(postgres --version | sed 's/[^0-9]*\([0-9]*\).*/\1/')" -ge 15 ]
}

# For root the tests run the server as `nobody`, who cannot read root's cache, so root needs the system's package.
need_postgres() {
  if find_postgres; then
    :
  elif [ "$(id -u)" != 0 ] && have_conda; then
    conda_env postgres "postgresql=17"
  elif ! { apt_install postgresql && find_postgres; }; then
    fail "PostgreSQL 15 or later is missing: install the postgresql package of apt, dnf or Homebrew"
  fi
  have openssl || apt_install openssl || fail "OpenSSL is missing: install the openssl package of apt, dnf or Homebrew"
}

# Follows need_deno. The tests run the function with no network, so its one package is fetched here.
build_edge() {
  scripts/build-edge
  (cd "$EDGE_FUNCTION" && deno install --quiet)
}

run_trunk() {
  # Trunk refuses the customary NO_COLOR=1.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi
  mkdir -p "$TARGET"
  trunk --skip-version-check "$@" >&2
}

# build_quick_program [FLAG]...: leaves one that can take those flags of `wordkiln serve` in target/quick.
build_quick_program() {
  local features=server
  shopt -s nocasematch
  if [[ "$* ${WORDKILN_DB:-}" =~ postgres(ql)?:// ]]; then features=full; fi
  shopt -u nocasematch
  say "Building the server"
  cargo build --locked --profile quick --config profile.quick.opt-level=0 --no-default-features --features "$features" \
    --bin wordkiln
}

# build_site [--release]: leaves the site in dist/.
build_site() {
  say "Building the site"
  run_trunk build --dist "$TARGET/site" "$@"
  # An unchanged site keeps its dates, so that cargo does not build the program again.
  if ! diff -rq "$TARGET/site" dist >/dev/null 2>&1; then
    rm -rf dist
    mv "$TARGET/site" dist
  fi
}
