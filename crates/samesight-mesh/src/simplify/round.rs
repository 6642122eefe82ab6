//! One round: each part proposes collapses, and the cheapest of the whole mesh are carried out.

use rayon::prelude::*;

use super::collapse::{Collapse, Part, RANKS, collapses};
use super::partition::Partition;
use crate::chunks::{concatenate, starts};
use crate::mesh::Mesh;

/// A part proposes to keep this fraction of its even share of the faces, so that flat parts can give up more than others.
const PROPOSED_SHARE: f64 = 0.55;
const NONE: u32 = u32::MAX;

/// A mesh after a round.
pub struct Reduced {
    pub mesh: Mesh,
    /// How many vertices of the original mesh each of its own stands for.
    pub masses: Vec<u32>,
}

struct Proposal {
    part: Part,
    /// The mesh's number for each of the part's vertices.
    vertices: Vec<u32>,
    collapses: Vec<Collapse>,
}

/// Brings the mesh down to `goal` faces, or towards that. Without `masses`, it is the original.
pub fn reduce(mesh: &Mesh, masses: Option<&[u32]>, goal: usize, round: usize) -> Reduced {
    let mut partition = Partition::new(&mesh.positions, &mesh.faces, round);
    let parts = std::mem::take(&mut partition.parts);
    let total: usize = parts.iter().map(Vec::len).sum();
    let proposed_fraction = 1.0 - PROPOSED_SHARE * goal as f64 / mesh.faces.len() as f64;
    let mass_of = |vertex: u32| masses.map_or(1, |masses| masses[vertex as usize]);
    let propose = |mut faces: Vec<[u32; 3]>| {
        let vertices = renumber(&mut faces);
        let part = Part {
            positions: vertices.iter().map(|&vertex| mesh.positions[vertex as usize]).collect(),
            masses: vertices.iter().map(|&vertex| mass_of(vertex)).collect(),
            is_shared: vertices.iter().map(|&vertex| partition.is_shared(vertex)).collect(),
            faces,
        };
        let collapses = collapses(&part, (proposed_fraction * part.faces.len() as f64) as usize);
        Proposal { part, vertices, collapses }
    };
    let mut proposals: Vec<_> = parts.into_par_iter().with_max_len(1).map(propose).collect();
    keep_cheapest(&mut proposals, total.saturating_sub(goal));
    proposals.par_iter_mut().for_each(Proposal::carry_out);

    // The shared vertices come first, and then each part's own.
    let mut shared: Vec<_> = proposals.par_iter().flat_map_iter(Proposal::shared_vertices).collect();
    shared.par_sort_unstable();
    shared.dedup();
    let own_counts = proposals.iter().map(|proposal| proposal.part.positions.len());
    let firsts = starts([shared.len()].into_iter().chain(own_counts));
    proposals
        .par_iter_mut()
        .zip(&firsts[1..])
        .for_each(|(proposal, &first)| proposal.number_faces(&shared, first));
    let shared_positions: Vec<_> = shared.par_iter().map(|&vertex| mesh.positions[vertex as usize]).collect();
    let shared_masses: Vec<_> = shared.par_iter().map(|&vertex| mass_of(vertex)).collect();
    let mut positions = vec![&shared_positions[..]];
    let mut masses = vec![&shared_masses[..]];
    let mut faces = Vec::new();
    for Proposal { part, .. } in &proposals {
        positions.push(&part.positions);
        masses.push(&part.masses);
        faces.push(&part.faces[..]);
    }
    let mesh = Mesh { positions: concatenate(&positions), faces: concatenate(&faces), ..Mesh::default() };
    Reduced { mesh, masses: concatenate(&masses) }
}

/// Numbers the faces' vertices from 0 as they appear, and returns their former numbers.
fn renumber(faces: &mut [[u32; 3]]) -> Vec<u32> {
    // An open hash table, which the standard one takes several times as long as.
    let bits = (4 * faces.len() + 2).next_power_of_two().ilog2();
    let mut table = vec![NONE; 1 << bits];
    let mut vertices = Vec::new();
    for vertex in faces.as_flattened_mut() {
        let mut slot = (u64::from(*vertex).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize;
        while table[slot] != NONE && vertices[table[slot] as usize] != *vertex {
            slot = (slot + 1) & (table.len() - 1);
        }
        if table[slot] == NONE {
            table[slot] = vertices.len() as u32;
            vertices.push(*vertex);
        }
        *vertex = table[slot];
    }
    vertices
}

/// Cuts the proposals short at one error, so that they remove `faces` together, or one more. Earlier parts win ties.
fn keep_cheapest(proposals: &mut [Proposal], faces: usize) {
    let count = |proposal: &Proposal| {
        let mut counts = [0; RANKS];
        for collapse in &proposal.collapses {
            counts[usize::from(collapse.rank)] += usize::from(collapse.faces);
        }
        counts
    };
    let counts: Vec<_> = proposals.par_iter().map(count).collect();
    let below = starts((0..RANKS).map(|rank| counts.iter().map(|counts| counts[rank]).sum()));
    let last_rank = below.partition_point(|&removed| removed <= faces) - 1;
    let mut missing = faces - below[last_rank];
    for Proposal { collapses, .. } in proposals {
        let mut length = collapses.partition_point(|collapse| usize::from(collapse.rank) < last_rank);
        while missing > 0 && collapses.get(length).is_some_and(|next| usize::from(next.rank) == last_rank) {
            missing = missing.saturating_sub(usize::from(collapses[length].faces));
            length += 1;
        }
        collapses.truncate(length);
    }
}

impl Proposal {
    /// Applies the collapses. The part then lists only its own vertices that are still in a face, and `vertices` has their places
    /// in that list. Shared vertices that are still in a face keep the mesh's numbers there, and all others get [`NONE`].
    fn carry_out(&mut self) {
        let Part { positions, masses, is_shared, faces } = &mut self.part;
        let mut heirs = Vec::from_iter(0..positions.len() as u32);
        for collapse in &self.collapses {
            positions[collapse.kept as usize] = collapse.position;
            masses[collapse.kept as usize] += masses[collapse.removed as usize];
        }
        for collapse in std::mem::take(&mut self.collapses).iter().rev() {
            heirs[collapse.removed as usize] = heirs[collapse.kept as usize];
        }
        let mut is_used = vec![false; positions.len()];
        faces.retain_mut(|face| {
            *face = face.map(|vertex| heirs[vertex as usize]);
            let stays = face[0] != face[1] && face[1] != face[2] && face[2] != face[0];
            face.iter().for_each(|&vertex| is_used[vertex as usize] |= stays);
            stays
        });
        let mut count = 0;
        for (vertex, number) in self.vertices.iter_mut().enumerate() {
            if !is_used[vertex] {
                *number = NONE;
            } else if !is_shared[vertex] {
                positions[count] = positions[vertex];
                masses[count] = masses[vertex];
                *number = count as u32;
                count += 1;
            }
        }
        positions.truncate(count);
        masses.truncate(count);
    }

    fn shared_vertices(&self) -> impl Iterator<Item = u32> {
        let vertices = self.vertices.iter().zip(&self.part.is_shared);
        vertices.filter(|&(&vertex, &is_shared)| is_shared && vertex != NONE).map(|(&vertex, _)| vertex)
    }

    /// Gives the faces the new mesh's numbers, in which the part's own vertices start at `first`.
    fn number_faces(&mut self, shared: &[u32], first: usize) {
        for (number, &is_shared) in self.vertices.iter_mut().zip(&self.part.is_shared) {
            let own = *number as usize;
            *number =
                if is_shared { shared.partition_point(|vertex| vertex < number) } else { first + own } as u32;
        }
        self.part
            .faces
            .as_flattened_mut()
            .iter_mut()
            .for_each(|vertex| *vertex = self.vertices[*vertex as usize]);
    }
}
