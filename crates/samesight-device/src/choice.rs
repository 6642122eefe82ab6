use std::fmt;
use std::str::FromStr;

use crate::DeviceError;

/// Which device to open. It parses from and prints as `auto`, `cpu`, `cuda:N` and `wgpu:N`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeviceChoice {
    /// The fastest device that works, never a software adapter.
    #[default]
    Auto,
    /// The processor.
    Cpu,
    /// An NVIDIA GPU through its CUDA driver, by the driver's index.
    Cuda(usize),
    /// A Vulkan, Metal or DX12 adapter. Discrete GPUs come first and software adapters last.
    Wgpu(usize),
}

impl FromStr for DeviceChoice {
    type Err = DeviceError;

    fn from_str(text: &str) -> Result<Self, DeviceError> {
        let name = text.trim().to_ascii_lowercase();
        let (family, index) = name.split_once(':').unwrap_or((&name, "0"));
        match (name.as_str(), family, index.parse()) {
            ("auto", ..) => Ok(Self::Auto),
            ("cpu", ..) => Ok(Self::Cpu),
            (_, "cuda", Ok(index)) => Ok(Self::Cuda(index)),
            (_, "wgpu", Ok(index)) => Ok(Self::Wgpu(index)),
            _ => Err(DeviceError::UnknownName(text.into())),
        }
    }
}

impl fmt::Display for DeviceChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.pad("auto"),
            Self::Cpu => f.pad("cpu"),
            Self::Cuda(index) => f.pad(&format!("cuda:{index}")),
            Self::Wgpu(index) => f.pad(&format!("wgpu:{index}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::DeviceChoice::{self, *};

    #[test]
    fn names_parse_as_typed_and_print_back() {
        for (text, choice) in [("auto", Auto), (" CPU\r", Cpu), ("cuda", Cuda(0)), ("Wgpu:12", Wgpu(12))] {
            assert_eq!(text.parse::<DeviceChoice>().unwrap(), choice);
            assert_eq!(choice.to_string().parse::<DeviceChoice>().unwrap(), choice);
        }
    }

    #[test]
    fn other_names_are_refused_with_the_right_ones() {
        for text in ["", "gpu", "cpu:1", "cuda:", "cuda:-1", "wgpu:x"] {
            assert!(text.parse::<DeviceChoice>().unwrap_err().to_string().contains("cuda:N"), "{text}");
        }
    }
}
