//! Whether some shards are all those of one job.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use crate::{Error, Result, Shard};

/// Which shard a database or a folder is, and of which job.
pub(crate) struct ShardLabel<'a> {
    pub path: &'a Path,
    pub shard: Shard,
    pub settings: BTreeMap<String, String>,
}

impl ShardLabel<'_> {
    pub fn differs(&self, from: &Self, how: impl std::fmt::Display) -> Error {
        Error::unsuitable(
            self.path,
            format_args!("shard {} does not go with {}: {how}", self.shard, from.path.display()),
        )
    }
}

/// The shards in the order of their numbers, if they are all of one job. There is at least one.
pub(crate) fn in_order<'a, T>(mut parts: Vec<T>, label: impl Fn(&T) -> &ShardLabel<'a>) -> Result<Vec<T>> {
    parts.sort_by_key(|part| label(part).shard.number);
    check(&Vec::from_iter(parts.iter().map(label)))?;
    Ok(parts)
}

fn check(parts: &[&ShardLabel]) -> Result<()> {
    // The odd one out is the one to name.
    let mut votes = HashMap::new();
    for &part in parts {
        *votes.entry((part.shard.count, &part.settings)).or_insert(0) += 1;
    }
    let Some(&usual) = parts.iter().rev().max_by_key(|part| votes[&(part.shard.count, &part.settings)])
    else {
        return Err(Error::invalid("there is no shard to merge"));
    };
    for &part in parts {
        if part.shard.count != usual.shard.count {
            return Err(part.differs(usual, format_args!("that is shard {}", usual.shard)));
        }
        if let Some(name) = part
            .settings
            .keys()
            .chain(usual.settings.keys())
            .find(|&name| part.settings.get(name) != usual.settings.get(name))
        {
            let [own, other] =
                [part, usual].map(|part| part.settings.get(name).map_or("not set", String::as_str));
            return Err(part.differs(usual, format_args!("its {name} is {own}, not {other}")));
        }
    }
    if let Some([first, second]) = parts.array_windows().find(|[a, b]| a.shard == b.shard) {
        return Err(second.differs(first, "both are that shard"));
    }
    let count = usual.shard.count;
    let given = parts.iter().map(|part| part.shard.number).collect::<BTreeSet<_>>();
    let missing: Vec<_> = (1..=count)
        .filter(|number| !given.contains(number))
        .take(20)
        .map(|number| format!("{number}/{count}"))
        .collect();
    if !missing.is_empty() {
        return Err(Error::unsuitable(
            usual.path,
            format_args!("its job lacks {} shard(s): {}", count - given.len(), missing.join(", ")),
        ));
    }
    Ok(())
}
