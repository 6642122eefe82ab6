//! Gives the library the name that it is installed under.

fn main() {
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => {}
        Ok("macos") => println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libsamesight.0.dylib"),
        _ => println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libsamesight.so.0"),
    }
}
