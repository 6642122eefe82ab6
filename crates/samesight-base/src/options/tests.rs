use std::path::PathBuf;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cost {
    Windowed,
    PerPixel,
}

choices!(Cost { Windowed: "windowed", PerPixel: "per-pixel" });

crate::options! {
    #[derive(Clone, Debug, PartialEq)]
    struct Inner {
        /// Searched
        /// scales.
        ///
        /// Not part of the help.
        layers: usize = 3, in 1..=10;
        /// A limit.
        max_size: Option<usize> = Some(64), in 32.., with limit();
        /// A distance.
        distance: f32 = 358.4, in POSITIVE, with name("max_distance").alias("reach");
    }
}

crate::options! {
    #[derive(Clone, Debug, PartialEq)]
    struct Outer {
        inner: Inner = Inner::default(), with heading("Inner");
        cost: Cost = Cost::Windowed;
        cross_check: bool = true;
        seed: u64 = 0;
        masks: Option<PathBuf> = None;
        exclude: Vec<String> = Vec::new();
        lens: Option<[f64; 2]> = None, in Range::Rule("ascending", |numbers| numbers.is_sorted());
    }
    check(|outer: &Outer| crate::require(outer.seed != 13, "seed", 13, "lucky"));
}

fn with(name: &str, value: impl Into<Value>) -> Result<Outer, OptionError> {
    Outer::default().with(&[(name.into(), value.into())])
}

#[test]
fn the_table_has_every_option_of_nested_groups() {
    let table = Outer::default_table();
    let rows: Vec<_> =
        table.iter().map(|row| format!("{}={} {}", row.name, row.value, row.allowed())).collect();
    assert_eq!(
        rows[..4],
        [
            "layers=3 from 1 to 10",
            "max_size=64 at least 32, or 0 for no limit",
            "max_distance=358.4 positive and finite",
            "cost=windowed one of windowed, per-pixel"
        ]
    );
    assert_eq!(table[0].help(), "Searched scales.");
    assert_eq!([table[2].heading, table[3].heading], [Some("Inner"), None]);
    let defaults: Vec<_> = table.into_iter().map(|row| (row.name.to_owned(), row.value)).collect();
    assert_eq!(Outer::default().with(&defaults).unwrap(), Outer::default());
}

#[test]
fn text_and_typed_values_set_the_same_field() {
    for layers in [Value::from("7"), " 7".into(), 7.into(), 7.0.into()] {
        assert_eq!(with("layers", layers).unwrap().inner.layers, 7);
    }
    for no_limit in [Value::from("0"), 0.into(), Value::None] {
        assert_eq!(with("max-size", no_limit).unwrap().inner.max_size, None);
    }
    for lens in [Value::from("[1; 2.5]"), "1, 2.5,".into(), vec![1.0, 2.5].into()] {
        assert_eq!(with("lens", lens).unwrap().lens, Some([1.0, 2.5]));
    }
    assert_eq!(with("layers", Value::None).unwrap(), Outer::default());
    assert_eq!(with("reach", 2).unwrap().get("max_distance"), Some(2.0.into()));
    assert_eq!(with("cost", "Per_Pixel").unwrap().cost, Cost::PerPixel);
    assert_eq!(with("seed", "18446744073709551615").unwrap().seed, u64::MAX);
    assert_eq!(with("exclude", "a b,c").unwrap().exclude, ["a b,c"]);
    assert!(!with("no_cross_check", true).unwrap().cross_check);
}

#[test]
fn an_unknown_name_a_wrong_kind_and_a_bad_value_are_told_apart() {
    assert!(matches!(with("no_layers", 1), Err(OptionError::Unknown(name)) if name == "no_layers"));
    for (name, value) in [("layers", Value::from(true)), ("cross_check", "yes".into()), ("masks", 1.into())] {
        assert!(matches!(with(name, value), Err(OptionError::WrongKind(_))), "{name}");
    }
    for (name, value, allowed) in [
        ("layers", "11", "from 1 to 10"),
        ("layers", "2.5", "a whole number, from 1 to 10"),
        ("max_size", "-1", "a whole number, at least 32, or 0 for no limit"),
        ("max_distance", "NaN", "positive and finite"),
        ("max_distance", "inf", "positive and finite"),
        ("cost", "census", "one of windowed, per-pixel"),
        ("lens", "2,1", "ascending"),
        ("lens", "1,,2", "ascending"),
        ("seed", "13", "lucky"),
    ] {
        let Err(OptionError::Invalid(error)) = with(name, value) else { panic!("{name} took {value}") };
        assert_eq!(error.to_string(), format!("{name} is {value}, but must be {allowed}"));
    }
}
