#!/bin/sh
# Installs the C library that `cargo build --release` made, with its header and pkg-config file.
set -eu
[ $# = 1 ] || { echo "usage: $0 PREFIX, such as /usr/local" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
case $(uname) in
Darwin) ending=dylib name=libsamesight.0.dylib ;;
*) ending=so name=libsamesight.so.0 ;;
esac
built=${CARGO_TARGET_DIR:-$root/target}/release/libsamesight_c.$ending
[ -f "$built" ] || { echo "$built is missing; run: cargo build --release -p samesight-c" >&2; exit 1; }

mkdir -p -- "$1/include" "$1/lib/pkgconfig"
prefix=$(cd -- "$1" && pwd)
install -m 644 "$root/crates/samesight-c/include/samesight.h" "$prefix/include"
install -m 755 "$built" "$prefix/lib/$name"
ln -sf "$name" "$prefix/lib/libsamesight.$ending"
cat >"$prefix/lib/pkgconfig/samesight.pc" <<END
prefix=$(printf '%s' "$prefix" | sed 's/[ #"\\]/\\&/g')

Name: samesight
Description: GPU computer vision for 3D reconstruction, with the same bits on every device
Version: $(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -Wl,-rpath,\${prefix}/lib -lsamesight
END
echo "installed in $prefix; pkg-config finds it with PKG_CONFIG_PATH=$prefix/lib/pkgconfig"
