//! Options by name.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

use samesight::options::OptionInfo;
use samesight_ffi::{Failure, Result, option_tables};

use crate::pointers::text;
use crate::status::c_text;

/// The first word tells a struct of options from one that was merely zeroed. The next two have the address of any flags,
/// with and without its sign changed, so that stray bits do not pass for one.
pub(crate) fn reserved_words(flags: u64) -> [u64; 8] {
    [u64::from_le_bytes(*b"samesigh"), flags, flags.wrapping_neg(), 0, 0, 0, 0, 0]
}

/// # Safety
/// The string that `samesight_options_set_flags` was given is still there.
pub unsafe fn read_flags<'a>(reserved: [u64; 8]) -> Result<&'a str> {
    let address = reserved[1];
    if reserved != reserved_words(address) {
        return Err(Failure::invalid(
            "start options from their _default function, and leave reserved as it is",
        ));
    }
    // SAFETY: the caller vouches for the string.
    if address == 0 { Ok("") } else { unsafe { text("flags", address as *const c_char) } }
}

/// Gives a struct of options a string of flags, such as "--linear-solver dense", or with null none. They reach every
/// option of its group, also those that it has no field for, and override its fields. `reserved` is the struct's own. The
/// call that is given the struct reads and checks the string, so it must last until then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_options_set_flags(reserved: *mut u64, flags: *const c_char) {
    // SAFETY: the header's rule on pointers.
    if let Some(reserved) = unsafe { reserved.cast::<[u64; 8]>().as_mut() } {
        // The first word stays, so that a zeroed struct is still refused.
        reserved[1..].copy_from_slice(&reserved_words(flags as u64)[1..]);
    }
}

/// An option, in words. Only the library makes these, and they last as long as it is loaded.
#[repr(C)]
pub struct SamesightOptionInfo {
    /// With _ between words. Its flag is --name, with - or _, and --no-name turns a switch off.
    pub name: *const c_char,
    /// Such as "0.8" or "true", or what happens without a value.
    pub default_value: *const c_char,
    /// Such as "from 1 to 10". It is empty if any value of its type will do.
    pub allowed: *const c_char,
    pub help: *const c_char,
    /// What it is for, such as "SURF", where several options have one name. It may be empty.
    pub scope: *const c_char,
}

struct Listed {
    group: &'static str,
    info: SamesightOptionInfo,
}

// SAFETY: its strings are never written or freed.
unsafe impl Send for Listed {}
// SAFETY: as above.
unsafe impl Sync for Listed {}

static LISTED: LazyLock<Vec<Listed>> = LazyLock::new(|| {
    let leak = |text: &str| CString::into_raw(c_text(text)).cast_const();
    let info = |row: &OptionInfo| SamesightOptionInfo {
        name: leak(row.name),
        default_value: leak(&row.default_text()),
        allowed: leak(&row.allowed()),
        help: leak(&row.help()),
        scope: leak(row.scope.unwrap_or_default()),
    };
    let mut listed = Vec::new();
    for (group, table) in option_tables() {
        listed.extend(table.iter().map(|row| Listed { group, info: info(row) }));
    }
    listed
});

/// A group's option number `index`, or null after the last. The groups are "extractor", and the word before
/// _options_default in the name of each such function: "device", "match", "ransac" and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_option_info(
    group: *const c_char,
    index: usize,
) -> Option<&'static SamesightOptionInfo> {
    // SAFETY: the header's rule on pointers.
    let group = unsafe { text("group", group) }.ok()?;
    LISTED.iter().filter(|listed| listed.group == group).nth(index).map(|listed| &listed.info)
}
