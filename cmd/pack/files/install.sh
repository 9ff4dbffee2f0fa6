#!/bin/sh
# Puts Regolith in your own menu of applications, and in ~/.local/bin. To remove it, delete the three files that this names.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/regolith
icon=$data/icons/hicolor/256x256/apps/regolith.png
entry=$data/applications/regolith.desktop

install -D -m 755 regolith "$program"
install -D -m 644 regolith.png "$icon"
mkdir -p "$data/applications"
# The menu may not look in ~/.local/bin, so the entry gets the whole path, quoted as an entry must be.
quoted=$(printf %s "$program" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
	grep -v '^Exec=' regolith.desktop
	printf 'Exec="%s" %%f\n' "$quoted"
} >"$entry"
printf 'Installed:\n  %s\n  %s\n  %s\n' "$program" "$icon" "$entry"
