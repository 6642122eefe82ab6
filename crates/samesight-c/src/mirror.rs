//! The header's structs of options, whose layout is frozen, as views of the library's declarations.

use samesight::options::{OptionValue, Value};
use samesight_ffi::Result;

use crate::pointers::choice;

/// How a field of type `T` holds an option's value.
pub trait Encoding<T> {
    fn encode(&self, value: &Value) -> T;

    fn decode(&self, name: &str, field: T) -> Result<Value>;
}

/// The field has the value itself, or 0 for a limit that is lifted.
pub struct Plain;

impl<T: OptionValue + Default> Encoding<T> for Plain {
    fn encode(&self, value: &Value) -> T {
        T::from_value(value).unwrap_or_default()
    }

    fn decode(&self, _: &str, field: T) -> Result<Value> {
        Ok(field.into())
    }
}

/// The field has this if the option has no value.
pub struct UnsetAs<T>(pub T);

impl<T: OptionValue + Copy + PartialEq> Encoding<T> for UnsetAs<T> {
    fn encode(&self, value: &Value) -> T {
        T::from_value(value).unwrap_or(self.0)
    }

    fn decode(&self, _: &str, field: T) -> Result<Value> {
        Ok(if field == self.0 { Value::None } else { field.into() })
    }
}

/// The field has one of the header's constants, each of which stands for a choice or its name.
impl<C: Copy + Into<Value>, const N: usize> Encoding<u32> for [(u32, C); N] {
    fn encode(&self, value: &Value) -> u32 {
        self.iter().find(|&&(_, choice)| choice.into() == *value).map_or(u32::MAX, |&(constant, _)| constant)
    }

    fn decode(&self, name: &str, field: u32) -> Result<Value> {
        Ok(choice(name, field, self)?.into())
    }
}

/// Gives a struct of the header's `Default`, and `read`, which makes the library's checked options from it. Each listed
/// field has the name of an option, and is [`Plain`] unless an [`Encoding`] follows. The fields after `own` are left to
/// the caller, and start as zero or null.
macro_rules! mirror {
    (@encoding) => { $crate::mirror::Plain };
    (@encoding $encoding:expr) => { $encoding };
    ($mirror:ty => $options:ty { $($field:ident $(: $encoding:expr)?),+ $(,)? } $(own { $($own:ident),+ })?) => {
        const _: () = {
            use samesight::options::Options;
            use $crate::mirror::Encoding;

            impl Default for $mirror {
                fn default() -> Self {
                    let options = <$options>::default();
                    let default = |name| options.get(name).unwrap_or_default();
                    Self {
                        $($field: mirror!(@encoding $($encoding)?).encode(&default(stringify!($field))),)+
                        $($($own: Default::default(),)+)?
                        reserved: $crate::options::reserved_words(0),
                    }
                }
            }

            impl $mirror {
                /// # Safety
                /// The string of any flags is still there.
                pub unsafe fn read(mirror: Option<&Self>) -> samesight_ffi::Result<$options> {
                    let Some(mirror) = mirror else { return Ok(Default::default()) };
                    // SAFETY: the caller vouches for the string.
                    let flags = unsafe { $crate::options::read_flags(mirror.reserved) }?;
                    let mut given = vec![$((
                        stringify!($field).into(),
                        mirror!(@encoding $($encoding)?).decode(stringify!($field), mirror.$field)?,
                    )),+];
                    given.extend(samesight_jobs::options::parse_flags(flags, &<$options>::default_table())?);
                    Ok(<$options>::default().with(&given)?)
                }
            }
        };
    };
}
pub(crate) use mirror;
