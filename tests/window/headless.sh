#!/usr/bin/env bash
# Runs a command on a desktop of its own: an X server, a window manager, a session bus that offers
# only accessibility, and empty XDG folders. Any GLib warning ends the command.
#
#   headless.sh COMMAND [ARGUMENT...]
set -euo pipefail

desktop=$(mktemp -d -t motley-desktop.XXXXXX)
servers=()
trap 'kill "${servers[@]}" 2>/dev/null || true; wait; rm -rf "$desktop"' EXIT
trap 'exit 143' INT TERM

unset WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS GTK_A11Y GTK_THEME GDK_SCALE XDG_CURRENT_DESKTOP G_DEBUG
export HOME=$desktop XDG_RUNTIME_DIR=$desktop XDG_CACHE_HOME=$desktop/cache
export XDG_CONFIG_HOME=$desktop/config XDG_DATA_HOME=$desktop/data XDG_STATE_HOME=$desktop/state
export GDK_BACKEND=x11 GDK_DEBUG=gl-disable GDK_DISABLE=gl,vulkan GSK_RENDERER=cairo
export GIO_USE_VFS=local GSETTINGS_BACKEND=memory G_SLICE=always-malloc LC_ALL=C.UTF-8 LANGUAGE=

# Each server says through this pipe when it is ready.
mkfifo "$desktop/ready"
exec 3<>"$desktop/ready"

Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset >/dev/null 2>&1 &
servers+=($!)
read -r -t 60 -u 3 number
export DISPLAY=:$number

# With no bindings, a stray click or key cannot open a menu or change the desktop.
echo '<openbox_config><keyboard/><mouse/></openbox_config>' >"$desktop/openbox.xml"
openbox --sm-disable --config-file "$desktop/openbox.xml" \
  --startup "sh -c 'echo >$desktop/ready'" >/dev/null 2>&1 &
servers+=($!)
read -r -t 60 -u 3

mkdir "$desktop/services"
ln -s /usr/share/dbus-1/services/org.a11y.Bus.service "$desktop/services"
cat >"$desktop/bus.conf" <<END
<busconfig>
  <type>session</type>
  <listen>unix:dir=$desktop</listen>
  <servicedir>$desktop/services</servicedir>
  <policy context="default">
    <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
  </policy>
</busconfig>
END

# The buses chatter, so only the command gets the real output streams.
dbus-run-session --config-file="$desktop/bus.conf" -- \
  sh -c 'G_DEBUG=fatal-warnings exec "$@" >&4 2>&5 3>&- 4>&- 5>&-' sh "$@" \
  4>&1 5>&2 >/dev/null 2>&1
