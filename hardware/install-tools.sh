#!/usr/bin/env bash
# Installs what `make hardware` needs on Debian 12 or 13: KiCad 9 without 3D models, and OpenSCAD.
set -euo pipefail

kicad=(kicad kicad-symbols kicad-footprints)
others=(openscad librsvg2-bin fonts-dejavu-core xvfb xauth libgl1-mesa-dri)

is_installed() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

missing=
command -v kicad-cli >/dev/null || missing=kicad-cli
for package in "${kicad[@]}" "${others[@]}"; do
    is_installed "$package" || missing=$package
done
[ -n "$missing" ] || exit 0
echo "Installing KiCad and OpenSCAD"

. /etc/os-release
release=
if [ "${VERSION_CODENAME:-}" = bookworm ]; then
    # Debian 12 itself has KiCad 6, which has no command line. Its backports have 9.
    release=/bookworm-backports
    if ! grep -rqs '^[^#]*bookworm-backports' /etc/apt/sources.list /etc/apt/sources.list.d; then
        echo "Adding bookworm-backports to apt's sources, from the mirror already in use"
        uris=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm')
        mirror=$(grep -m1 '/debian/$' <<<"$uris")
        echo "deb $mirror bookworm-backports main" |
            as_root tee /etc/apt/sources.list.d/bookworm-backports.list >/dev/null
    fi
fi
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    "${kicad[@]/%/$release}" "${others[@]}" >/dev/null
