#!/bin/sh
# Puts the bundle in this folder on the applications menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/resume-agent.desktop"
    printf 'Exec="%s/resume-agent" open %%f\nIcon=%s/resume-agent.png\n' "$here" "$here"
} >"$menu/resume-agent.desktop"
echo "Resume Agent is on the applications menu."
