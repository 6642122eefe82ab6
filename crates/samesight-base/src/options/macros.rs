/// Declares a struct of options, with `Default`, `check` and [`Options`](crate::options::Options).
///
/// ```
/// use samesight_base::options::Options;
///
/// samesight_base::options! {
///     /// What is looked for.
///     #[derive(Clone, Debug)]
///     pub struct CornerOptions {
///         /// The levels of the pyramid.
///         levels: usize = 8, in 1..=32;
///         /// Keeps the best this many corners.
///         max_corners: Option<usize> = Some(500), in 1.., with limit();
///     }
/// }
///
/// let mut options = CornerOptions::default();
/// options.set("max_corners", "0")?;
/// assert_eq!(options.max_corners, None);
/// options.levels = 40;
/// assert_eq!(options.check().unwrap_err().to_string(), "levels is 40, but must be from 1 to 32");
/// # Ok::<(), samesight_base::options::OptionError>(())
/// ```
///
/// - The first paragraph of a field's comment is its help.
/// - After `in` comes anything that converts to a [`Range`](crate::options::Range).
/// - After `with` come methods of [`OptionInfo`](crate::options::OptionInfo), joined by dots.
/// - A field that is itself a struct of options adds its options to the table, under their own names. Fields of one name
///   are set together.
/// - `rust_only { ... }` after the struct has the fields that are not in the table, such as a network's weights.
/// - `new(argument: Type);` makes a constructor in place of `Default`, for those fields' defaults.
/// - `check(function);` comes last, for rules that span several fields.
#[macro_export]
macro_rules! options {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$parameter:ident: $bound:path>)? {$(
            $(#[doc = $help:literal])*
            $field:ident: $type:ty = $default:expr
            $(, in $range:expr)?
            $(, with $($setting:ident $arguments:tt).+)?;
        )*}
        $(rust_only {$(
            $(#[$other_attribute:meta])*
            $other:ident: $other_type:ty = $other_default:expr;
        )*})?
        $(new $required:tt;)?
        $(check($rule:expr);)?
    ) => {
        $(#[$attribute])*
        $visibility struct $name $(<$parameter>)? {
            $($($(#[$other_attribute])* pub $other: $other_type,)*)?
            $(
                $(#[doc = $help])*
                #[doc = concat!("\n Default: `", stringify!($default), "`.")]
                pub $field: $type,
            )*
        }

        $crate::options!(@constructor [$(<$parameter: $bound>)?] [$name $(<$parameter>)?] $($required)? {
            Self { $($($other: $other_default,)*)? $($field: $default,)* }
        });

        // The constant keeps these names out of the caller's module.
        const _: () = {
            use $crate::options::{OptionError, OptionField, OptionInfo, Options, Value};

            struct Declared {
                $($field: OptionInfo,)*
            }

            #[inline]
            fn declared(group: &OptionInfo) -> Declared {
                Declared {$(
                    $field: group.member(stringify!($field), concat!($($help, "\n"),*))
                        $(.range($range))? $($(.$setting $arguments)+)?,
                )*}
            }

            impl $(<$parameter: $bound>)? OptionField for $name $(<$parameter>)? {
                fn describe(&self, group: &OptionInfo, table: &mut Vec<OptionInfo>) {
                    let declared = declared(group);
                    $(OptionField::describe(&self.$field, &declared.$field, table);)*
                }

                fn assign(&mut self, group: &OptionInfo, name: &str, value: &Value) -> ::std::result::Result<bool, OptionError> {
                    let declared = declared(group);
                    Ok(false $(| OptionField::assign(&mut self.$field, &declared.$field, name, value)?)*)
                }

                fn check_field(&self, group: &OptionInfo) -> $crate::Result<()> {
                    let declared = declared(group);
                    $(OptionField::check_field(&self.$field, &declared.$field)?;)*
                    $($rule(self)?;)?
                    Ok(())
                }
            }

            impl $(<$parameter: $bound>)? Options for $name $(<$parameter>)? {
                fn default_table() -> Vec<OptionInfo> {
                    let declared = declared(&OptionInfo::default());
                    let mut table = Vec::new();
                    $(<$type as OptionField>::describe(&$default, &declared.$field, &mut table);)*
                    table
                }
            }

            impl $(<$parameter: $bound>)? $name $(<$parameter>)? {
                /// Refuses an option that is out of range.
                #[allow(dead_code, reason = "a private group is checked through the struct that holds it")]
                pub fn check(&self) -> $crate::Result<()> {
                    self.check_field(&OptionInfo::default())
                }
            }
        };
    };
    (@constructor [$($generics:tt)*] [$type:ty] ($($required:tt)*) $body:block) => {
        impl $($generics)* $type {
            /// The defaults, with what has none.
            pub fn new($($required)*) -> Self $body
        }
    };
    (@constructor [$($generics:tt)*] [$type:ty] $body:block) => {
        impl $($generics)* Default for $type {
            fn default() -> Self $body
        }
    };
}

/// Names the variants of an enum, so that it can be an option: `choices!(Cost { Windowed: "windowed", ... })`.
/// Other spellings follow a name after `|`.
#[macro_export]
macro_rules! choices {
    ($type:ty { $($(#[$cfg:meta])? $variant:ident: $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        impl $type {
            /// Its name as the value of an option.
            pub fn name(self) -> &'static str {
                match self {
                    $($(#[$cfg])? Self::$variant => $name,)+
                }
            }
        }

        impl $crate::options::OptionValue for $type {
            const KIND: $crate::options::Kind = $crate::options::Kind::Choice(&[$($(#[$cfg])? $name),+]);

            fn to_value(&self) -> $crate::options::Value {
                self.name().into()
            }

            fn from_value(value: &$crate::options::Value) -> Option<Self> {
                match value {
                    $($(#[$cfg])? value if value.is_one_of(&[$name $(, $alias)*]) => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}
