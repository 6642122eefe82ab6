//! An order of the blocks that keeps the band narrow.

use crate::optim::block_matrix::Pattern;

/// A block with this many times the median number of neighbours, such as a shared camera, goes last. In the middle it
/// would widen every row after it.
const HUB_DEGREE: usize = 3;

/// Breadth first from one end of the graph, fewest neighbours first, and then reversed (George, 1971).
pub fn reverse_cuthill_mckee(pattern: &Pattern) -> Vec<usize> {
    let count = pattern.sizes.len();
    let mut neighbours = vec![Vec::new(); count];
    for row in 0..count {
        for (_, column) in pattern.row(row).filter(|&(_, column)| column != row) {
            neighbours[row].push(column);
            neighbours[column].push(row);
        }
    }
    let degrees: Vec<usize> = neighbours.iter().map(Vec::len).collect();
    for list in &mut neighbours {
        list.sort_by_key(|&block| degrees[block]);
    }
    let mut sorted = degrees.clone();
    sorted.sort_unstable();
    let median = sorted.get(count / 2).copied().unwrap_or(0);
    let is_hub = |block: usize| degrees[block] > HUB_DEGREE * median.max(1) || degrees[block] + 1 == count;

    let mut is_taken: Vec<bool> = (0..count).map(is_hub).collect();
    let mut order = Vec::with_capacity(count);
    for seed in 0..count {
        if is_taken[seed] {
            continue;
        }
        let mut component = breadth_first(&neighbours, seed, &mut is_taken);
        // The last block of a search is far from its start, so two more searches begin at one end of the graph.
        for _ in 0..2 {
            for &block in &component {
                is_taken[block] = false;
            }
            component = breadth_first(&neighbours, component[component.len() - 1], &mut is_taken);
        }
        order.extend(component.into_iter().rev());
    }
    order.extend((0..count).filter(|&block| is_hub(block)));
    order
}

fn breadth_first(neighbours: &[Vec<usize>], start: usize, is_taken: &mut [bool]) -> Vec<usize> {
    let mut order = vec![start];
    is_taken[start] = true;
    let mut next = 0;
    while let Some(&block) = order.get(next) {
        for &neighbour in &neighbours[block] {
            if !std::mem::replace(&mut is_taken[neighbour], true) {
                order.push(neighbour);
            }
        }
        next += 1;
    }
    order
}
