#!/bin/sh
# require.sh PACKAGE COMMAND...
# Succeeds if one of the commands is on PATH. Otherwise installs the package with apt, where that
# needs no password, or says what to install.
package=$1
shift
for name; do
  command -v "$name" >/dev/null && exit 0
done

[ "$(id -u)" = 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
  echo "Installing $package with apt"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$package" && exit 0
fi
echo "The tests need $package: install it, so that '$1' is on PATH." >&2
[ "$package" != chromium ] || echo "Or set CHROMIUM to the path of Chromium or Chrome." >&2
exit 1
