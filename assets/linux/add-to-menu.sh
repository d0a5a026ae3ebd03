#!/bin/sh
# Adds the program in this folder to your applications menu, and has pattern files open with it.
# `./add-to-menu.sh --remove` undoes that. Nothing outside your own data folder is touched.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/lifeapp.desktop
icon=$data/icons/hicolor/256x256/apps/lifeapp.png
types=$data/mime/packages/lifeapp.xml

case ${1:-} in
--remove)
    rm -f "$entry" "$icon" "$types"
    echo "Game of Life is no longer in the menu."
    ;;
"")
    install -D -m 644 "$here/lifeapp.png" "$icon"
    install -D -m 644 "$here/lifeapp-mime.xml" "$types"
    mkdir -p "$data/applications"
    # A desktop entry escapes twice: once as a quoted argument and once as a string.
    program=$(printf '%s' "$here/lifeapp" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    {
        grep -v '^Exec=' "$here/lifeapp.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$entry"
    echo "Game of Life is in the menu. Run this again if you move the folder."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# Desktops that lack these two programs do not need them.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
