struct TallyParameters_std140_0
{
    @align(16) previous_0 : u32,
    @align(4) serial_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) parameters_0 : TallyParameters_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_tally_0 : array<u32>;

@compute
@workgroup_size(1, 1, 1)
fn advance_tally()
{
    if(entryPointParams_tally_0[i32(0)] != (entryPointParams_0.parameters_0.previous_0))
    {
        return;
    }
    entryPointParams_tally_0[i32(0)] = entryPointParams_0.parameters_0.serial_0;
    entryPointParams_tally_0[i32(1)] = ~entryPointParams_0.parameters_0.serial_0;
    return;
}

