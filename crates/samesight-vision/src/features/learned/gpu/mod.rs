//! Learned descriptors on a GPU: the patches of a batch are cut, run through the network and scaled to rows.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Stream};
use samesight_nn::GpuModel;

use super::input::Input;
use super::network::Network;
use crate::features::gpu::{Source, max_pixel_bytes};
use crate::features::integral::{Band, GpuIntegral, Grid};
use crate::features::{DescriptorKind, LearnedKind, angles};
use crate::generated::{CUT_PATCHES, CutBuffers, CutParameters, FINISH_ROWS, RowBuffers, RowParameters};

pub(super) struct Engine {
    stream: Stream,
    model: GpuModel,
    integral: GpuIntegral,
    tables: Buffer<u32>,
    /// Each has x, y, spacing and angle in three words, and then the index of its row.
    grids: Option<Buffer<[u32; 4]>>,
}

impl Engine {
    pub fn new(gpu: &Gpu, network: &Network, on_matrix_units: bool) -> Result<Self> {
        let mut stream = Stream::new(gpu)?;
        let model = GpuModel::new(&mut stream, &network.model, on_matrix_units)?;
        let tables = stream.uploaded(&angles::table_words())?;
        Ok(Self { stream, model, integral: GpuIntegral::default(), tables, grids: None })
    }

    /// Leaves the descriptors of `total` grids, at least one, in `rows`. A batch's grids are made while the
    /// device works on the one before.
    pub fn describe(
        &mut self,
        network: &Network,
        source: Source,
        total: usize,
        grid: impl Fn(usize) -> Result<Grid>,
        rows: &mut Option<Buffer<u8>>,
    ) -> Result<()> {
        let Self { stream, model, integral, tables, grids } = self;
        let gpu = stream.gpu().clone();
        let (width, height) = source.size();
        let length = network.kind().bytes();
        let batch = model.reserve(stream, total)?;
        let grids = gpu.reserve(grids, batch)?;
        let rows = gpu.reserve(rows, total * length)?;

        let max_rows = GpuIntegral::max_rows(max_pixel_bytes(&gpu), width);
        let bands = if height <= max_rows {
            vec![Band { rows: 0..height, members: (0..total).collect() }]
        } else {
            let needs = (0..total).map(|index| Ok(grid(index)?.rows(network.input.patch_side, height)));
            Band::cover(needs.collect::<Result<Vec<_>>>()?, max_rows)
        };

        let last = network.input.branches - 1;
        let input = model.input(0);
        let output = model.output(0);
        // A network of one branch never writes the second input, but a buffer must be bound.
        let second_input = if last == 0 { output } else { model.input(last) };
        let row_buffers = RowBuffers { output, second_output: model.output(last), grids, rows };
        let row_parameters = RowParameters {
            values: length as u32,
            branch_values: (length / network.input.branches) as u32,
            zero: network.model.output_zero,
            length: LearnedKind::LENGTH,
        };
        let packed = |&index: &usize| {
            grid(index).map(|Grid { x, y, spacing, angle }| [x, y, spacing << 12 | angle, index as u32])
        };
        for band in bands {
            let sums = integral.build(stream, source, band.rows)?;
            let cut_buffers = CutBuffers { sums: sums.buffer, tables, grids, input, second_input };
            let cut_parameters = cut_parameters(&network.input, sums.layout);
            for members in band.members.chunks(batch) {
                stream.upload(grids, &members.iter().map(packed).collect::<Result<Vec<_>>>()?)?;
                let count = members.len();
                // SAFETY: the band was cut for these grids, the batch is reserved, and every grid has its row. All
                // architectures keep the rules for layers.
                unsafe {
                    stream.launch(&CUT_PATCHES, count as u32, &cut_parameters, cut_buffers)?;
                    model.run(stream, count)?;
                    stream.launch(&FINISH_ROWS, count as u32, &row_parameters, row_buffers)?;
                }
                stream.submit()?;
            }
        }
        Ok(stream.wait()?)
    }
}

fn cut_parameters(input: &Input, integral: [u32; 4]) -> CutParameters {
    CutParameters {
        integral,
        patch: input.patch_side as u32,
        mean: input.mean.map_or(-1, |mean| mean as i32),
        gain: input.gain,
        epsilon: input.epsilon,
        branches: input.branches as u32,
        side: input.layout.side as u32,
        stride: input.layout.stride as u32,
        border: input.layout.padding as u32,
        columns: input.layout.columns as u32,
        ..Default::default()
    }
}
