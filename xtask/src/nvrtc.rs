//! CUDA C++ to PTX. Slang can call NVRTC itself, but not with an architecture of our choice.
#![expect(unsafe_code, reason = "bindings to a C library")]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use libloading::Library;

type Program = *mut c_void;
type Text = *const c_char;

pub struct Nvrtc {
    library: Library,
    /// NVRTC looks for this by name, and finds it because it is already loaded.
    _builtins: Library,
}

impl Nvrtc {
    pub fn load(folder: &Path) -> Result<Self> {
        // SAFETY: the libraries' initialisers ask nothing of the caller.
        unsafe {
            let _builtins = Library::new(folder.join("libnvrtc-builtins.so.12.1"))?;
            Ok(Self { library: Library::new(folder.join("libnvrtc.so.12"))?, _builtins })
        }
    }

    pub fn compile(&self, source: &str, options: &[String]) -> Result<String> {
        type Create =
            unsafe extern "C" fn(*mut Program, Text, Text, c_int, *const Text, *const Text) -> c_int;
        type Compile = unsafe extern "C" fn(Program, c_int, *const Text) -> c_int;
        type Destroy = unsafe extern "C" fn(*mut Program) -> c_int;

        let source = CString::new(source)?;
        let options =
            options.iter().map(|option| CString::new(option.as_str())).collect::<Result<Vec<_>, _>>()?;
        let options: Vec<Text> = options.iter().map(|option| option.as_ptr()).collect();
        let mut program = null_mut();
        // SAFETY: the signatures are those of nvrtc.h, and every string outlives the calls.
        unsafe {
            let create = self.library.get::<Create>("nvrtcCreateProgram")?;
            ensure!(
                create(&mut program, source.as_ptr(), null(), 0, null(), null()) == 0,
                "NVRTC did not start"
            );
            let compile = self.library.get::<Compile>("nvrtcCompileProgram")?;
            let failed = compile(program, options.len() as c_int, options.as_ptr()) != 0;
            let text = self.fetch(program, if failed { "nvrtcGetProgramLog" } else { "nvrtcGetPTX" })?;
            self.library.get::<Destroy>("nvrtcDestroyProgram")?(&mut program);
            ensure!(!failed, text);
            Ok(text)
        }
    }

    /// # Safety
    /// `program` is live, and `getter` is an NVRTC function that has a `Size` twin.
    unsafe fn fetch(&self, program: Program, getter: &str) -> Result<String> {
        type Size = unsafe extern "C" fn(Program, *mut usize) -> c_int;
        type Get = unsafe extern "C" fn(Program, *mut u8) -> c_int;
        let mut size = 0;
        // SAFETY: the buffer has the size that NVRTC asked for.
        unsafe {
            self.library.get::<Size>(format!("{getter}Size").as_str())?(program, &mut size);
            let mut text = vec![0; size + 1];
            self.library.get::<Get>(getter)?(program, text.as_mut_ptr());
            Ok(CStr::from_bytes_until_nul(&text)?.to_str()?.into())
        }
    }
}
