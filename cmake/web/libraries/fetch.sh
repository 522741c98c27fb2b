#!/usr/bin/env bash
# Unpacks the sources of the page's libraries into the folder $1, from Debian's source packages.
# It needs no root, and apt checks every file against Debian's signature.
set -euo pipefail

# Debian 13, trixie, takes only mends. Its Dear ImGui is too old, so that comes from forky, which moves.
stable=(cairo cmark-gfm freetype giflib libpng1.6 libzip pixman zlib)
imgui_version=1.92
keyring=/usr/share/keyrings/debian-archive-keyring.gpg

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

if ! command -v apt-get >/dev/null || ! command -v dpkg-source >/dev/null ||
  [ ! -f $keyring ]; then
  fail "The page's libraries are built from Debian's source packages, so ./run web needs Debian, Ubuntu" \
    "or a container of either, with the packages dpkg-dev and debian-archive-keyring."
fi
# shellcheck disable=SC2016
mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Component: main' |
  grep -E '/debian(\.list)?/?$' | head -n 1 || true)}
if [ -z "$mirror" ]; then
  fail "apt knows no Debian mirror here. Set DEBIAN_MIRROR to the address of one, and try again."
fi

mkdir -p "$1"/apt/lists/partial
cd "$1"/apt
printf "deb-src [signed-by=$keyring] %s %s main\n" "$mirror" trixie "$mirror" forky >sources.list
apt() {
  apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" \
    -o Acquire::Retries=3 "$@" >&2
}
apt update --error-on=any
apt source --download-only "${stable[@]/%//trixie}" imgui/forky

if ! compgen -G "imgui_$imgui_version.*.dsc" >/dev/null; then
  fail "Debian forky has moved on to $(basename imgui_*.dsc .dsc), and the page needs Dear ImGui $imgui_version." \
    "Set imgui_version in cmake/web/libraries/fetch.sh to match, and mend what ./run web test finds."
fi
for package in *.dsc; do
  dpkg-source --no-check --no-copy -q --extract "$package" "../${package%%_*}" >/dev/null
done
