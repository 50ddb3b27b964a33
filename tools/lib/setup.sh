# shellcheck shell=bash
# Shared by the scripts: finds the checkout, and installs or names what the machine lacks.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
command -v cargo >/dev/null || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

build_packages=(gcc libc6-dev pkg-config libasound2-dev libudev-dev)
window_packages=(libvulkan1 libx11-6 libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2)
# Mesa draws without a GPU. A machine with another Vulkan driver does not need it.
compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || window_packages+=(mesa-vulkan-drivers)

# need PACKAGE...: installs those Debian packages that are missing, or prints the command and fails.
need() {
  if ! command -v dpkg-query >/dev/null; then
    if [[ $(uname) == Linux ]] && ! pkg-config --exists alsa libudev 2>/dev/null; then
      echo "Install your system's equivalents of these Debian packages: $*" >&2
      return 1
    fi
    return 0
  fi
  local package installed missing=() root=()
  installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    root=(sudo -n)
    [[ -t 0 && -t 2 ]] && root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, and need not stop the install.
  "${root[@]}" apt-get update -qq >&2 </dev/null || true
  if ! "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null; then
    printf 'These packages are missing. Install them, and run this again:\n  sudo apt-get install %s\n' "${missing[*]}" >&2
    return 1
  fi
}

need_to_play() {
  if ! command -v cargo >/dev/null; then
    echo "Rust 1.95 or later is needed. Install it from https://rustup.rs, and run this again." >&2
    return 1
  fi
  need "${build_packages[@]}" "${window_packages[@]}" "$@"
}

# Without a desktop session, Mesa's device chooser prints errors that mean nothing.
[[ -n ${XDG_RUNTIME_DIR:-} ]] || export NODEVICE_SELECT=1

# Cargo runs in other folders, where a relative path would lead elsewhere.
for variable in CARGO_TARGET_DIR CARGO_BUILD_TARGET_DIR; do
  [[ -z ${!variable:-} || ${!variable} == /* || ${!variable} == ?:* ]] || export "$variable=$PWD/${!variable}"
done

# json_text KEY: prints the last text that the JSON on standard input has under KEY, and fails if there is none.
json_text() {
  sed -nE 's/.*"'"$1"'":"(([^"\\]|\\.)*)".*/\1/p' | sed -E 's/\\(.)/\1/g' | tail -n 1 | grep .
}

# target_folder: prints the checkout's target folder, which cargo's configuration may have moved.
target_folder() {
  (cd "$checkout" && cargo metadata --no-deps --format-version=1 </dev/null) | json_text target_directory
}

# build ARGUMENT...: cargo build in the checkout. Standard input and output are left to the program being built.
build() {
  (cd "$checkout" && cargo build "$@" >&2 </dev/null)
}

# build_executable ARGUMENT...: the same for one executable. It prints the path at which cargo has put it.
build_executable() {
  (cd "$checkout" && cargo build --message-format=json-render-diagnostics "$@" </dev/null) | json_text executable
}

# has_target TRIPLE: whether Rust's standard library for a target is installed.
has_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]]
}

# check_without_c TRIPLE ARGUMENT...: clippy for another system. A check links nothing, so the C code of zstd, ring and blake3 is left out.
check_without_c() {
  local without=(--config "target.$1.zstd.rustc-link-lib=[]" --config "target.$1.ring_core_0_17_14_.rustc-link-lib=[]")
  CARGO_FEATURE_NO_NEON=1 cargo clippy --locked --target "$1" "${without[@]}" "${@:2}" -- -D warnings
}
